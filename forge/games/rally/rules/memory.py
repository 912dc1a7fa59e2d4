"""The memory of a game, set out for a rally."""

from typing import Any

from forge.engine.records import records
from forge.engine.tables import Memory
from forge.games.rally.rules.course import Course
from forge.games.rally.rules.state import LONGEST_MOVE, Finder, Ground, Label, Pending, Rules, Signpost, State, Step
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions

_SIGNPOSTS_A_STAGE = 1 << 15
_MOST_SIGNPOSTS = 1 << 20


def link_game(memory: Memory[Any], state: State, rally: Rally, course: Course) -> None:
    """All but the tables of the searches."""
    state.course, state.players = course.record, rally.players
    _set_options(state.rules, rally.rules)
    memory.own(state.ground, records(Ground, len(course.names)))
    memory.own(state.beyond, records(Step, LONGEST_MOVE + 1))
    for seat, driver in enumerate([*state.drivers[: rally.players], state.scout]):
        driver.seat = seat
        memory.own(driver.detour, records(Step, course.places + LONGEST_MOVE))


def link_searches(memory: Memory[Any], state: State, course: Course) -> None:
    signposts = min(_SIGNPOSTS_A_STAGE << (len(course.stages) - 1).bit_length(), _MOST_SIGNPOSTS)
    memory.link(state.signposts, records(Signpost, signposts))
    memory.link(state.finder, finders := records(Finder, 1))
    memory.link(finders[0].labels, records(Label, course.places))
    memory.link(finders[0].queue, records(Pending, 2 * (course.places + state.course.exits.length)))


def _set_options(rules: Rules, options: RallyOptions) -> None:
    rules.cp_penalty = options.cp_penalty
    rules.hazard_turns[:] = 0, options.dune_turns, options.blue_turns
    rules.chips, rules.chip_on_cp = options.chips, options.chip_on_cp
    rules.approach = options.single_die == "approach"
    rules.passing = options.overshoot == "pass"
    rules.free_overtaking = options.overtaking == "free"
    rules.cps_ahead_free = options.cps_ahead == "free"
    rules.after_round = options.stage_end == "after_round"
    rules.winner_last = options.start_order == "winner_last"
    rules.stop_at_entries = options.stop_at_entries
