"""One race, turn by turn, as data. It is played again for that, with the answers that its outside seats have given."""

from collections.abc import Sequence

from forge.engine.recording import Happening, Mode, read_log
from forge.game import Json
from forge.games.smash.playing.racing import Job
from forge.games.smash.playing.runner import Answers, Runner
from forge.games.smash.playing.seats import Waiting
from forge.games.smash.rules.replays import recorded_turn
from forge.games.smash.rules.state import Car
from forge.games.smash.track.race import Race


def replay(race: Race, bots: Sequence[str], seed: int, game: int, answers: Answers) -> Json:
    runner = Runner(race, bots, Mode.LOG)
    runner.run(Job.SET_UP, seed, game)
    runner.answer(answers)
    state, dealing = runner.state, read_log(runner.state.recorder)
    cars, turns, over, waiting = state.cars[: race.players], [], False, False
    seats = [_seat(race, car, bot, dealing) for car, bot in zip(cars, bots, strict=True)]

    def play() -> None:
        nonlocal over, waiting
        try:
            over = not runner.run(Job.TURN)
        except Waiting:
            waiting = True

    while not (over or waiting):
        turns.append(recorded_turn(race, state, play))
    winners = [car.seat + 1 for car in cars if car.finished and over]
    to_go = turns[-1]["to_go"] if winners else None
    return {
        "circuit": race.circuit.name,
        "seats": seats,
        "turns": turns,
        "rounds": state.rounds,
        "stalled": over and not winners,
        "winners": winners,
        "to_go": to_go,
        "ranks": to_go and [1 + sum(other < own for other in to_go) for own in to_go],
    }


def _seat(race: Race, car: Car, bot: str, dealing: Sequence[Happening]) -> Json:
    return {
        "seat": car.seat + 1,
        "bot": bot,
        "vehicle": race.vehicles[car.vehicle.index].id,
        "boosts": car.boosts,
        "hand": [race.pitstop_deck[kind].id for _, seat, kind, _ in dealing if seat == car.seat],
    }
