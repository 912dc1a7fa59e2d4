"""What the searches found, remembered: the same few lanes are closed in game after game.

A signpost is filed under a 64-bit hash of the closed lanes, as chess programs file positions. One that is
crowded out is searched for again, so what is remembered changes only the speed.
"""

from typing import Any

import numpy as np

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.play.search import (
    DETOUR,
    UNREACHED,
    exit_price,
    is_open,
    joined_to_finish,
    label_of,
    price_found,
    price_ways,
)
from forge.games.rally.play.state import NONE, Race, Signpost

_PROBES = 4
_SPREAD = np.uint64(0x9E3779B97F4A7C15)
_WITHIN_PAGE = np.uint64(64 - 7)
"""What is known of one set of chips lies within 2**7 rows, which the processor's caches like."""

# In a goal's place in a key, for what is no way to a goal.
_ANY_PATH = 0
BLOCKADE = -1


@inlined
def key_of(race: Race, goal: int, label: int) -> Any:
    return race.closed + np.uint64(goal << 32 | label)


@inlined
def place_for(race: Race, key: Any) -> Signpost:
    """The signpost with this key, else the one to overwrite. The table's length is a power of two."""
    finder, last = race.finder, race.finder.signposts.length - 1
    home = int(np.int64((race.closed >> np.uint64(32)) + ((key - race.closed) * _SPREAD >> _WITHIN_PAGE)))
    for probe in range(_PROBES):
        post = row(finder.signposts, (home + probe) & last)
        if post.key == key or not post.key:
            return post
    return row(finder.signposts, (home + finder.search % _PROBES) & last)


@apart
def _put_up(race: Race, goal: int, dot: int, position: int) -> Signpost:
    """From the prices just found. Strictly lower prices let the first name win a tie, then the earlier visit."""
    key = key_of(race, goal, label_of(race, dot, position))
    post, knot = place_for(race, key), row(race.course.dots, dot)
    post.key, post.price = key, UNREACHED if position != goal else 0
    for index in range(knot.first_exit, knot.first_exit + knot.exits):
        exit = row(race.course.exits, index)
        onto = row(race.stage.marks, exit.end).position
        while is_open(race, exit):
            price = exit_price(race, position, exit, onto) + price_found(race.finder, label_of(race, exit.end, onto))
            if price < post.price:
                post.price, post.exit, post.position = price, index, onto
            if onto == NONE or row(race.stage.positions, onto).again == NONE:
                break
            onto = row(race.stage.positions, onto).again
    return post


@apart
def _signpost_way(race: Race, goal: int, dot: int, position: int) -> Signpost:
    """Search, and put up signposts until the way is back on the route for good."""
    price_ways(race, goal, label_of(race, dot, position))
    post = _put_up(race, goal, dot, position)
    while post.price >= DETOUR:
        post = _put_up(race, goal, row(race.course.exits, post.exit).end, post.position)
    # The later ones may have crowded the first one out.
    return _put_up(race, goal, dot, position)


@inlined
def signpost(race: Race, goal: int, dot: int, position: int) -> Signpost:
    """At a knot from which the goal's position can be reached. It holds until the next is asked for."""
    key = key_of(race, goal, label_of(race, dot, position))
    post = place_for(race, key)
    return post if post.key == key else _signpost_way(race, goal, dot, position)


@inlined
def leads_to_finish(race: Race, knot: int) -> bool:
    key = key_of(race, _ANY_PATH, knot)
    post = place_for(race, key)
    if post.key != key:
        post.key, post.price = key, not row(race.ground, knot).chip and joined_to_finish(race, knot)
    return post.price != 0
