"""The track: square tiles, or one board for a plain loop."""

from collections.abc import Iterator
from functools import lru_cache

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import Colour, Group, Item, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.smash.printing.circuit_map import lettering_on
from forge.games.smash.printing.motifs import bled, centred, hazard_band, logo
from forge.games.smash.printing.road import road_art
from forge.games.smash.printing.yard import Yard
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import Mark
from forge.games.smash.track.tile import Tile
from forge.geometry import Box, Point
from forge.paper import BLEED
from forge.press.piece import Piece, Role

SIGN_PT = 10
SIGN_HEIGHT = 7.5
NAME_SIZES = (34, 24, 16, 10)
"""Points. A tile's name takes the largest for which there is room."""
LEGEND_ROOM = 33.0
TITLE_ROOM = 14.0
"""A lower panel holds one line."""


def track_pieces(race: Race, style: Style) -> tuple[Piece, ...]:
    if race.track.is_loop:
        return (board_piece(race, style),)
    return tuple(tile_piece(tile, style) for tile in race.track.tiles.values())


@lru_cache(maxsize=16)
def tile_piece(tile: Tile, style: Style) -> Piece:
    """The rulebook shows the same drawing."""
    yard = Yard(tile.plan, tile.name)
    signs = [*_road_signs(tile, yard, None, style), _name_plate(tile, yard, style)]
    art = group(_scene(tile, yard, None, signs, style), repeated=True)
    size = tile.plan.width, tile.plan.height
    return Piece(f"tile-{tile.name}", *size, group(art), role=Role.TILE, label=tile.name, spots=_spots(tile))


@lru_cache(maxsize=1)
def board_piece(race: Race, style: Style) -> Piece:
    tile, circuit = race.track.tiles[""], race.circuit
    yard = Yard(tile.plan, race.name)
    signs = list(_road_signs(tile, yard, circuit, style))
    panel = _panel(race.name, tile, tile.plan.panel, style) if tile.plan.panel else None
    art = group(_scene(tile, yard, circuit.start, signs, style), panel)
    return Piece("board", tile.plan.width, tile.plan.height, art, role=Role.BOARD, spots=_spots(tile))


def _spots(tile: Tile) -> tuple[Point, ...]:
    return tuple(patch.centre for patch in tile.plan.patches.values())


def _scene(tile: Tile, yard: Yard, start: str | None, signs: list[Item], style: Style) -> Group:
    theme, whole = style.theme, rect(bled(tile.plan.width, tile.plan.height))
    road = road_art(tile, start, style)
    return group(yard.ground(theme), yard.scenery(theme), road, group(signs, name="signs"), clip=whole)


def _plate(box: Box, colour: Colour, style: Style) -> Item:
    return Path(rect(box, 1.3), colour, style.theme("smash_art.ink"), 0.5)


def _road_signs(tile: Tile, yard: Yard, circuit: Circuit | None, style: Style) -> Iterator[Item]:
    """They only repeat what the spaces show, so one that finds no room beside its space is left out."""
    theme, start = style.theme, circuit and circuit.start
    wanted = [(start, "start", "flag", theme("smash_art.white"))] if start else []
    for branch in tile.branches:
        if branch.merge is None:
            wanted.append((branch.nodes[-1].id, "dead_end", "ramp", theme("smash_kit.accent")))
        else:
            wanted.append((branch.nodes[0].id, "shortcut", "shortcut", theme("smash_kit.road.shortcut")))
    pits = (node.id for node in tile.nodes if Mark.PIT in node.marks and node.id != start)
    wanted += ((name, "pit", "pit", theme("smash_kit.marks.pit")) for name in pits)
    for name, key, symbol, colour in wanted:
        text, letters = style.words(f"smash_kit.signs.{key}"), lettering_on(colour, theme)
        width = text_width(text, SIGN_PT, Face.TITLE) + SIGN_HEIGHT + 2.5
        reach = tile.plan.main.width / 2 + 12
        if box := yard.claim(width, SIGN_HEIGHT, tile.plan.patches[name].centre, reach):
            yield _plate(box, colour, style)
            yield icon(f"smash_{symbol}", box.x + 4.2, box.centre[1], 5, letters)
            yield centred(text, box.centre[0] + 2.9, box.centre[1], SIGN_PT, letters)


def _name_plate(tile: Tile, yard: Yard, style: Style) -> Item:
    """A number plate, toward the top left corner."""
    theme, corner = style.theme, (yard.field.x, yard.field.y)
    for size in NAME_SIZES:
        height = cap_height(size) * 1.85
        width = min(text_width(tile.name, size, Face.TITLE) + height, yard.field.width)
        near = corner[0] + 2, corner[1] + 2
        if width < yard.field.width / 2 and (box := yard.claim(width, height, near, yard.field.width * 1.3)):
            break
    else:
        box = Box(*corner, width, height)
        yard.signs.append(box)
    ink, (x, y) = theme("smash_art.ink"), box.centre
    name = Type(size, ink, Face.TITLE, anchor="middle")
    return group(
        _plate(box, theme("smash_kit.panel"), style),
        Path(rect(box.inset(height * 0.08), 0.8), stroke=theme("smash_kit.accent"), width=height * 0.04),
        (Path(circle(bolt, y, height * 0.055), ink) for bolt in (box.x + height * 0.26, box.right - height * 0.26)),
        name.line(tile.name, x, y + cap_height(size) / 2, width - height * 0.9, "The name of the tile"),
    )


def _panel(name: str, tile: Tile, panel: Box, style: Style) -> Iterator[Item]:
    """A board's title, with the logo and a legend of its marks as far as its width allows."""
    theme, white = style.theme, style.theme("smash_art.white")
    yield Path(rect(Box(-BLEED, panel.y, panel.right + 2 * BLEED, panel.height + BLEED)), theme("smash_kit.border"))
    yield hazard_band(Box(-BLEED, panel.y, panel.right + 2 * BLEED, 2.5), theme)
    room = Box(panel.x, panel.y + 2.5, panel.width, panel.height - 2.5).inset(BLEED + 1, BLEED)
    if room.height < TITLE_ROOM:
        yield Type(11, white, Face.TITLE_ITALIC).line(
            name, room.x, panel.bottom - BLEED, room.width, "The track's name"
        )
        return
    if room.width > 4 * LEGEND_ROOM:
        yield placed(logo(style), room.x + 16, room.centre[1], room.height / 40)
        room = Box(room.x + 36, room.y, room.width - 36, room.height)
    marks = [mark for mark in Mark if any(mark in node.marks for node in tile.nodes)]
    legend = LEGEND_ROOM * ((len(marks) + 1) // 2)
    if room.width > legend + 2 * LEGEND_ROOM:
        room = room._replace(width=room.width - legend)
        for number, mark in enumerate(marks):
            x, y = room.right + number // 2 * LEGEND_ROOM + 6, room.y + room.height * (0.25 + 0.5 * (number % 2))
            yield Path(circle(x, y, 3.8), theme(f"smash_kit.marks.{mark}"))
            yield icon(f"smash_{mark}", x, y, 5.2, theme("smash_art.ink"))
            label, beside = style.words(f"smash_kit.marks.{mark}"), Box(x + 5.4, y - 4.2, 21, 8.4)
            yield Type(9, white, Face.NARROW_BOLD, 7).block(label, beside, "The legend", "middle")
    title = Type(30, theme("smash_kit.hazard"), Face.TITLE_ITALIC)
    yield title.block(name, room._replace(height=room.height - 4.5), "The track's name", "middle")
    yield Type(8, white, Face.NARROW, 5).line(style.words("smash_kit.credit"), room.x, room.bottom - 1, room.width)
