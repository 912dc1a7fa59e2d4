"""A replayed game, told for a person."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from forge.diagnostics import all_of, counted
from forge.engine.tally import MAX_ROUNDS
from forge.game import Json
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage


def story(rally: Rally, data: Json) -> Iterator[str]:
    drivers = (f"seat {seat['seat']} ({seat['bot']})" for seat in data["seats"])
    yield f"Drivers: {', '.join(drivers)}."
    totals = [0] * rally.players
    for stage, played in zip(rally.stages, data["stages"], strict=False):
        yield ""
        cps = ", ".join(f"{stage.route[cp]} at {cp}" for cp in stage.cps) or "none"
        yield f"Stage {stage.name}: {counted(stage.length, 'step')} from {stage.start} to {stage.finish}. CPs: {cps}."
        for number, turns in groupby(played["turns"], lambda turn: turn["round"]):
            yield f"  Round {number}"
            yield from (f"    Seat {turn['seat']} {_turn(stage, turn)}" for turn in turns)
        if played["points"] is None:
            if data["stalled"]:
                yield f"  Nobody has finished after {MAX_ROUNDS:,} rounds: the game is stalled."
            return
        totals = [total + points for total, points in zip(totals, played["points"], strict=True)]
        yield f"  Seat {played['winner']} wins the stage."
        yield f"  Points: {_by_seat(played['points'])}."
        yield f"  Totals: {_by_seat(totals)}."
    winners = data["winners"]
    who = f"{_seats(winners).capitalize()} {'wins the rally' if len(winners) == 1 else 'share the win'}"
    yield ""
    yield f"{who} with {counted(min(totals), 'point')}."


def _seats(seats: Sequence[int]) -> str:
    return f"{'seats' if seats[1:] else 'seat'} {all_of(seats)}"


def _by_seat(points: Sequence[int]) -> str:
    return ", ".join(f"seat {seat} has {number:,}" for seat, number in enumerate(points, 1))


def _place(stage: Stage, dot: str) -> str:
    visits = stage.positions.get(dot)
    return f"{dot} ({'position ' + ' or '.join(map(str, visits)) if visits else 'off the route'})"


def _turn(stage: Stage, turn: Json) -> str:
    if turn["dice"] is None:
        return f"misses a turn at the {_hazard(turn)}."
    first, second = turn["dice"]
    return " ".join([f"rolls {first} and {second}, and {_move(stage, turn)}.", *_sequels(stage, turn)])


def _hazard(turn: Json) -> str:
    return "dune" if turn["hazard"] == "dune" else f"{turn['hazard']} sign"


def _move(stage: Stage, turn: Json) -> str:
    if "under_way" in turn:
        return "looks for the road"
    if "lost" in turn:
        return f"takes the wrong road to {turn['strayed'][-1]}, and loses the way: back to {_place(stage, turn['to'])}"
    if "waits" in turn:
        return f"waits: the CP {turn['waits']['for']} needs exactly {turn['waits']['needs']}"
    if not turn["path"]:
        return f"is stuck behind the pawn on {turn['jam']['at']}" if "jam" in turn else "already stands on the goal"
    detour = " on a detour" * ("detour_steps" in turn)
    held = f", {turn['jam']['steps_lost']} short because of traffic" if "jam" in turn else ""
    return f"drives {len(turn['path'])}{detour} to {_place(stage, turn['to'])}{held}"


def _sequels(stage: Stage, turn: Json) -> Iterator[str]:
    losses = turn.get("lost_cps", ())
    yield from (f"The CP {loss['cp']} is driven past, and lost." for loss in losses if not loss["by_chip"])
    if "stamp" in turn:
        yield "CP stamped."
    if "finished" in turn:
        yield "Finished!"
    if "owes" in turn:
        yield f"The {_hazard(turn)} costs {counted(turn['owes'], 'turn')}."
    if turn["chip"] is not None:
        yield f"Lays a chip on {stage.route[turn['chip']]} (position {turn['chip']})."
    for cp, lost in groupby((loss for loss in losses if loss["by_chip"]), lambda loss: loss["cp"]):
        yield f"The CP {cp} is lost to {_seats([loss['seat'] for loss in lost])}."
