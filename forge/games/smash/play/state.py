"""A race as the compiled rules see it: one record, so that every rule is handed a single pointer."""

from collections.abc import MutableSequence
from enum import IntEnum
from typing import Annotated

import numpy as np

from forge.engine.dice import Dice
from forge.engine.records import MAX_SEATS, Flag, Int, Long, Record, Rows
from forge.engine.tally import Drama, Tally
from forge.games.smash.play.events import Recorder
from forge.games.smash.track.race import MINE_TOKENS

Index = Annotated[int, np.uint16]
"""Unsigned, which spares each look-up the test for a negative index."""

NONE = -1
NOWHERE = 1 << 30
"""A place that is far ahead of every car."""
SHEAF = 64
MAX_WISHES = 32
PIT_CARDS = 2

POINT = 32
"""One movement point, in the units in which the tactical bot weighs things."""
LEVELS = 4
"""The tactical bot's tables tell 0, 1, 2 and more boosts apart."""
BEHIND, SIGHT = 8, 24
"""They hold the points from -BEHIND to SIGHT - 1."""


class Effect(IntEnum):
    NONE = 0
    SPEED = 1
    SLOW = 2
    MINE = 3
    KNOCK_BACK = 4
    STEAL_BOOST = 5
    FREE_DRIFT = 6
    SET_DIE = 7
    DRAW = 8
    AIM = 9
    SHIELD = 10
    SEARCH = 11
    RECYCLE = 12
    TARGET = 13
    RADIATION = 14
    TURRET = 15
    LOSE_BOOST = 16
    DISCARD = 17


class Bot(IntEnum):
    PLAIN = 0
    RANDOM = 1
    TACTICAL = 2
    SCRIPTED = 3
    """Takes each action of `Offer.wishes` when it is next offered, and passes otherwise."""


class Group(IntEnum):
    """Sets of pit-stop cards. The first five are the moments of play, each with the cards that it allows."""

    BEFORE_ROLL = 0
    AFTER_ROLL = 1
    ATTACK = 2
    AFTER_MOVE = 3
    """In the first round, and once the turn's weapons are played."""
    WHEN_HIT = 4
    WEAPONS = 5
    FUEL = 6
    TOOLS = 7
    SIGHTS = 8
    """The cards that can aim an attack after the move."""
    ALL = 9


MOMENTS = 4
"""Those of a player's own turn."""


class Slot(Record):
    holds: Index
    """A card or a space."""


class Way(Record):
    """A step from one space to the next."""

    to: Index
    laps: Int
    """How often it passes or enters the start."""
    gain: Int
    """How much nearer the finish it leads, in POINTs."""
    best_with: Annotated[MutableSequence[int], np.int32, LEVELS]
    """For a shortcut, by boosts: bit n says that it is the best way on an open road with n points."""


class Space(Record):
    index: Index
    place: Int
    """Its number on the main line, or that of its shortcut's fork."""
    back: Index
    """Where a knock-back leads."""
    cost: Int
    """With its mine, if it has one."""
    main: Way
    shortcuts: Int
    first_shortcut: Index
    """Its place in `State.shortcuts`."""
    pit: Flag
    accelerator: Flag
    no_turbo: Flag
    mined: Flag
    turrets: Int
    last_lap: Long
    """The cheapest way to the finish at printed costs, with one lap to complete."""
    earlier_lap: Long
    """The same with more laps to complete, less `State.lap_cost` for each further one."""
    stamp: Long
    """Equals `State.stamp` once the move or the search under way has been here."""
    printed_cost: Int
    printed_turrets: Int
    printed_no_turbo: Flag
    bypassed: Flag
    """A car can lap the circuit without entering it."""


class Outlook(Record):
    """What the tactical bot knows of a space before the race."""

    rest: Annotated[MutableSequence[int], np.int16, LEVELS]
    """The worth of ending a move here, by boosts."""
    needs: Annotated[MutableSequence[int], np.int8, SIGHT]
    """By places ahead, the fewest points that could reach as far, or SIGHT. The last stands for all farther ones."""
    moves: Annotated[np.ndarray, np.int16, LEVELS, 3, BEHIND + SIGHT]
    """The worth of the best move from here on an open road: by boosts, dice still to roll, and other points."""


class Thought(Record):
    """A move that the tactical bot has thought through. Its worth follows from the two keys alone."""

    mines: Long
    move: Long
    worth: Long


class Card(Record):
    """One piece of card. The copies of a kind are numbered in a row."""

    index: Index
    kind: Index
    """Its row in the deck's data."""
    first_copy: Index
    next_kind: Index
    """The first card after its copies."""
    effect: Int
    amount: Int
    type: Int
    finds: Int
    """Like `type`, a Group."""
    weapon: Flag
    """It counts toward the turn's weapons."""
    fired: Flag
    """It is played on a rival, and must hit."""
    permanent: Flag
    worth: Int
    """What the tactical bot expects of it, in POINTs."""
    reserve: Int
    """The gain below which it would rather keep it."""
    stamp: Long


class Sheaf(Record):
    """64 pit-stop cards, as one bit each."""

    held: Annotated[MutableSequence[int], np.int64, MAX_SEATS]
    dealt: Annotated[MutableSequence[int], np.int64, MAX_SEATS]
    groups: Annotated[MutableSequence[int], np.int64, len(Group)]
    timely: Annotated[MutableSequence[int], np.int64, MOMENTS]
    """Of the cards that a moment allows, those for which the tactical bot knows no better one."""


class Pile(Record):
    """Cards in no order. Nobody may look at a deck's order, so drawing at random is the same as shuffling."""

    count: Int
    cards: Rows[Slot]


class Deck(Record):
    stock: Pile
    discards: Pile
    cards: Rows[Card]


class Vehicle(Record):
    index: Index
    armour: Int
    start_boosts: Int
    start_card: Int
    """An effect, or NONE."""
    ignores: Int
    """An effect, or NONE."""
    special_kind: Int
    """The kind of pit-stop card that has another amount for this vehicle, or NONE."""
    special_amount: Int


class VehicleTally(Record):
    races: Long
    """One for each seat that drove it."""
    wins: Long
    """In shares of WHOLE."""


class Car(Record):
    seat: Index
    space: Index
    bot: Int
    laps: Int
    to_go: Long
    """Its cheapest way to the finish at printed costs."""
    boosts: Int
    cards: Int
    armour: Int
    pending: Int
    """Added to the points of its next move."""
    finished: Flag
    vehicle: Vehicle


class Rules(Record):
    laps: Int
    hand_limit: Int
    starting_hand: Int
    cards_per_turn: Int
    most_weapons: Int
    boost_limit: Int
    drift_cost: Int
    mine_cost: Int
    weapon_range: Int
    spend_boosts: Flag
    finish_round: Flag


class Supply(Record):
    """The tokens that are not on the track."""

    mines: Int
    turrets: Int
    radiation: Int


class Mine(Record):
    space: Int
    place: Int
    """That of its space, or NOWHERE."""


class Offer(Record):
    """The choice under way of a bot that is offered each legal action in turn."""

    count: Int
    choice: Int
    target: Int
    granted: Flag
    wished: Int
    """How many wishes are left. They are taken from the end."""
    wishes: Annotated[MutableSequence[int], np.int64, MAX_WISHES]


class Turn(Record):
    plays_left: Int
    free_drift: Flag
    first_die: Int
    """The face that a card has set, or 0."""
    second_die: Int
    aim: Int
    open_road: Int
    """For the tactical bot: fewer points than these reach neither a mine nor the finish."""
    entered: Int
    """How many different spaces the move has entered. `State.trail` holds them."""


class State(Record):
    rules: Rules
    players: Int
    main_length: Int
    lap_cost: Int
    """The cheapest whole lap."""
    boost_worth: Int
    pit_worth: Int
    """Of its cards."""

    rounds: Int
    """Those begun."""
    turns: Int
    seat: Index
    """Whose turn it is."""
    winners: Int
    """A set of seats."""
    turn: Turn
    stamp: Long
    supply: Supply
    mines: Annotated[MutableSequence[Mine], Mine, MINE_TOKENS]
    """Those on the track come first."""
    cars: Annotated[MutableSequence[Car], Car, MAX_SEATS]
    dice: Dice
    offer: Offer
    drama: Drama
    tally: Tally
    sheaves: Rows[Sheaf]
    pitstop: Deck
    breakdown: Deck
    trail: Rows[Slot]
    frontier: Rows[Slot]
    vehicles: Rows[Vehicle]
    vehicle_tallies: Rows[VehicleTally]
    shortcuts: Rows[Way]
    recorder: Recorder
    spaces: Rows[Space]
    outlooks: Rows[Outlook]
    thoughts: Rows[Thought]
