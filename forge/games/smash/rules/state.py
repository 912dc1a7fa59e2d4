"""A race as the compiled rules see it: one record, which is copied as bytes.

`View` is all that lies open on the table, and `State` adds the secrets. No table that they point to changes in a race,
but for those that are filled anew in each turn.
"""

from collections.abc import Callable, MutableSequence, Sequence
from enum import IntEnum
from typing import Annotated, Any

import numpy as np

from forge.engine.dice import Dice
from forge.engine.recording import Recorder
from forge.engine.records import MAX_SEATS, BySeat, Flag, Int, Long, Record, Rows
from forge.games.smash.track.cards import MAX_EFFECTS
from forge.games.smash.track.schema import MAX_CARDS
from forge.track.schema import MAX_SPOTS

Index = Annotated[int, np.uint16]
"""Unsigned, which spares each look-up the test for a negative index."""

NONE = -1
SHEAF = 64
"""The members of a set that one word holds."""
STRIDE_POINTS = 32
TOKENS = 3
"""Of each kind that is laid on the track."""


class Question(IntEnum):
    """What the rules ask. The first five are the moments at which a card may be played, or NONE."""

    BEFORE_ROLL = 0
    AFTER_ROLL = 1
    ATTACK = 2
    AFTER_MOVE = 3
    """In the first round, and once the turn's weapons are played."""
    SHIELD = 4
    DRIFT = 5
    """1 or 0."""
    SPEND = 6
    """How many boosts."""
    FORK = 7
    """One of `View.shortcuts`, or NONE."""
    MINE = 8
    """A space, for a mine that comes with another effect."""
    SEARCH = 9
    """This and the next two are answered with a card of `View.offered`."""
    RECYCLE = 10
    DISCARD = 11


MOMENTS = Question.DRIFT.value


class Slot(Record):
    holds: Long


class Way(Record):
    """A step from one space to the next."""

    to: Index
    laps: Index
    """How often it passes or enters the start."""
    cost: Index
    """Of that space, as printed."""
    pit: Flag


class Stride(Record):
    """The steps straight on that some points pay for, up to a fork, on a track without mines."""

    priced: Long
    """The spaces whose costs decide it, as a set."""
    entered: Long
    to: Index
    laps: Index
    cost: Annotated[int, np.uint8]
    pits: Annotated[int, np.uint8]
    ends: Flag
    """The points left pay for nothing."""


class Space(Record):
    index: Long
    main: Way
    last_lap: Long
    """The cheapest way to the finish at printed costs, with one lap to complete."""
    earlier_lap: Long
    """The same with more laps to complete, less `View.lap_cost` for each further one."""
    cost: Long
    """As printed."""
    back: Long
    """Where a knock-back leads."""
    least_to_fork: Int
    """No fewer points pay for a shortcut from here, whatever is mined."""
    first_shortcut: Int
    """Its place in `View.shortcuts`."""
    shortcuts: Index
    pit: Flag
    accelerator: Flag
    no_turbo: Flag
    turret: Flag
    bypassed: Flag
    """A car can lap the circuit without entering it."""
    reached: Flag
    """By the search for a weapon's range that is under way."""


class Tokens(Record):
    left: Long
    spaces: Annotated[MutableSequence[int], np.int64, TOKENS]
    """Where each lies, or NONE."""
    bits: Long
    """The same spaces, and those that have its mark printed on them, modulo 64, as a set."""
    printed: Long


class Spaces(Record):
    """A set, with one bit for each space."""

    sheaves: Annotated[MutableSequence[int], np.int64, MAX_SPOTS // SHEAF + 1]


class Cards(Record):
    """The same for the cards of a deck."""

    sheaves: Annotated[MutableSequence[int], np.int64, MAX_CARDS // SHEAF + 1]


class Act(Record):
    effect: Index
    amount: Index


class Card(Record):
    """One piece of card. The copies of a kind are numbered in a row."""

    later: Long
    """The cards after its copies, as bits of the first sheaf."""
    kind: Int
    """Its row in the deck's data."""
    first_copy: Int
    next_kind: Int
    """The first card after its copies."""
    effects: Int
    """A set."""
    length: Index
    finds: Index
    """One of `View.types`."""
    weapon: Flag
    fired: Flag
    """It is played on a rival, and must hit."""
    at_leader: Flag
    at_all: Flag
    mines: Flag
    acts: Annotated[Sequence[Act], Act, MAX_EFFECTS]


class Deck(Record):
    cards: Rows[Card]
    """After the deck's own come the versions that vehicles have of them."""
    size: Long
    left: Index
    discarded: Long
    discards: Cards


class SecretDeck(Deck):
    stocked: Cards
    stock: Annotated[MutableSequence[int], np.uint16, MAX_CARDS]
    """In no order. Nobody may look at a deck's order, so drawing at random is the same as shuffling."""


class Vehicle(Record):
    index: Long
    armour: Long
    start_boosts: Long
    start_card: Long
    """A set of effects, like `ignores`."""
    ignores: Long
    first_changed: Long
    changed: Long
    """So many pit-stop cards from there on are, in this vehicle, the row `version`."""
    version: Long


class Car(Record):
    seat: Index
    next: Index
    """The seat that plays after it."""
    finished: Flag
    space: Long
    laps: Long
    to_go: Long
    """Its cheapest way to the finish at printed costs."""
    boosts: Long
    cards: Long
    armour: Long
    pending: Long
    """Added to the points of its next move."""
    vehicle: Vehicle


class Player(Car):
    hand: Cards


class Rules(Record):
    laps: Long
    hand_limit: Long
    starting_hand: Long
    cards_per_turn: Long
    most_weapons: Long
    boost_limit: Long
    drift_cost: Long
    mine_cost: Long
    weapon_range: Long
    spend_boosts: Flag
    finish_round: Flag


class Turn(Record):
    plays_left: Long
    weapons_left: Long
    first_die: Long
    """Its face, once a card has set it or it is rolled. Else 0."""
    second_die: Long
    aim: Long
    free_drift: Flag
    rolled: Flag
    moved: Flag
    marked: Flag
    """A permanent breakdown has taken effect."""
    points: Long
    """Those left at a fork."""
    site: Long
    """The space for the mine that is being played, or NONE."""
    weapon: Long
    """The row of the card that was last fired."""


class Luck(Record):
    """What `luck.py` keeps for one kind of pit-stop card."""

    stocked: Long
    trials: Long
    seats: BySeat


class View(Record):
    rules: Rules
    players: Long
    lap_cost: Long
    """The cheapest whole lap."""
    spaces: Rows[Space]
    shortcuts: Rows[Way]
    strides: Rows[Stride]
    """For each space of a small circuit, by the points below STRIDE_POINTS."""
    vehicles: Rows[Vehicle]
    frontier: Rows[Slot]
    choices: Rows[Slot]
    listed: Long
    """How many of them `choices.py` has filled in."""
    rounds: Long
    """Those begun."""
    turns: Long
    """Those over."""
    seat: Index
    """Whose turn it is."""
    winners: Long
    """A set of seats."""
    turn: Turn
    mines: Tokens
    turrets: Tokens
    radiation: Tokens
    cars: Annotated[Sequence[Car], Car, MAX_SEATS]
    playable: Annotated[Sequence[Cards], Cards, MOMENTS]
    types: Annotated[Sequence[Cards], Cards, 3]
    deck: Cards
    """All pit-stop cards."""
    offered: Cards
    """To the player who is asked."""
    pitstop: Deck
    breakdown: Deck
    trail: Spaces
    """The spaces that this turn's move has entered."""


class State(View):
    cars: Annotated[Sequence[Player], Player, MAX_SEATS]
    pitstop: SecretDeck
    breakdown: SecretDeck
    chance: Dice
    """Each turn's dice follow from it, so that a choice changes no roll of a later turn."""
    dice: Dice
    shuffle: Dice
    """For the decks. Its script holds kinds of card."""
    unseen: Cards
    """Empty, but while the hidden cards are dealt anew."""
    recorder: Recorder
    luck: Rows[Luck]
    draws: BySeat


Ask = Callable[[Any, Any, int], int]
"""Takes the race, a player and a Question. Only a legal answer may come back."""
