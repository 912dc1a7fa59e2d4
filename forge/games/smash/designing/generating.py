"""`forge new smash`: a tile set or a plain loop that validates without a remark."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from forge.diagnostics import UsageError
from forge.game import Choice
from forge.games.smash.designing.drafts import Draft, price
from forge.games.smash.designing.loops import draft_loop
from forge.games.smash.designing.tile_sets import draft_tiles
from forge.games.smash.track.checks import review
from forge.games.smash.track.race import choose, read
from forge.games.smash.track.schema import SmashFile
from forge.reading.attributes import read_attributes
from forge.reading.source import Source
from forge.track.writing import track_text

TILES = range(4, 17)
SPACES = range(8, 201)
_USUAL_TILES = 6
_USUAL_SPACES = 28
_RACE_SPACES = 80
"""About how many spaces a race of an hour has, over all its laps."""
_MOST_LAPS = 5

_GRAPH = """\
A Smash! Race track. See it with 'forge preview', check it with 'forge validate', print it with 'forge build'.
{}
'ramp: true' opens the dead end with a jump of 15 points. 'start' is a pit stop.
For cards of your own, add 'pitstop_deck: my-cards.csv'; likewise 'breakdown_deck' and 'vehicles'."""
_NODES = """\
The spaces. 'pos' is [x, y], x east and y north, {}. 'cost' is the points to enter it.
'marks' are any of pit, accelerator, no_turbo and turret. 'shortcut: true' puts a space off the main line."""
_EDGES = "One-way steps{}. A shortcut whose last space leads nowhere is a dead end."
_TILE_COMMENTS = {
    "graph": _GRAPH.format(
        "A circuit lists tiles in driving order: four corners, or twice a straight and two corners."
    ),
    "nodes": _NODES.format("from 0 to 100 within the tile"),
    "edges": _EDGES.format(" within each tile; a circuit joins the tiles"),
}
_LOOP_COMMENTS = {
    "graph": _GRAPH.format("This loop is printed as one board, just large enough. 'board: A3' would set its size."),
    "nodes": _NODES.format("in any unit"),
    "edges": _EDGES.format(""),
}


def generate(name: str, seed: int, sizes: Mapping[str, int]) -> str:
    """Drafts are checked as a designer's would be, until one is sound."""
    tiles, spaces = _sizes(sizes)
    random = Random(seed)
    while True:
        drafts, layout = draft_tiles(tiles, random) if tiles else _loop(spaces, random)
        price(drafts, random)
        data = {
            "graph": {"game": "smash", "name": name, **layout, "rules": {"laps": 3 if tiles else _laps(spaces)}},
            "nodes": [node for draft in drafts for node in draft.nodes()],
            "edges": [edge for draft in drafts for edge in draft.edges()],
        }
        if _is_sound(data):
            return track_text(data, _TILE_COMMENTS if tiles else _LOOP_COMMENTS)


def _sizes(sizes: Mapping[str, int]) -> tuple[int, int]:
    """The tiles, which are 0 for a loop, and a loop's spaces."""
    tiles, spaces = sizes.get("tiles", 0 if "spaces" in sizes else _USUAL_TILES), sizes.get("spaces", _USUAL_SPACES)
    if tiles and "spaces" in sizes:
        raise UsageError("Give --tiles for a tile set or --spaces for a plain loop, not both.")
    if tiles and tiles not in TILES:
        raise UsageError(f"A new set has {TILES[0]} to {TILES[-1]} tiles, not {tiles}.")
    if spaces not in SPACES:
        raise UsageError(f"A new loop has {SPACES[0]} to {SPACES[-1]} spaces, not {spaces}.")
    return tiles, spaces


def _loop(spaces: int, random: Random) -> tuple[Sequence[Draft], dict[str, Any]]:
    draft = draft_loop(spaces, random)
    return [draft], {"start": draft.id(0), "ramp": any(cut.merge is None for cut in draft.cuts)}


def _laps(spaces: int) -> int:
    return max(1, min(_MOST_LAPS, round(_RACE_SPACES / spaces)))


def _is_sound(data: dict[str, Any]) -> bool:
    file, problems = read_attributes(SmashFile, Source(data))
    assert file and not problems, problems
    track, problems = read(file, "")
    return track is not None and not problems and not any(review(choose(track, Choice())))
