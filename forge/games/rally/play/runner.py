"""One thread's race: the memory that the compiled rules write to."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np

from forge.engine.recording import Mode
from forge.engine.records import fields_of, record, records
from forge.engine.tables import Links
from forge.game import Played, Stall
from forge.games.rally.play import state
from forge.games.rally.play.course import course_of
from forge.games.rally.play.spots import cp_worth, spots_of
from forge.games.rally.play.stages import play_games
from forge.games.rally.play.state import LONGEST_MOVE, MAX_CHIPS, NONE, Bot
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions

_SIGNPOSTS_A_STAGE = 1 << 15
_MOST_SIGNPOSTS = 1 << 20


class Runner:
    def __init__(self, rally: Rally, bots: Sequence[str], mode: Mode) -> None:
        self.rally, self.course = rally, course_of(rally.board, rally.stages)
        self.race = race = record(state.Race)
        self.links = Links()
        race.course, race.players = self.course.record, rally.players
        race.recorder.mode, race.recorder.weight = mode, 1
        _set_rules(race.rules, rally.rules)
        self._link_board()
        self._link_drivers(bots)
        self._link_finder()
        if "tactical" in bots:
            race.cp_worth = cp_worth(rally.rules)
            self.links.link(race.spots, spots_of(self.course, cp_worth(rally.rules)))

    def _link_board(self) -> None:
        self.links.link(self.race.ground, records(state.Ground, len(self.course.names)))
        self.links.link(self.race.chips, records(state.Chip, MAX_CHIPS + 1))
        self.links.link(self.race.beyond, records(state.Step, LONGEST_MOVE + 1))

    def _link_drivers(self, bots: Sequence[str]) -> None:
        self.drivers = drivers = records(state.Driver, len(bots) + 1)
        for seat, (driver, bot) in enumerate(zip(drivers, (*bots, "plain"), strict=True)):
            driver.seat, driver.bot = seat, Bot[bot.upper()]
            self.links.link(driver.detour, records(state.Step, self._places + LONGEST_MOVE))
        self.links.link(self.race.drivers, drivers)

    def _link_finder(self) -> None:
        finder = self.race.finder
        signposts = min(_SIGNPOSTS_A_STAGE << (len(self.rally.stages) - 1).bit_length(), _MOST_SIGNPOSTS)
        self.links.link(finder.signposts, records(state.Signpost, signposts))
        self.links.link(finder.labels, records(state.Label, self._places))
        self.links.link(finder.queue, records(state.Pending, 2 * (self._places + self.race.course.exits.length)))

    @property
    def _places(self) -> int:
        """Dots and positions. No way and no search comes to one of them twice."""
        return len(self.course.names) + max(len(stage.route) for stage in self.rally.stages)

    def play(self, seed: int, first: int, count: int) -> Played:
        race, recorder = self.race, self.race.recorder
        stages = records(state.StageTally, len(self.rally.stages))
        counting = recorder.mode == Mode.COUNT
        roads = records(state.RoadTally, len(stages) * len(self.rally.board.roads) if counting else 0)
        heat = records(state.Heat, self.course.first_heat[-1] if counting else 0)
        self.links.link(recorder.stages, stages)
        self.links.link(recorder.roads, roads)
        self.links.link(recorder.heat, heat)
        cast(Any, race).tally = 0
        game, stage = play_games(race, cast(int, np.uint64(seed % 2**64)), first, count)
        counts = fields_of(race.tally) | fields_of(stages, "stage_")
        if counting:
            counts |= fields_of(roads, "road_") | {"heat": cast(Any, heat)["events"]}
        return Played(counts, None if game == NONE else Stall(game, self.rally.stages[stage].name))

    def log(self, seed: int, game: int) -> list[tuple[int, int, int, int]]:
        """The fields of each `Logged` of one game. It is played twice, first to learn the log's length."""
        recorder = self.race.recorder
        self.play(seed, game, 1)
        log = records(state.Logged, recorder.logged)
        self.links.link(recorder.log, log)
        recorder.logged = 0
        self.play(seed, game, 1)
        return list(cast(Any, log).tolist())


def _set_rules(rules: state.Rules, options: RallyOptions) -> None:
    rules.cp_penalty, rules.dune_turns, rules.blue_turns = options.cp_penalty, options.dune_turns, options.blue_turns
    rules.chips, rules.chip_on_cp = options.chips, options.chip_on_cp
    rules.approach = options.single_die == "approach"
    rules.passing = options.overshoot == "pass"
    rules.free_overtaking = options.overtaking == "free"
    rules.cps_ahead_free = options.cps_ahead == "free"
    rules.after_round = options.stage_end == "after_round"
    rules.winner_last = options.start_order == "winner_last"
    rules.stop_at_entries = options.stop_at_entries
