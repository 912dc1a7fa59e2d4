"""The rule options that tuning may change."""

from collections.abc import Mapping, Sequence
from typing import Any

from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard


def dials(setup: Rally) -> Mapping[str, Sequence[Any]]:
    """Chips and the CP penalty are never taken away. An option that the board gives nothing to act on is left out."""
    hazards = set(setup.board.hazards.values())
    has_cps = any(stage.cps for stage in setup.stages)
    options: list[tuple[bool, str, Sequence[Any]]] = [
        (True, "overtaking", ("hazards", "free")),
        (True, "stage_end", ("at_once", "after_round")),
        (len(setup.stages) > 1, "start_order", ("winner_first", "winner_last")),
        (has_cps, "single_die", ("hit", "approach")),
        (has_cps, "overshoot", ("wait", "pass")),
        (has_cps, "cps_ahead", ("charged", "free")),
        (has_cps, "chip_on_cp", (True, False)),
        (True, "stop_at_entries", (False, True)),
        (True, "chips", (1, 2, 3)),
        (has_cps, "cp_penalty", (1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20)),
        (Hazard.DUNE in hazards, "dune_turns", range(7)),
        (bool(hazards - {Hazard.DUNE}), "blue_turns", range(7)),
    ]
    return {name: values for applies, name, values in options if applies}
