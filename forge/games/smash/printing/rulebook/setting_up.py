"""What is in the kit, and how it goes on the table."""

from collections.abc import Iterator

from forge.draw.figures import in_a_row, scaled, turned_left, within
from forge.draw.scene import Figure, Group, Item, Path, group, placed
from forge.draw.shapes import circle, rect
from forge.game import MAX_PLAYERS
from forge.games.smash.printing.card_frames import back
from forge.games.smash.printing.cards import vehicle_copies
from forge.games.smash.printing.cars import grid_piece
from forge.games.smash.printing.circuit_map import circuit_diagram, heading_at, lies_sideways
from forge.games.smash.printing.drivers import driver_piece
from forge.games.smash.printing.motifs import centred
from forge.games.smash.printing.rulebook import figures
from forge.games.smash.printing.rulebook.aid import aid_piece
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.printing.tiles import board_piece, tile_piece
from forge.games.smash.printing.tokens import TOKEN, lap_face, pending_counts, token_counts, token_face
from forge.games.smash.printing.wording import cards_with
from forge.games.smash.track.cards import deck_size
from forge.games.smash.track.circuit import Circuit
from forge.games.smash.track.race import Race
from forge.geometry import Box, Point, toward
from forge.press.document import TEXT_WIDTH, Block, Bullets, Picture
from forge.press.piece import Piece

LARGE, SMALL = 24.0, 11.0
"""The heights of the rows of components."""
TABLE = Box(0, 0, TEXT_WIDTH, 84)
TRACK_ROOM = Box(4.5, 4, 106, 77)


def _piece(piece: Piece, book: SmashBook) -> Figure:
    return figures.cut_out(piece.front, piece.width, piece.height, book.style.theme)


def _token(book: SmashBook, kind: str, size: float) -> Figure:
    return figures.token_figure(token_face(kind, book.race.rules.mine_cost, book.style), size)


def _decks(race: Race) -> dict[str, int]:
    sizes = {"pitstop": deck_size(race.pitstop_deck), "breakdown": deck_size(race.breakdown_deck)}
    return {deck: size for deck, size in sizes.items() if size}


def _large_components(book: SmashBook) -> Iterator[tuple[Figure, str]]:
    race, style, theme = book.race, book.style, book.style.theme
    track = board_piece(race, style) if race.track.is_loop else tile_piece(race.circuit.placements[0].tile, style)
    name = book.plain("kit.board" if race.track.is_loop else "kit.tiles", count=len(race.track.tiles))
    yield within(_piece(track, book), LARGE * 1.3, LARGE), name
    samples = {"pitstop": race.pitstop_deck, "breakdown": race.breakdown_deck}
    fronts = {deck: book.front(next(card for card in samples[deck] if card.count)) for deck in _decks(race)}
    fronts["vehicle"] = book.front(race.vehicles[0])
    for deck, count in (_decks(race) | {"vehicle": len(race.vehicles) * vehicle_copies(race)}).items():
        both = [figures.card_figure(art, LARGE, theme) for art in (back(deck, style), fronts[deck])]
        yield in_a_row(both, -LARGE * 0.2), book.plain(f"kit.{deck}", count=count)
    sheets = [within(_piece(driver_piece(seat, race.rules, style), book), LARGE, LARGE) for seat in (2, 1)]
    yield in_a_row(sheets, -LARGE * 0.2), book.plain("kit.drivers", count=MAX_PLAYERS)


def _small_components(book: SmashBook) -> Iterator[tuple[Figure, str]]:
    yield figures.car_figure(1, SMALL * 1.5, book.style), book.plain("kit.cars", count=MAX_PLAYERS)
    yield figures.token_figure(lap_face(1, book.style), SMALL), book.plain("kit.lap", count=MAX_PLAYERS)
    for kind, count in token_counts(book.race).items():
        yield _token(book, kind, SMALL), book.plain(f"kit.{kind}", count=count)
    yield in_a_row([_token(book, kind, SMALL) for kind in ("ramp", "no_entry")], -1), book.plain("kit.ramp")


def _added_components(book: SmashBook) -> Iterator[tuple[Figure, str]]:
    race, style = book.race, book.style
    yield within(_piece(grid_piece(style), book), TEXT_WIDTH, SMALL), book.plain("kit.grid")
    yield _token(book, "first", SMALL), book.plain("kit.first")
    if pending := pending_counts(race):
        markers = in_a_row([_token(book, kind, SMALL) for kind in pending], -1)
        yield markers, book.plain("kit.pending", count=sum(pending.values()))
    aid = aid_piece(race, style)
    sides = [figures.card_figure(art, SMALL, style.theme) for art in (aid.front, aid.back) if art]
    yield in_a_row(sides, 1), book.plain("kit.aids")


def components(book: SmashBook) -> Iterator[Block]:
    yield book.heading("kit.title")
    for row_of, height in ((_large_components, LARGE), (_small_components, SMALL), (_added_components, SMALL)):
        things = list(row_of(book))
        width = TEXT_WIDTH / len(things)
        cells = [figures.captioned(figure, name, width, height, book.style.theme) for figure, name in things]
        row = group(placed(cell.art, number * width) for number, cell in enumerate(cells))
        yield Picture(Figure(row, TEXT_WIDTH, max(cell.height for cell in cells)))


def start_tile(circuit: Circuit) -> str:
    return circuit.spaces[0].node.tile or ""


def setting_up(book: SmashBook) -> Iterator[Block]:
    race, circuit = book.race, book.race.circuit
    dead_end = any(shortcut.dead_end for shortcut in circuit.shortcuts)
    start_card = any(cards_with(race.pitstop_deck, vehicle.start_card) for vehicle in race.vehicles)
    steps = [
        book.say(
            "setup.board" if race.track.is_loop else "setup.tiles",
            dead_end and ("setup.landing" if circuit.ramp else "setup.no_entry"),
            circuit=book.style.words.own(circuit.name),
            tiles=", ".join(circuit.tiles),
            start=start_tile(circuit),
        ),
        book.say("setup.drivers", "setup.grid"),
        book.say("setup.first", "setup.marker"),
        book.say("setup.vehicles", start_card and "setup.start_card"),
        book.say("setup.decks" if _decks(race) else "setup.tokens", book.dealt > 0 and "setup.deal"),
    ]
    yield book.heading("setup.title")
    yield Picture(_table(book))
    yield Bullets(steps, numbered=True)
    yield book.paragraph("kit.supply")


def _laid_track(book: SmashBook) -> Figure:
    """The kit's own tiles, with the flags, the ramp and two cars in place."""
    race, style, circuit = book.race, book.style, book.race.circuit
    pieces = (
        board_piece(race, style) if race.track.is_loop else tile_piece(place.tile, style)
        for place in circuit.placements
    )
    laid = zip(pieces, circuit.placements, strict=True)
    size = max(TOKEN, max(circuit.size) / 14)
    heading, road = heading_at(circuit, 0), circuit.placements[0].tile.plan.main.width
    things = [(_token(book, "flag", size), toward(circuit.pos[0], heading + side, road * 0.9)) for side in (90, -90)]
    things += [
        (figures.car_figure(seat, size * 1.3, style), toward(circuit.pos[0], 180, size * (0.5 * seat - 0.75)))
        for seat in (1, 2)
    ]
    for shortcut in (shortcut for shortcut in circuit.shortcuts if shortcut.dead_end):
        token = _token(book, "ramp" if shortcut.open else "no_entry", size)
        things.append((token, circuit.pos[shortcut.token]))
    art = group(
        (Group((_piece(piece, book).art,), place.matrix) for piece, place in laid),
        (_centred_on(figure, spot) for figure, spot in things),
        clip=rect(Box(0, 0, *circuit.size)),
    )
    table = Figure(art, *circuit.size)
    return turned_left(table) if lies_sideways(circuit) else table


def _centred_on(figure: Figure, spot: Point) -> Item:
    return placed(figure.art, spot[0] - figure.width / 2, spot[1] - figure.height / 2)


def _table(book: SmashBook) -> Figure:
    """The track, the supply and one player's place. The numbers are those of the steps."""
    race, style, theme = book.race, book.style, book.style.theme
    room = TRACK_ROOM.width, TRACK_ROOM.height
    # As line art, shrunken scenery is a blot.
    track = circuit_diagram(race.circuit, style, *room) if style.low_ink else within(_laid_track(book), *room)
    left = TRACK_ROOM.right + 4
    tokens = in_a_row([_token(book, kind, 7) for kind in ("boost", "mine", "turret", "radiation")], -2)
    supply = in_a_row([*(figures.card_figure(back(deck, style), 22, theme) for deck in _decks(race)), tokens])
    sheet = within(_piece(driver_piece(1, race.rules, style), book), 32, 43)
    vehicle = figures.card_figure(book.front(race.vehicles[0]), 26, theme)
    hand = [figures.card_figure(back("pitstop", style), 15, theme)] * min(book.dealt, 5)
    dice = scaled(in_a_row([figures.die_figure(face, theme) for face in (6, 3)], 1.5), 0.6)
    stations = [
        (track, TRACK_ROOM.centre[0] - track.width / 2, TRACK_ROOM.centre[1] - track.height / 2),
        (sheet, left, TABLE.bottom - 46),
        (dice, left + 3, 29),
        (vehicle, left + 38, 34),
        (supply, left, 4),
    ]
    accent, white = theme("smash_kit.accent"), theme("smash_art.white")
    art = group(
        Path(rect(TABLE, 2.5), theme("common.tint")),
        (placed(figure.art, x, y) for figure, x, y in stations),
        placed(in_a_row(hand, -7).art, left + 35, TABLE.bottom - 18) if hand else None,
        (
            (Path(circle(x - 1, y - 0.6, 2.4), accent, white, 0.4), centred(str(step), x - 1, y - 0.6, 10, white))
            for step, (_, x, y) in enumerate(stations, 1)
        ),
    )
    return Figure(art, TABLE.width, TABLE.height)
