from typing import Annotated, Any

import numpy as np

from forge.engine.compiling import entry_point, inlined
from forge.engine.recording import Count
from forge.engine.records import Int, Record, Rows, rows
from forge.engine.tables import Memory, row, rows_of


class Hand(Record):
    size: Annotated[int, np.uint8]
    cards: Rows[Count]


class State(Record):
    turn: Int
    prices: Rows[Count]
    hands: Rows[Hand]
    pair: Annotated[Any, Hand, 2]


def dealt():
    memory = Memory(State)
    memory.link(memory.state.prices, rows(Count, [(7,)]))
    (hand,) = memory.own(memory.state.hands, rows(Hand, [(200, (0, 0, []))]))
    memory.own(hand.cards, rows(Count, [(1,), (2,)]))
    memory.own(memory.state.pair[0].cards, rows(Count, [(3,), (4,)]))
    memory.state.pair[1].cards = hand.cards
    return memory


def test_a_copy_has_its_own_of_all_that_is_written_to_and_shares_the_rest():
    memory = dealt()
    twin = memory.copy().copy()
    twin.state.turn = 5
    row(twin.state.pair[1].cards, 0).count = 9
    assert (memory.state.turn, rows_of(row(memory.state.hands, 0).cards).tolist()) == (0, [(1,), (2,)])
    assert rows_of(row(twin.state.hands, 0).cards).tolist() == [(9,), (2,)]
    assert twin.state.prices.address == memory.state.prices.address


def test_python_reckons_with_fields_as_compiled_code_does():
    assert row(dealt().state.hands, 0).size << 32 == 200 << 32


@inlined
def _last(hand) -> int:
    return row(hand.cards, 1).count


@inlined
def _asking(hand, ask) -> int:
    return ask(hand)


@entry_point
def _ask_second(state) -> int:
    return _asking(state.pair[1], _last)


def test_compiled_code_takes_a_function_to_ask():
    memory = dealt()
    rows_of(memory.state.pair[1].cards)[-1] = 9
    assert _ask_second(memory.state) == 9
