"""A diagram of each circuit, how to lay one's own, and the ramp."""

from collections.abc import Iterator

from forge.draw.typeset import Rich
from forge.games.smash.printing.circuit_map import circuit_diagram, tile_labels
from forge.games.smash.printing.rulebook.book import SmashBook, columns
from forge.games.smash.printing.rulebook.examples import ramp_example
from forge.games.smash.printing.rulebook.setting_up import start_tile
from forge.games.smash.track.circuit import Circuit
from forge.press.document import TEXT_WIDTH, Beside, Block, Bullets, Heading, Paragraph, Picture, on_one_page

THIRD, HALF = 55.3, 86.0
"""Three small rings fill a row, or two large ones."""
SMALL_RING = 4
LOOP_HEIGHT = 84.0


def circuits(book: SmashBook) -> Iterator[Block]:
    """A ring that was chosen gets a diagram too, though the track does not name it."""
    race = book.race
    shown = list({circuit.name: circuit for circuit in (*race.circuits, *race.track.circuits)}.values())
    dead_end = any(branch.merge is None for tile in race.track.tiles.values() for branch in tile.branches)
    if not race.track.is_loop:
        small = [_diagram(book, circuit, THIRD) for circuit in shown if len(circuit.tiles) <= SMALL_RING]
        large = [_diagram(book, circuit, HALF) for circuit in shown if len(circuit.tiles) > SMALL_RING]
        rows = [columns(small[first : first + 3]) for first in range(0, len(small), 3)]
        rows += (Beside(left, right) for left, right in zip(large[::2], [*large[1::2], []], strict=False))
        yield on_one_page(book.heading("circuits.title"), book.paragraph("circuits.intro"), rows[0])
        yield from rows[1:]
        yield from _own_circuit(book, dead_end)
    if dead_end:
        yield book.heading("circuits.ramp_title", 1 if race.track.is_loop else 2)
        yield book.paragraph("circuits.count")
        yield from ramp_example(book, shown)
    if dead_end and race.track.is_loop:
        diagram = circuit_diagram(race.circuit, book.style, TEXT_WIDTH, LOOP_HEIGHT)
        yield Picture(diagram, _facts(book, race.circuit))


def _facts(book: SmashBook, circuit: Circuit) -> Rich:
    dead_end = any(shortcut.dead_end for shortcut in circuit.shortcuts)
    return book.say(
        "circuits.facts" if circuit.tiles else "circuits.board",
        dead_end and ("circuits.landing" if circuit.ramp else "circuits.no_entry"),
        tiles=", ".join(name if label == name else f"{name} ({label})" for name, label in tile_labels(circuit).items()),
        start=start_tile(circuit),
        spaces=book.counted("spaces", circuit.main_length),
        points=book.counted("points", circuit.lap_cost),
    )


def _diagram(book: SmashBook, circuit: Circuit, width: float) -> list[Block]:
    figure = circuit_diagram(circuit, book.style, width, width)
    return [
        Heading(book.style.words.own(circuit.name), 2),
        Picture(figure),
        Paragraph(_facts(book, circuit), small=True),
    ]


def _own_circuit(book: SmashBook, dead_end: bool) -> Iterator[Block]:
    tiles = book.race.track.tiles.values()
    corners, straights = [tile.name for tile in tiles if tile.bend], [tile.name for tile in tiles if not tile.bend]
    names = {"corners": book.style.words.listed(corners), "straights": book.style.words.listed(straights)}
    steps = [
        book.say("circuits.four", len(straights) > 1 and "circuits.six", **names),
        *map(book.say, ("circuits.join", "circuits.start", *["circuits.dead_end"] * dead_end)),
    ]
    yield book.heading("circuits.own", 2)
    yield Bullets(steps, numbered=True)
