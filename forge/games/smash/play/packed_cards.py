"""Decks and vehicles as records, with what the tactical bot thinks of each card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from forge.engine.records import records
from forge.games.smash.play.state import MOMENTS, NONE, POINT, SHEAF, Card, Effect, Group, Sheaf, Vehicle
from forge.games.smash.track import cards
from forge.games.smash.track.cards import PERMANENT_EFFECTS, WEAPON_EFFECTS, CardType, Deck, When, deck_size

_AFTER = (Group.AFTER_ROLL, Group.ATTACK, Group.AFTER_MOVE)
_MOMENTS: dict[When | None, tuple[Group, ...]] = {
    When.BEFORE_ROLL: (Group.BEFORE_ROLL,),
    When.MOVEMENT: (Group.AFTER_ROLL,),
    When.AFTER_ROLL: _AFTER,
    When.BEFORE_OR_AFTER: (Group.BEFORE_ROLL, *_AFTER),
    When.ATTACK: (Group.ATTACK,),
    When.RIVALS_TURN: (Group.WHEN_HIT,),
}
_TYPES: dict[CardType | None, Group] = {
    CardType.WEAPON: Group.WEAPONS,
    CardType.FUEL: Group.FUEL,
    CardType.TOOL: Group.TOOLS,
}


class _Opinion(NamedTuple):
    """A card's worth in movement points, and the share of it that a play must gain."""

    fixed: float = 0
    for_each: float = 0
    reserve: float = 0


_OPINIONS = {
    Effect.SPEED: _Opinion(0, 1, 0.75),
    Effect.SLOW: _Opinion(0, 0.5),
    Effect.MINE: _Opinion(1.2),
    Effect.KNOCK_BACK: _Opinion(0, 0.7),
    Effect.STEAL_BOOST: _Opinion(0, 0.9),
    Effect.FREE_DRIFT: _Opinion(3.5, 0, 0.7),
    Effect.SET_DIE: _Opinion(-3.5, 1, 0.7),
    Effect.DRAW: _Opinion(0, 1.2),
    Effect.AIM: _Opinion(0, 0.2, 0.25),
    Effect.SHIELD: _Opinion(0.3),
    Effect.SEARCH: _Opinion(2),
    Effect.RECYCLE: _Opinion(2.5),
}


class PackedDeck(NamedTuple):
    cards: Any
    sheaves: Any


def _moments(card: cards.Card) -> tuple[Group, ...]:
    return _MOMENTS.get(card.when, ()) if card.in_time else ()


def _best_moments(card: cards.Card) -> list[Group]:
    """Fuel once the roll is known, the dice's cards before it, a sight with its weapon, and all else late."""
    moments = [moment for moment in _moments(card) if moment < MOMENTS]
    if card.effect is cards.Effect.SPEED and Group.AFTER_ROLL in moments:
        return [Group.AFTER_ROLL]
    if card.effect in (cards.Effect.FREE_DRIFT, cards.Effect.SET_DIE):
        return moments[:1]
    if Group.SIGHTS in _groups(card):
        return []
    return [moment for moment in moments if moment >= Group.ATTACK] or moments


def _groups(card: cards.Card) -> list[Group]:
    sights = [Group.SIGHTS] if card.effect is cards.Effect.AIM and Group.ATTACK in _moments(card) else []
    return [*_moments(card), _TYPES.get(card.type, Group.ALL), *sights, Group.ALL]


def _fields(card: cards.Card) -> dict[str, int]:
    effect = Effect[card.effect.name]
    opinion = _OPINIONS.get(effect, _Opinion())
    worth = max(0, round(POINT * (opinion.fixed + opinion.for_each * card.amount))) * card.in_time
    return {
        "effect": effect,
        "amount": card.amount,
        "type": _TYPES.get(card.type, Group.ALL),
        "finds": _TYPES.get(card.finds, Group.ALL),
        "weapon": card.effect in WEAPON_EFFECTS,
        "fired": card.effect in WEAPON_EFFECTS and effect != Effect.MINE,
        "permanent": card.effect in PERMANENT_EFFECTS,
        "worth": worth,
        "reserve": -1 if effect == Effect.NONE else round(worth * opinion.reserve),
    }


@lru_cache(maxsize=16)
def packed_deck(deck: Deck) -> PackedDeck:
    packed: Any = records(Card, deck_size(deck))
    packed["index"] = np.arange(len(packed))
    # One card more than there are, as a search of the hand may begin after the last.
    count = len(packed) // SHEAF + 1
    sets = {"groups": np.zeros((len(Group), count * SHEAF), bool), "timely": np.zeros((MOMENTS, count * SHEAF), bool)}
    first = 0
    for kind, card in enumerate(deck):
        copies = slice(first, first + card.count)
        for field, value in {"kind": kind, "first_copy": first, "next_kind": copies.stop, **_fields(card)}.items():
            packed[field][copies] = value
        sets["groups"][_groups(card), copies] = sets["timely"][_best_moments(card), copies] = True
        first = copies.stop
    sheaves: Any = records(Sheaf, count)
    for field, members in sets.items():
        sheaves[field] = np.packbits(members, axis=1, bitorder="little").view("<i8").T
    return PackedDeck(packed, sheaves)


def packed_vehicles(vehicles: Sequence[cards.Vehicle], deck: Deck) -> Any:
    kinds = {card.id: kind for kind, card in enumerate(deck) if card.effect in cards.USUAL_AMOUNTS}
    packed = records(Vehicle, len(vehicles))
    for index, (record, vehicle) in enumerate(zip(packed, vehicles, strict=True)):
        record.index, record.armour, record.start_boosts = index, vehicle.armour, vehicle.start_boosts
        record.start_card = Effect[vehicle.start_card.name] if vehicle.start_card else NONE
        record.ignores = Effect[vehicle.ignores.name] if vehicle.ignores else NONE
        record.special_kind = kinds.get(vehicle.card or "", NONE)
        if record.special_kind != NONE:
            record.special_amount = vehicle.amount_of(deck[record.special_kind])
    return packed
