"""One race, turn by turn, as data."""

from collections.abc import Sequence
from typing import Any

from forge.engine.recording import Mode
from forge.game import Replay
from forge.games.smash.play.distances import ways_to_finish
from forge.games.smash.play.events import Event
from forge.games.smash.play.runner import Happening, Runner
from forge.games.smash.play.state import NONE, Car
from forge.games.smash.play.story import story
from forge.games.smash.track.cards import Effect
from forge.games.smash.track.race import Race

# For each event that a replay shows, the JSON keys of its subject and its value.
_KEYS: dict[Event, tuple[str | None, str | None]] = {
    **dict.fromkeys((Event.STUCK, Event.SHORTCUT, Event.MINE, Event.ENTER), ("space", None)),
    **dict.fromkeys((Event.CLEAR_MINE, Event.TURRET, Event.RADIATION), ("space", None)),
    **dict.fromkeys((Event.DRAW, Event.TAKE, Event.PLAY, Event.DISCARD, Event.BREAKDOWN), ("card", None)),
    **dict.fromkeys((Event.HIT, Event.MISS), ("die", "aim")),
    **dict.fromkeys((Event.NO_EFFECT, Event.FINISH), (None, None)),
    Event.KNOCKED_BACK: ("space", "laps"),
    Event.DRIFT: ("paid", None),
    Event.DIE: ("die", "set"),
    Event.POINTS: ("points", "from_boosts"),
    Event.LAP: ("laps", None),
    Event.BOOSTS: ("change", "boosts"),
    Event.PENDING: ("change", None),
    Event.ARMOUR: ("armour", None),
    Event.UNDER_FIRE: ("turrets", None),
}


def replay(setup: Race, bots: Sequence[str], seed: int, game: int) -> Replay:
    runner = Runner(setup, bots, Mode.LOG)
    state, dealing = runner.state, runner.set_up(seed, game)
    cars = state.cars[: setup.players]
    seats = [_seat(setup, car, bot, dealing) for car, bot in zip(cars, bots, strict=True)]
    turns: list[dict[str, Any]] = []
    goes_on = True
    while goes_on:
        car, round_number = cars[state.seat], int(state.rounds)
        origin = setup.circuit.spaces[car.space].id
        happenings, goes_on = runner.turn()
        turn = _turn(setup, car, happenings)
        turns.append({"round": round_number, "from": origin, **turn, "to_go": _to_go(setup, cars)})
    winners = [int(car.seat) + 1 for car in cars if car.finished]
    to_go = turns[-1]["to_go"] if winners else None
    data = {
        "circuit": setup.circuit.name,
        "seats": seats,
        "turns": turns,
        "rounds": int(state.rounds),
        "stalled": not winners,
        "winners": winners,
        "to_go": to_go,
        "ranks": to_go and [1 + sum(other < own for other in to_go) for own in to_go],
    }
    return Replay(data, story(setup, data))


def _to_go(setup: Race, cars: Sequence[Car]) -> list[int]:
    costs = ways_to_finish(setup.circuit, setup.rules.laps)
    return [costs[setup.rules.laps - car.laps][car.space] for car in cars]


def _seat(setup: Race, car: Car, bot: str, dealing: Sequence[Happening]) -> dict[str, Any]:
    return {
        "seat": int(car.seat) + 1,
        "bot": bot,
        "vehicle": setup.vehicles[car.vehicle.index].id,
        "boosts": int(car.boosts),
        "hand": [setup.pitstop_deck[dealt.subject].id for dealt in dealing if dealt.seat == car.seat],
    }


def _turn(setup: Race, car: Car, happenings: Sequence[Happening]) -> dict[str, Any]:
    seat = int(car.seat) + 1
    idle = (Event.BOOSTS, Event.PENDING)
    events = [_event(setup, h) for h in happenings if h.event in _KEYS and (h.subject or h.event not in idle)]

    def own(event: str, key: str) -> list[Any]:
        return [found[key] for found in events if found["event"] == event and found["seat"] == seat]

    return {
        "seat": seat,
        "dice": own("die", "die"),
        "points": own("points", "points")[0],
        "path": own("enter", "space"),
        "to": setup.circuit.spaces[car.space].id,
        "laps": int(car.laps),
        "boosts": int(car.boosts),
        "cards": own("play", "card"),
        "events": events,
    }


def _event(setup: Race, happening: Happening) -> dict[str, Any]:
    event, seat, subject, value = happening
    subject_key, value_key = _KEYS[event]
    found: dict[str, Any] = {"event": event.name.lower(), "seat": seat + 1}
    if subject_key == "space":
        found["space"] = setup.circuit.spaces[subject].id
    elif subject_key == "card":
        card = (setup.breakdown_deck if event == Event.BREAKDOWN else setup.pitstop_deck)[subject]
        found["card"] = card.id
        if event == Event.PLAY and value != NONE and card.effect is not Effect.MINE:
            found["rival"] = value + 1
    elif subject_key:
        found[subject_key] = subject
    if value_key:
        found[value_key] = bool(value) if event == Event.DIE else value
    return found
