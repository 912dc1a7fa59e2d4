"""What the searches found, remembered: the same few lanes are closed in game after game.

A signpost is filed under a 64-bit hash of the closed lanes, as chess programs file positions. One that is
crowded out is searched for again, so what is remembered changes only the speed.
"""

from typing import Any

import numpy as np

from forge.engine.compiling import apart, inlined
from forge.engine.tables import row
from forge.games.rally.rules.search import (
    DETOUR,
    UNREACHED,
    exit_price,
    finder_of,
    is_open,
    joined_to_finish,
    label_of,
    price_found,
    price_ways,
)
from forge.games.rally.rules.state import NONE, Signpost, State
from forge.games.rally.rules.words import exit_at, exits, first_visit, ground, next_visit

_PROBES = 4
_SPREAD = np.uint64(0x9E3779B97F4A7C15)
_WITHIN_PAGE = np.uint64(64 - 7)
"""What is known of one set of chips lies within 2**7 rows, which the processor's caches like."""

# In a goal's place in a key, for what is no way to a goal.
_ANY_PATH = 0
BLOCKADE = -1


@inlined
def key_of(state: State, goal: int, label: int) -> Any:
    return state.closed + np.uint64(np.int64(goal << 32 | label))


@inlined
def place_for(state: State, key: Any) -> Signpost:
    """The signpost with this key, else the one to overwrite. The table's length is a power of two."""
    last = state.signposts.length - 1
    home = int(np.int64((state.closed >> np.uint64(32)) + ((key - state.closed) * _SPREAD >> _WITHIN_PAGE)))
    for probe in range(_PROBES):
        post = row(state.signposts, (home + probe) & last)
        if post.key == key or not post.key:
            return post
    return row(state.signposts, (home + finder_of(state).search % _PROBES) & last)


@apart
def _put_up(state: State, goal: int, dot: int, position: int) -> Signpost:
    """From the prices just found. Strictly lower prices let the first name win a tie, then the earlier visit."""
    key = key_of(state, goal, label_of(state, dot, position))
    post = place_for(state, key)
    post.key, post.price = key, UNREACHED if position != goal else 0
    for index in exits(state, dot):
        exit = exit_at(state, index)
        onto = first_visit(state, exit.end)
        while is_open(state, exit):
            onward = price_found(finder_of(state), label_of(state, exit.end, onto))
            price = exit_price(state, position, exit, onto) + onward
            if price < post.price:
                post.price, post.exit, post.position = price, index, onto
            if onto == NONE or next_visit(state, onto) == NONE:
                break
            onto = next_visit(state, onto)
    return post


@apart
def _signpost_way(state: State, goal: int, dot: int, position: int) -> Signpost:
    """Search, and put up signposts until the way is back on the route for good."""
    price_ways(state, goal, label_of(state, dot, position))
    post = _put_up(state, goal, dot, position)
    while post.price >= DETOUR:
        post = _put_up(state, goal, exit_at(state, post.exit).end, post.position)
    # The later ones may have crowded the first one out.
    return _put_up(state, goal, dot, position)


@inlined
def signpost(state: State, goal: int, dot: int, position: int) -> Signpost:
    """At a knot from which the goal's position can be reached. It holds until the next is asked for."""
    key = key_of(state, goal, label_of(state, dot, position))
    post = place_for(state, key)
    return post if post.key == key else _signpost_way(state, goal, dot, position)


@inlined
def leads_to_finish(state: State, knot: int) -> bool:
    key = key_of(state, _ANY_PATH, knot)
    post = place_for(state, key)
    if post.key != key:
        post.key, post.price = key, not ground(state, knot).chip and joined_to_finish(state, knot)
    return post.price != 0
