"""Tiles and boards: everything keeps clear of everything else, and the roads meet."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest
import shapely
from smash_kits import everything, loop, playable, printed

from forge.draw.bounds import composed, outline_box
from forge.draw.scene import IDENTITY, Figure, Group, Path, Text
from forge.draw.style import Style, load_theme, load_words
from forge.export.pdf import figures_pdf
from forge.games.smash.printing.circuit_map import circuit_diagram, circuit_map
from forge.games.smash.printing.pictures import picture, pictures_in
from forge.games.smash.printing.road import spots_on, turns_on
from forge.games.smash.printing.tiles import track_pieces
from forge.games.smash.printing.yard import PICTURE_RADIUS
from forge.geometry import toward

TRACKS = {
    "scrapyard": "scrapyard",
    "tiny": loop(3),
    "dead end": loop(14, dead_end=True),
    "long and thin": loop(30, stretch=6),
    "large": loop(60, wobble=0.25),
    "dense": loop(16, board=[120, 90]),
}


def named(art, name):
    return next(item for item in everything(art) if isinstance(item, Group) and item.name == name)


def sign_boxes(art):
    plates = (item.items[0] if isinstance(item, Group) else item for item in named(art, "signs").items)
    boxes = (outline_box(plate.outline) for plate in plates if isinstance(plate, Path))
    return [shapely.box(box.x, box.y, box.right, box.bottom) for box in boxes]


def scrap_discs(art):
    pieces = (item for item in everything(named(art, "scenery")) if isinstance(item, Group) and item.items)
    poses = (piece.transform for piece in pieces if getattr(piece.items[0], "repeated", False))
    return [shapely.Point(x, y).buffer(PICTURE_RADIUS * np.hypot(a, b)) for a, b, _, _, x, y in poses]


def pixels(art, width, height, per_mm):
    page = pypdfium2.PdfDocument(figures_pdf([Figure(art, width, height)]))[0]
    return np.asarray(page.render(per_mm * 25.4 / 72).to_pil().convert("RGB")).astype(int)


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_no_sign_or_scenery_covers_a_space_or_a_sign(track):
    race = playable(track).setup
    for tile, piece in zip(race.track.tiles.values(), track_pieces(race, Style(load_words("de"))), strict=True):
        signs, scrap = sign_boxes(piece.front), scrap_discs(piece.front)
        road = shapely.union_all([patch.outline for patch in tile.plan.patches.values()])
        assert signs
        assert scrap
        assert not any(thing.intersects(road) for thing in signs + scrap)
        assert not any(sign.intersects(other) for sign in signs for other in signs + scrap if other is not sign)
        assert all(shapely.box(0, 0, piece.width, piece.height).contains(thing) for thing in signs + scrap)


@pytest.mark.parametrize("name", pictures_in("scenery"))
def test_scenery_stays_within_the_room_that_is_kept_for_it(name):
    art = Group((picture("scenery", name, load_theme()),), (1, 0, 0, 1, 50, 50))
    rows, columns = np.nonzero(pixels(art, 100, 100, 2).min(axis=2) < 200)
    assert np.hypot(rows / 2 - 50, columns / 2 - 50).max() <= PICTURE_RADIUS + 1.5


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_cost_marks_and_arrow_lie_apart_within_their_space(track):
    for tile in playable(track).setup.track.tiles.values():
        for node in tile.nodes:
            patch = tile.plan.patches[node.id]
            turns = [turn.spot for turn in turns_on(tile) if node.id in turn.spaces]
            spots = spots_on(patch, node.marks, tile.plan.main.width, turns)
            discs = [shapely.Point(spot.centre).buffer(spot.radius) for spot in spots]
            assert [spot.what for spot in spots] == ["cost", *node.marks, "arrow"]
            assert all(patch.outline.contains(disc) for disc in discs)
            discs += [shapely.Point(turn.centre).buffer(turn.radius) for turn in turns]
            assert not any(first.intersects(second) for first, second in combinations(discs, 2))


@pytest.mark.parametrize("track", ["scrapyard", TRACKS["dead end"]], ids=["scrapyard", "dead end"])
def test_arrows_lead_from_each_fork_into_its_shortcut_and_back_to_the_main_road(track):
    def space_at(tile, turn, along):
        point = shapely.Point(toward(turn.spot.centre, turn.heading, along * turn.spot.radius))
        return next(name for name, patch in tile.plan.patches.items() if patch.outline.contains(point))

    for tile in playable(track).setup.track.tiles.values():
        steps = [step for b in tile.branches for step in ((b.fork, b.ids[0]), (b.ids[-1], b.merge)) if step[1]]
        assert [(space_at(tile, turn, -1), space_at(tile, turn, 1)) for turn in turns_on(tile)] == steps


def test_each_tile_is_a_page_with_its_name_and_costs(tmp_path):
    tiles = playable().setup.track.tiles.values()
    for tile, page in zip(tiles, printed("scrapyard", tmp_path, "tiles"), strict=True):
        assert tile.name in page
        assert " ".join(str(node.cost) for node in tile.nodes).replace(" ", "") in page.replace(" ", "")


def test_any_exit_lines_up_with_any_entry():
    race, per_mm, spans = playable().setup, 4, []
    for tile, piece in zip(race.track.tiles.values(), track_pieces(race, Style()), strict=True):
        image = pixels(piece.front, piece.width, piece.height, per_mm)
        for side in (tile.entry, tile.exit):
            edge = np.rot90(image, side.bearing // 90)[4]
            inked = np.flatnonzero(edge.max(axis=1) < 110)
            spans.append((inked[0] / per_mm, inked[-1] / per_mm))
    lefts, rights = np.transpose(spans)
    assert np.ptp(lefts) <= 1
    assert np.ptp(rights) <= 1
    assert lefts.mean() + rights.mean() == pytest.approx(190, abs=1)
    assert (rights - lefts).min() >= 34


def test_a_plain_loop_is_one_board_with_its_title(tmp_path):
    (page,) = printed(loop(8, name="R&D <b Ring"), tmp_path, "board")
    assert "R&D <b Ring" in page
    assert "START · FINISH" in page


def test_the_same_track_gives_the_same_scenery():
    first, second = (track_pieces(playable().setup, Style())[0] for _ in range(2))
    assert figures_pdf([Figure(first.front, 190, 190)]) == figures_pdf([Figure(second.front, 190, 190)])


def test_a_circuit_map_fits_its_room_and_colours_the_spaces_asked_for():
    circuit = playable(section="Grand Prix").setup.circuit
    (art, width, height), spots, scale = circuit_map(circuit, Style(), 100, 120, {3: "#ff00ff"})
    (hot,) = (item for item in everything(art) if isinstance(item, Path) and item.fill == "#ff00ff")
    box = outline_box(hot.outline)
    assert (width, height) == pytest.approx((80, 120))
    assert box.x < spots[3][0] < box.right
    assert box.y < spots[3][1] < box.bottom
    assert scale == pytest.approx(120 / 570)


def test_a_tall_circuit_lies_sideways_with_its_lettering_upright():
    def slants(item, matrix):
        if isinstance(item, Group):
            for child in item.items:
                yield from slants(child, composed(matrix, item.transform))
        elif isinstance(item, Text):
            yield round(np.degrees(np.arctan2(matrix[1], matrix[0])))

    art, width, height = circuit_diagram(playable(section="Grand Prix").setup.circuit, Style(), 90, 90)
    assert (width, height) == pytest.approx((90, 60))
    assert set(slants(art, IDENTITY)) == {0}


@pytest.mark.parametrize("board", [[50, 50], [600, 50], [50, 400]])
def test_the_smallest_boards_still_carry_their_name(tmp_path, board):
    assert "Tiny" in " ".join(printed(loop(6, name="Tiny", board=board), tmp_path, "board")).replace("Tiny ·", "")
