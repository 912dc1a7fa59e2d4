"""One game's log as the data of `replay --json`. Seats count from 1."""

from collections.abc import Iterable
from typing import Any

from forge.games.rally.play.course import Course
from forge.games.rally.play.state import Event

Data = dict[str, Any]


def replay_data(course: Course, players: int, log: Iterable[tuple[int, int, int, int]]) -> Data:
    stages: list[Data] = []
    round_number = 0
    for event, seat, number, amount in log:
        dot = course.names[number]
        match event:
            case Event.STAGE:
                stages.append({"name": course.stages[amount].name, "turns": [], "points": None, "winner": None})
            case Event.ROUND:
                round_number = amount
            case Event.MISS | Event.ROLL:
                dice = list(divmod(amount, 10)) if event == Event.ROLL else None
                turn = {"seat": seat + 1, "dice": dice, "to": dot, "chip": None, "round": round_number}
                stages[-1]["turns"].append(turn | {"from": dot, "path": []})
            case Event.SCORE:
                stages[-1]["points"] = [*(stages[-1]["points"] or ()), amount]
            case _:
                _add_to_turn(stages[-1]["turns"][-1], Event(event), seat + 1, dot, amount)
                if event == Event.FINISH:
                    stages[-1]["winner"] = stages[-1]["winner"] or seat + 1
    totals = [sum(stage["points"][seat] for stage in stages if stage["points"]) for seat in range(players)]
    stalled = stages[-1]["points"] is None
    winners = [] if stalled else [seat for seat, total in enumerate(totals, 1) if total == min(totals)]
    return {"stages": stages, "totals": totals, "stalled": stalled, "winners": winners}


def _add_to_turn(turn: Data, event: Event, seat: int, dot: str, amount: int) -> None:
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
            turn["chip"] = amount
        case Event.CP_LOST:
            turn.setdefault("lost_cps", []).append({"seat": seat, "cp": dot, "by_chip": turn["chip"] is not None})
        case Event.ASTRAY:
            turn.pop("jam", None)
            turn.update(to=dot, lost=True)
