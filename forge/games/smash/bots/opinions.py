"""What the tactical bot thinks of each card, from what it thinks of each effect."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from forge.engine.records import MAX_SEATS, record_type, records, rows
from forge.engine.tables import Links
from forge.games.smash.bots.mind import (
    BEHIND,
    FREE_DRIFT,
    GROUNDS,
    LEVELS,
    POINT,
    SETBACKS,
    SIGHT,
    TURBO,
    WIDTH,
    Cell,
    Footing,
    Lookout,
    Mind,
    Opinion,
    Outlook,
    Setback,
    Trial,
)
from forge.games.smash.rules.legal import price_of_drift
from forge.games.smash.rules.packing import by_card, fill, moments, versions
from forge.games.smash.rules.road import PIT_CARDS
from forge.games.smash.rules.state import Question, Rules
from forge.games.smash.track.cards import DIE, TRAITS, Act, Card, Deck, Effect, Targets, deck_size
from forge.games.smash.track.race import Race

_HELD_BOOST, _SPENT_BOOST = POINT * 3 // 2, POINT
_TRIALS, _MOST_SEEN = 256, 18
_LAST = 1 << 61
_PATIENCE = 3.3 * POINT
"""What a card that lengthens a move must gain beyond its worth, for each point that a move on this circuit wastes."""
_CARD_USE = 0.7
"""The share of its worth that a card yields, as hands fill up and races end."""


class Value(NamedTuple):
    """An effect's worth in movement points. For one that harms, that is on a weapon, the chance of a hit included."""

    fixed: float = 0
    for_each: float = 0
    reserve: float = 0
    """The share of it that a play must gain."""
    field: str = ""
    """The field of an Opinion that adds up its amounts."""
    own_field: str = ""
    """The same where its harm befalls the player."""


VALUES = {
    Effect.SPEED: Value(0, 1, 0.95, "points"),
    Effect.SLOW: Value(0, 0.5, 0, "slow"),
    Effect.MINE: Value(2.1, 0, 0.3),
    Effect.KNOCK_BACK: Value(0, 0.7, 0, "knock"),
    Effect.STEAL_BOOST: Value(0, 0.9, 0, "drain"),
    Effect.LOSE_BOOST: Value(0, 0.7, 0, "drain", "boosts"),
    Effect.DISCARD: Value(0, 0.4, 0, "cards"),
    Effect.FREE_DRIFT: Value(3.5, 0, 0.95),
    Effect.SET_DIE: Value(-3.5, 1, 0.95),
    Effect.DRAW: Value(0, 1.2, 0, "draws"),
    Effect.AIM: Value(0, 0.2, 0.25, "aim"),
    Effect.SHIELD: Value(0.3, 0, 0, "boosts"),
    Effect.SEARCH: Value(2, 0, 0, "searches"),
    Effect.RECYCLE: Value(2.5, 0, 0, "recycles"),
    Effect.NONE: Value(),
}
_DICE = (Effect.FREE_DRIFT, Effect.SET_DIE)
_ERRANDS = (Effect.DRAW, Effect.SEARCH, Effect.RECYCLE)


def _backfires(act: Act, card: Card) -> bool:
    return TRAITS[act.effect].harms and not card.fired


def _worth(act: Act, card: Card) -> int:
    """What befalls the player needs no hit, and so counts double."""
    value = VALUES[act.effect]
    return round(POINT * (value.fixed + value.for_each * act.amount) * (-2 if _backfires(act, card) else 1))


def _best_moments(card: Card) -> list[Question]:
    """The dice's cards before the roll, fuel once that is known, a sight with its weapon, and all else late."""
    allowed = list(moments(card))
    if card.has(*_DICE):
        return allowed[:1]
    if card.has(Effect.SPEED) and Question.AFTER_ROLL in allowed:
        return [Question.AFTER_ROLL]
    return [] if _is_sight(card) else [moment for moment in allowed if moment >= Question.ATTACK] or allowed


def _is_gun(card: Card) -> bool:
    harms = all(TRAITS[act.effect].harms for act in card.acts)
    return card.fired and card.in_time and card.targets is Targets.ONE and harms


def _is_sight(card: Card) -> bool:
    return card.effect is Effect.AIM and Question.ATTACK in moments(card) and not card.has(Effect.SPEED, *_DICE)


def _sums(card: Card, early: bool) -> Counter[str]:
    """An effect that is weighed move by move adds to its field, and any other to `extra`."""
    sums = Counter[str]()
    weighed = (Effect.SPEED, Effect.LOSE_BOOST, *_DICE) if early else (Effect.MINE, Effect.SHIELD) * (not card.fired)
    for act in card.acts:
        value, worth = VALUES[act.effect], _worth(act, card)
        sums[value.own_field if _backfires(act, card) else value.field] += act.amount or not TRAITS[act.effect].amount
        sums["worth"] += worth
        # Points for the next move gain as much now as later.
        sums["reserve"] += round(worth * value.reserve) * (early or act.effect is not Effect.SPEED)
        if act.effect not in weighed and not (card.fired and TRAITS[act.effect].harms):
            sums["extra"] += worth
    faces = [act.amount for act in card.acts if act.effect is Effect.SET_DIE]
    sums.update(dict(zip(("first_die", "second_die"), faces, strict=False)))
    return sums


def _opinion(card: Card, waste: float) -> dict[str, int]:
    early = any(moment < Question.ATTACK for moment in _best_moments(card))
    sums, moves = _sums(card, early), early and card.has(Effect.SPEED, *_DICE)
    worth = max(0, sums["worth"]) * card.in_time * (1 + (card.targets is Targets.ALL))
    seen = min(sums["points"], _MOST_SEEN)
    # Points beyond its sight count at their face value. A card that is worth nothing is played to be rid of it.
    extra = sums["extra"] + POINT * (sums["points"] - seen) * early + (not worth)
    return {name: sums[name] for name in record_type(Opinion).names or ()} | {
        "worth": worth,
        "reserve": max(0, min(sums["reserve"], worth)) + round(_PATIENCE * waste) * (moves and worth > 0),
        "extra": extra,
        "seen": seen,
        "net": max(0, seen - sums["boosts"]),
        "price": POINT * sums["boosts"] - extra,
        "free_drift": card.has(Effect.FREE_DRIFT),
        "volley": card.weapon and not _is_gun(card),
        "errand": card.has(*_ERRANDS, *[Effect.AIM] * early) and not (card.weapon or moves),
    }


def _sort_cards(deck: Deck, mind: Mind) -> None:
    best = [_best_moments(card) for card in deck]
    for moment, timely in enumerate(mind.timely):
        fill(timely, deck, (moment in own for own in best))
    for others, late in zip(mind.others, (Question.ATTACK, Question.AFTER_MOVE), strict=True):
        fill(others, deck, (late in own and not _is_gun(card) for card, own in zip(deck, best, strict=True)))
    for cards, effect in ((mind.fuel, Effect.SPEED), (mind.recyclers, Effect.RECYCLE)):
        fill(cards, deck, (card.has(effect) and Question.AFTER_ROLL in moments(card) for card in deck))
    fill(mind.guns, deck, map(_is_gun, deck))
    fill(mind.sights, deck, map(_is_sight, deck))


def _footings(rules: Rules) -> Iterator[tuple[Any, ...]]:
    def reading(boosts: int, ground: int) -> tuple[int, int]:
        bonus = boosts * bool(ground & TURBO)
        return min(boosts - bonus * rules.spend_boosts, LEVELS - 1) * WIDTH + BEHIND + bonus, SIGHT - 1 - bonus

    for boosts, ground in product(range(rules.boost_limit + 1), range(GROUNDS)):
        left = boosts - price_of_drift(rules, bool(ground & FREE_DRIFT))
        yield reading(boosts, ground), reading(max(0, left), ground), left >= 0


def prepare(race: Race, mind: Mind, links: Links, outlooks: int) -> None:
    """It remembers so many `outlooks`, a power of two. That changes its speed and no choice."""
    deck, rules, costs = race.pitstop_deck, race.rules, [space.cost for space in race.circuit.main]
    waste = min(1, sum(cost * (cost - 1) / 2 for cost in costs) / sum(costs))
    opinions = [_opinion(card, waste) for card in (*deck, *versions(race))]
    links.link(mind.opinions, by_card(deck, rows(Opinion, (tuple(opinion.values()) for opinion in opinions))))
    _sort_cards(deck, mind)
    total = sum(card.count * opinion["worth"] for card, opinion in zip(deck, opinions, strict=False))
    drawn = min(PIT_CARDS, rules.hand_limit, rules.cards_per_turn)
    mind.pit_worth = round(drawn * _CARD_USE * total / max(1, deck_size(deck)))
    mind.boost_worth = _SPENT_BOOST if rules.spend_boosts else _HELD_BOOST
    mind.most_fuel = rules.cards_per_turn * max((opinion["points"] for opinion in opinions), default=0)
    mind.levels, mind.sprint = min(LEVELS, rules.boost_limit + 1), 2 * DIE + rules.boost_limit + mind.most_fuel
    mind.sight = min(SIGHT, max(mind.sprint, 3 * DIE) + 1)
    links.link(mind.footings, rows(Footing, _footings(mind.rules)))
    for own, rivals in enumerate(mind.rivals):
        rivals.ranks[:] = [(seat - own) % MAX_SEATS * MAX_SEATS + seat for seat in range(MAX_SEATS)]
        rivals.ranks[own] = _LAST
    links.link(mind.lookouts, records(Lookout, len(race.circuit.spaces)))
    links.link(mind.setbacks, records(Setback, SETBACKS * len(race.circuit.spaces)))
    links.link(mind.trials, records(Trial, _TRIALS))
    links.link(mind.outlooks, records(Outlook, outlooks))
    links.link(mind.cells, records(Cell, (outlooks + 1) * mind.levels * WIDTH))
