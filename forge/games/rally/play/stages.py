"""Rounds, stages, scoring and whole rallies."""

from forge.engine.compiling import apart, entry_point, inlined
from forge.engine.dice import hashed, seed_dice
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.engine.tally import MAX_ROUNDS, count_drama, count_game, count_stall, note_standing, open_drama
from forge.games.rally.play.chips import return_chips
from forge.games.rally.play.recorder import report
from forge.games.rally.play.state import NONE, Driver, Event, Outcome, Race
from forge.games.rally.play.traffic import lift_pawn, put_pawn
from forge.games.rally.play.turn import take_turn
from forge.games.rally.play.ways import here


@apart
def open_stage(race: Race, index: int) -> None:
    race.stage = row(race.course.stages, index)
    race.closed = hashed(~index)
    race.winner = NONE
    for seat in range(race.players):
        driver = row(race.drivers, seat)
        driver.way, driver.at, driver.end = race.stage.route, 0, row(race.stage.goals, 0).position
        driver.goal = driver.owed = driver.stamps = driver.last_stamp = driver.lost_cps = 0
        driver.chips, driver.finished = race.rules.chips, False
        put_pawn(race, driver)


@inlined
def _clear_board(race: Race) -> None:
    return_chips(race)
    for seat in range(race.players):
        lift_pawn(race, row(race.drivers, seat))


@inlined
def _gap(race: Race, driver: Driver) -> int:
    return race.stage.length - here(driver).progress


@inlined
def _charged_cps(race: Race, driver: Driver) -> int:
    return driver.lost_cps if race.rules.cps_ahead_free else race.stage.cps - driver.stamps


@inlined
def _points(race: Race, driver: Driver) -> int:
    """If the stage ended now."""
    return _gap(race, driver) + race.rules.cp_penalty * _charged_cps(race, driver)


@inlined
def _best_and_worst(race: Race) -> tuple[int, int]:
    """The seats with the fewest and the most points in all, if the stage ended now."""
    fewest, most, best, worst = 1 << 62, -1, 0, 0
    for seat in range(race.players):
        driver = row(race.drivers, seat)
        total = driver.total + _points(race, driver)
        best = (best if total >= fewest else 0) | (total <= fewest) << seat
        worst = (worst if total <= most else 0) | (total >= most) << seat
        fewest, most = min(fewest, total), max(most, total)
    return best, worst


@apart
def _play_stage(race: Race) -> None:
    for number in range(1, MAX_ROUNDS + 1):
        race.rounds += 1
        report(race, row(race.drivers, 0), Event.ROUND, 0, number)
        for turn in range(race.players):
            take_turn(race, row(race.drivers, race.order[turn]))
            if race.winner != NONE and not race.rules.after_round:
                break
        if race.recorder.mode == Mode.COUNT:
            leaders, trailers = _best_and_worst(race)
            note_standing(race.drama, leaders, trailers)
        if race.winner != NONE:
            return


@inlined
def _rank(race: Race, seat: int) -> int:
    return -1 if seat == race.winner else row(race.drivers, seat).points


@inlined
def _reorder(race: Race) -> None:
    """The winner, then the others by their points. An insertion sort keeps the order of ties."""
    order = race.order
    for turn in range(1, race.players):
        seat, place = order[turn], turn
        while place and _rank(race, order[place - 1]) > _rank(race, seat):
            order[place] = order[place - 1]
            place -= 1
        order[place] = seat
    for turn in range(race.players // 2 if race.rules.winner_last else 0):
        order[turn], order[race.players - 1 - turn] = order[race.players - 1 - turn], order[turn]


@apart
def score_stage(race: Race) -> None:
    tally, weight = row(race.recorder.stages, race.stage.index), race.recorder.weight
    tally.chips += weight * race.laid
    tally.opener_wins += weight * (race.winner == race.order[0])
    for seat in range(race.players):
        driver = row(race.drivers, seat)
        driver.points = _points(race, driver)
        driver.total += driver.points
        tally.gaps[seat] += weight * _gap(race, driver)
        tally.charged_cps[seat] += weight * _charged_cps(race, driver)
        report(race, driver, Event.SCORE, here(driver).dot, driver.points)
    _reorder(race)


@apart
def _play_rally(race: Race, seed: int, game: int) -> int:
    """Gives the seats that won, or none if `race.stage` stalled."""
    seed_dice(race.dice, seed, game)
    open_drama(race.drama)
    race.rounds = race.turns = winners = 0
    for seat in range(race.players):
        race.order[seat], row(race.drivers, seat).total = seat, 0
    for index in range(race.course.stages.length):
        tally, rounds, turns = row(race.recorder.stages, index), race.rounds, race.turns
        open_stage(race, index)
        report(race, row(race.drivers, 0), Event.STAGE, 0, index)
        _play_stage(race)
        tally.rounds += race.recorder.weight * (race.rounds - rounds)
        tally.turns += race.recorder.weight * (race.turns - turns)
        if race.winner == NONE:
            _clear_board(race)
            return 0
        if index == race.course.stages.length - 1:
            winners = _best_and_worst(race)[0]
        score_stage(race)
        _clear_board(race)
    return winners


@apart
def _note_outcome(race: Race, outcome: Outcome) -> None:
    outcome.winner, outcome.turns = race.winner, race.turns
    for seat in range(race.players):
        outcome.points[seat], outcome.order[seat] = row(race.drivers, seat).points, race.order[seat]


@entry_point
def play_games(race: Race, seed: int, first: int, count: int) -> tuple[int, int]:
    """Gives the first game that stalled and its stage, or NONE."""
    stalled_game = stalled_stage = NONE
    for game in range(first, first + count):
        winners = _play_rally(race, seed, game)
        if race.outcomes.length:
            _note_outcome(race, row(race.outcomes, game - first))
        if winners:
            count_game(race.tally, race.rounds, race.turns, winners)
            if race.recorder.mode == Mode.COUNT:
                count_drama(race.tally, race.drama, winners)
            continue
        count_stall(race.tally)
        if stalled_game == NONE:
            stalled_game, stalled_stage = game, race.stage.index
        if race.recorder.mode != Mode.LOG:
            race.recorder.weight = -1
            _play_rally(race, seed, game)
            race.recorder.weight = 1
    return stalled_game, stalled_stage
