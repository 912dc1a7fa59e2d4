"""A race in plain JSON: what a player may know, and the choices. Seats count from 1 there."""

from functools import cache
from typing import Any, cast

from forge.engine.tables import row, rows_of
from forge.game import Json
from forge.games.smash.rules.cards import card_and_target
from forge.games.smash.rules.legal import drift_price, way_to_finish
from forge.games.smash.rules.sets import members
from forge.games.smash.rules.state import NONE, Car, Player, Question, Tokens, View
from forge.games.smash.track.race import Race


def to_go(state: View, car: Car) -> int:
    """The rules bring a car's own up to date only when its move is over."""
    moving = car.seat == state.seat and not state.turn.moved
    return way_to_finish(state, row(state.spaces, car.space), car.laps) if moving else car.to_go


class Viewer:
    def __init__(self, race: Race) -> None:
        self.race = race
        self._spaces = [space.id for space in race.circuit.spaces]
        self._shortcuts = [self._spaces[first] for space in race.circuit.spaces for first in space.branches]
        self._cards = [card for card in race.pitstop_deck for _ in range(card.count)]
        self._play = cache(self._played)
        self._breakdowns = [card.id for card in race.breakdown_deck for _ in range(card.count)]

    def choices(self, state: View, car: Car, question: int) -> list[Json]:
        """Those that the rules have listed. They may be shared: copy one to change it."""
        answers = rows_of(state.choices)["holds"][: state.listed].tolist()
        match question:
            case Question.DRIFT:
                drift = {"kind": "drift", "cost": drift_price(state, car, state.turn.free_drift)}
                return [{"kind": "roll"}, *[drift] * (state.listed - 1)]
            case Question.SPEND:
                return [{"kind": "spend", "boosts": boosts} for boosts in answers]
            case Question.FORK:
                return [
                    {"kind": "straight_on"},
                    *({"kind": "shortcut", "space": self._shortcuts[n]} for n in answers[1:]),
                ]
            case Question.MINE:
                return [{"kind": "mine", "space": self._spaces[space]} for space in answers]
            case Question.SEARCH | Question.RECYCLE:
                return [{"kind": "take", "card": self._cards[card].id} for card in answers]
            case Question.DISCARD:
                return [{"kind": "discard", "card": self._cards[card].id} for card in answers]
        return [{"kind": "pass"}, *map(self._play, answers[1:])]

    def _played(self, answer: int) -> Json:
        number, target = card_and_target(answer)
        card = self._cards[number]
        aim = {} if target == NONE else {"rival": target + 1} if card.fired else {"space": self._spaces[target]}
        return {"kind": "play", "card": card.id, **aim}

    def view(self, state: View, own: Player, question: int | None) -> Json:
        """`question` is the one put to this player. That another is asked may give away a shield."""
        turn, pitstop, breakdown = state.turn, state.pitstop, state.breakdown
        shooting = question == Question.SHIELD
        return {
            "seat": own.seat + 1,
            "hand": [self._cards[card].id for card in members(pitstop, own.hand)],
            "question": None if question is None else Question(question).name.lower(),
            "round": state.rounds,
            "turn": {
                "seat": state.seat + 1,
                "dice": [face for face in (turn.first_die, turn.second_die) if face],
                "rolled": turn.rolled,
                "moved": turn.moved,
                "free_drift": turn.free_drift,
                "aim": turn.aim,
                "plays_left": turn.plays_left,
                "weapons_left": min(turn.weapons_left, turn.plays_left),
                "points": turn.points if question == Question.FORK else None,
                "weapon": self.race.pitstop_deck[rows_of(pitstop.cards)[turn.weapon].kind].id if shooting else None,
            },
            "cars": self._cars(state),
            "mines": self._tokens(state.mines),
            "turrets": self._tokens(state.turrets),
            "radiation": self._tokens(state.radiation),
            "deck": pitstop.left,
            "discards": [self._cards[card].id for card in members(pitstop, pitstop.discards)],
            "breakdown_deck": breakdown.left,
            "breakdown_discards": [self._breakdowns[card] for card in members(breakdown, breakdown.discards)],
        }

    def _cars(self, state: View) -> list[Json]:
        cars = cast(Any, state.cars)[: state.players]
        columns = {
            key: cars[key].tolist() for key in ("laps", "to_go", "boosts", "cards", "armour", "pending", "finished")
        }
        columns["to_go"][state.seat] = to_go(state, state.cars[state.seat])
        places = zip(cars["vehicle"]["index"].tolist(), cars["space"].tolist(), strict=True)
        return [
            {"seat": seat + 1, "vehicle": self.race.vehicles[vehicle].id, "space": self._spaces[space]}
            | {key: column[seat] for key, column in columns.items()}
            for seat, (vehicle, space) in enumerate(places)
        ]

    def _tokens(self, tokens: Tokens) -> list[str]:
        return [self._spaces[space] for space in sorted(cast(Any, tokens.spaces).tolist()) if space != NONE]
