"""What the rules report, as the turns of a replay."""

from collections.abc import Callable
from typing import Any

from forge.engine.recording import Happening, read_log
from forge.game import Json
from forge.games.smash.rules.events import Event
from forge.games.smash.rules.state import NONE, State
from forge.games.smash.rules.views import to_go
from forge.games.smash.track.race import Race

# For each event that a replay shows, the JSON keys of its subject and its value.
KEYS: dict[int, tuple[str | None, str | None]] = {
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


def recorded_turn(race: Race, state: State, play: Callable[[], object]) -> Json:
    """The turn that `play` plays, whole or in part."""
    car, spaces = state.cars[state.seat], race.circuit.spaces
    seat, before = car.seat + 1, {"round": state.rounds, "from": spaces[car.space].id}
    play()
    events = shown(race, read_log(state.recorder))

    def own(event: str, key: str) -> list[Any]:
        return [found[key] for found in events if found["event"] == event and found["seat"] == seat]

    return {
        **before,
        "seat": seat,
        "dice": own("die", "die"),
        "points": next(iter(own("points", "points")), None),
        "path": own("enter", "space"),
        "to": spaces[car.space].id,
        "laps": car.laps,
        "boosts": car.boosts,
        "cards": own("play", "card"),
        "events": events,
        "to_go": [to_go(state, other) for other in state.cars[: state.players]],
    }


def shown(race: Race, happenings: list[Happening]) -> list[Json]:
    """A change by nothing is no event."""
    idle = (Event.BOOSTS, Event.PENDING)
    return [_event(race, *found) for found in happenings if found[0] in KEYS and (found[2] or found[0] not in idle)]


def _event(race: Race, event: int, seat: int, subject: int, value: int) -> Json:
    subject_key, value_key = KEYS[event]
    found: Json = {"event": Event(event).name.lower(), "seat": seat + 1}
    if subject_key == "space":
        found["space"] = race.circuit.spaces[subject].id
    elif subject_key == "card":
        found["card"] = (race.breakdown_deck if event == Event.BREAKDOWN else race.pitstop_deck)[subject].id
    elif subject_key:
        found[subject_key] = subject
    if value_key:
        found[value_key] = bool(value) if event == Event.DIE else value
    if event == Event.PLAY and value != NONE:
        found["rival"] = value + 1
    if event in (Event.DRAW, Event.TAKE):
        found["secret"] = not value
    return found
