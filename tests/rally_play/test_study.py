"""The rally's share of the report: its figures are those of the games, and each finding has a cause."""

from collections import Counter

import pytest
from rally_webs import rally_on, salt_pan

from forge.draw.style import Style
from forge.engine.sample import Sample
from forge.games.rally import GAME

ALL_FUEL = dict.fromkeys(range(1, 30), "fuel")


def study(rally, bot="tactical", games=2000):
    bots = [bot] * rally.players
    simulator = GAME.play.simulator(rally, bots, True)
    batches = [simulator(1, first, games // 10).counts for first in range(1, games, games // 10)]
    return GAME.lab.study(rally, bots, Sample(batches), Style())


def codes(*arguments):
    return {finding.code for finding in study(*arguments).findings}


def totals(figures, games):
    return {dot: round(figure["value"] * games) for dot, figure in figures.items()}


@pytest.mark.parametrize("rules", [{}, {"dune_turns": 5000}], ids=["usual", "with stalls"])
def test_the_figures_are_the_replays_added_up(rules):
    rally = salt_pan(2, **rules)
    replays = [GAME.play.start(rally, ["eager"] * 2, 1, game).replay() for game in range(1, 61)]
    finished = [game for game in replays if not game["stalled"]]
    assert (len(finished) < 60) == bool(rules)
    for index, figures in enumerate(study(rally, "eager", 60).data["stages"]):
        turns = [turn for game in finished for turn in game["stages"][index]["turns"]]
        heat = {name: totals(dots, len(finished)) for name, dots in figures["heat"].items()}
        assert heat["waiting"] == Counter(turn["to"] for turn in turns if "waits" in turn or not turn["dice"])
        assert heat["jams"] == Counter(turn["jam"]["at"] for turn in turns if "jam" in turn)
        assert heat["chips"] == Counter(rally.stages[index].route[turn["chip"]] for turn in turns if turn["chip"])
        assert sum(heat["detours"].values()) == sum(turn.get("detour_steps", 0) for turn in turns)
        waits = totals({cp["dot"]: cp["waiting"] for cp in figures["cps"]}, len(finished))
        assert waits == Counter(turn["waits"]["for"] for turn in turns if "waits" in turn)
        missed = totals({hazard["dot"]: hazard["turns_lost"] for hazard in figures["hazards"]}, len(finished))
        assert Counter(missed) == Counter(turn["to"] for turn in turns if not turn["dice"])


def bypassed(side, more=(), cps="", hazards=None, **rules):
    roads = [("s", "a", 2), ("a", "b", 4), ("b", "f", 30, hazards or {}), ("a", "x", 1), ("x", "b", side - 1), *more]
    return rally_on(roads, [("sabf", cps)], 4, **rules)


def test_roads_never_driven():
    found = study(bypassed(20, [("b", "end", 40)]))
    assert found.data["roads_never_driven"] == found.data["stages"][0]["roads_never_driven"] == ["b~end"]
    assert "b – end (" in next(finding.text for finding in found.findings if finding.code == "idle-roads")
    assert study(bypassed(20), "plain").data["roads_never_driven"] == ["a~x", "x~b"]


@pytest.mark.parametrize(
    ("code", "faulty", "mended"),
    [
        ("procession", bypassed(20), bypassed(20, overtaking="free", chips=0)),
        ("few-chips", bypassed(2), bypassed(20)),
        ("dear-hazard", bypassed(2, hazards=ALL_FUEL, blue_turns=20), bypassed(2, hazards=ALL_FUEL, blue_turns=1)),
        ("cp-bottleneck", bypassed(2, cps="ab"), bypassed(2, cps="b", single_die="approach", overtaking="free")),
        ("cp-often-lost", bypassed(2, cps="b", overshoot="pass", overtaking="free"), bypassed(2, cps="b")),
        ("long-detours", bypassed(90, hazards=ALL_FUEL, blue_turns=40), bypassed(20)),
    ],
)
def test_a_finding_comes_with_its_cause_and_goes_with_it(code, faulty, mended):
    assert code in codes(faulty) - codes(mended)


def test_a_stage_far_longer_than_the_others():
    rally = rally_on([("a", "b", 10), ("b", "c", 60)], [("ab", ""), ("bc", "")])
    (long,) = (finding for finding in study(rally).findings if finding.code == "long-stage")
    assert long.text.startswith("2 takes")


def test_bots_that_lay_no_chips_say_nothing_of_the_chips():
    assert "few-chips" not in codes(bypassed(2), "plain")


def test_tuning_never_takes_away_the_chips_or_the_cp_penalty():
    dials = GAME.lab.dials(salt_pan())
    assert min(*dials["chips"], *dials["cp_penalty"]) == 1
    assert dials.keys() == type(salt_pan().rules).model_fields.keys()
