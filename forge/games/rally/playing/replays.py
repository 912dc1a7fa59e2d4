"""One game's log as the data of `replay --json`. Seats count from 1."""

from collections.abc import Iterable

from forge.engine.recording import Happening
from forge.game import Json
from forge.games.rally.rules.course import Course
from forge.games.rally.rules.state import Event

_SCORES = {Event.GAP: "gaps", Event.CHARGED_CPS: "charged_cps", Event.POINTS: "points"}


def replay_data(course: Course, players: int, log: Iterable[Happening]) -> Json:
    stages: list[Json] = []
    round_number = 0
    for number, seat, subject, amount in log:
        event, dot = Event(number), course.names[subject]
        if event is Event.STAGE:
            stage = course.stages[amount]
            signs = {"name": stage.name, "start": stage.start, "finish": stage.finish}
            stages.append({**signs, "turns": [], **dict.fromkeys(_SCORES.values()), "winner": None})
        elif event is Event.ROUND:
            round_number = amount
        elif event in (Event.MISS, Event.ROLL):
            dice = list(divmod(amount, 10)) if event is Event.ROLL else None
            turn = {"seat": seat + 1, "dice": dice, "to": dot, "chip": None, "round": round_number, "from": dot}
            stages[-1]["turns"].append(turn | {"path": []})
        elif event in _SCORES:
            stages[-1][_SCORES[event]] = [*(stages[-1][_SCORES[event]] or ()), amount]
        else:
            _add_to_turn(stages[-1]["turns"][-1], event, seat + 1, dot, amount)
        if event in (Event.MISS, Event.HAZARD):
            stages[-1]["turns"][-1]["hazard"] = course.board.hazards[dot].value
        if event is Event.FINISH:
            stages[-1]["winner"] = stages[-1]["winner"] or seat + 1
    totals = [sum(stage["points"][seat] for stage in stages if stage["points"]) for seat in range(players)]
    return {"stages": stages, "totals": totals}


def _add_to_turn(turn: Json, event: Event, seat: int, dot: str, amount: int) -> None:
    """Each of these fields is there only if it happened."""
    match event:
        case Event.STEP | Event.DETOUR:
            turn["to"] = dot
            turn["path"].append(dot)
            if event is Event.DETOUR:
                turn["detour_steps"] = turn.get("detour_steps", 0) + 1
        case Event.JAM:
            turn["jam"] = {"at": dot, "steps_lost": amount}
        case Event.OVERSHOOT:
            turn["waits"] = {"for": dot, "needs": amount}
        case Event.HAZARD:
            turn["owes"] = amount
        case Event.STAMP:
            turn["stamp"] = dot
        case Event.FINISH:
            turn["finished"] = True
        case Event.CHIP:
            turn.update(chip=amount, chip_dot=dot)
        case Event.CP_LOST:
            turn.setdefault("lost_cps", []).append({"seat": seat, "cp": dot, "by_chip": turn["chip"] is not None})
        case Event.STRAY:
            turn.setdefault("strayed", []).append(dot)
        case Event.GO_BACK:
            turn.pop("jam", None)
            turn.update(to=dot, lost=True)
