"""New stages for a board that exists."""

import json
from dataclasses import replace

import pytest
import yaml
from track_files import SALT_PAN, forge_json, run_forge, salt_pan

import forge
from forge.games.rally.designing import generate
from forge.games.rally.designing.suggest import suggest
from forge.playtest.running import play

QUICK = ("--games", 200, "--jobs", 1)


@pytest.fixture(scope="module")
def track(tmp_path_factory):
    path = tmp_path_factory.mktemp("suggest") / "track.yaml"
    path.write_text(generate("New", 1, {}))
    return path


def test_stages_are_new_ranked_and_begin_at_the_last_finish(track):
    stages = forge.load(track).graph["stages"]
    found = forge_json("suggest", track, *QUICK)["suggestions"]
    assert len({tuple(stage["route"]) for stage in stages + found}) == len(stages) + 3
    assert [stage["score"] for stage in found] == sorted((stage["score"] for stage in found), reverse=True)
    assert {stage["route"][0] for stage in found} == {stages[-1]["route"][-1]}
    assert found == forge_json("suggest", track, *QUICK)["suggestions"]


def test_the_figures_are_those_of_the_pasted_stage(track):
    (best,) = forge_json("suggest", track, "--count", 1, *QUICK)["suggestions"]
    graph = forge.load(track)
    own, new = graph.graph["stages"], yaml.safe_load(best["yaml"])
    for name, stages in {"rally_seat_gap_before": own, "rally_seat_gap": own + new, "seat_gap": new}.items():
        graph.graph["stages"] = stages
        rates = [seat["win_rate"] for seat in forge.simulate(graph, games=200)["seats"]]
        assert best[name] == pytest.approx(max(rates) - min(rates), abs=0.001)
    assert best["length"] == forge.validate(graph).setup.stages[0].length


def test_a_stage_ranks_by_the_whole_rallys_seats_and_not_by_its_own():
    playable = forge.validate("prologue").playable()
    best, *_, worst = suggest(playable.setup, 8, 1, None, None, lambda s: play(replace(playable, setup=s), 1000).sample)
    assert best.opener_wins + 0.2 < worst.opener_wins
    assert replace(best, seat_gap=1).score == best.score
    assert replace(best, rally_seat_gap=0.2).score < worst.score


def test_the_start_and_the_length_can_be_chosen(track):
    first = forge.load(track).graph["stages"][0]["route"]
    for flags, start in ((["--start", first[0]], first[0]), (["--stage", 1], first[-1])):
        (best,) = forge_json("suggest", track, "--count", 1, "--steps", 25, *flags, *QUICK)["suggestions"]
        assert (best["route"][0], best["length"]) == (start, pytest.approx(25, abs=6))


STYLES = {
    "indented": (SALT_PAN.read_text(), "  stages:\n"),
    "as networkx dumps it": (yaml.dump(salt_pan()), "  stages:\n"),
    "json": (json.dumps(salt_pan(), indent=2), '"stages": [\n'),
}


@pytest.mark.parametrize("style", STYLES)
def test_all_of_the_output_pastes_into_each_style_of_file(style, tmp_path):
    (text, opening), path = STYLES[style], tmp_path / "track.yaml"
    path.write_text(text)
    stages = run_forge("suggest", path, *QUICK).stdout
    path.write_text(text.replace(opening, opening + stages))
    names = [stage["name"] for stage in forge_json("validate", path, "--strict")["stages"]]
    assert len(set(names)) == 2 + stages.count("# Score") > 2


def test_a_board_without_a_way_round_has_no_stage_to_suggest(tmp_path):
    data = salt_pan()
    data["graph"]["stages"], data["edges"] = [{"route": ["camp", "gate", "fork"]}], data["edges"][:5]
    (path := tmp_path / "track.yaml").write_text(yaml.dump(data))
    assert forge_json("suggest", path, *QUICK, status=1)["diagnostics"][0]["code"] == "no-stage-found"


def test_an_unknown_start_and_another_game_are_wrong_usage():
    assert "Did you mean 'camp'?" in run_forge("suggest", SALT_PAN, "--start", "campp", status=2).stderr
    assert "nothing to suggest" in run_forge("suggest", "scrapyard", status=2).stderr
