"""New rallies."""

import networkx as nx
import pytest
import shapely
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from track_files import checked, codes, run_forge

from forge.diagnostics import UsageError
from forge.games.rally.designing import generate
from forge.playtest.running import play


def rally_of(text):
    result = checked(yaml.load(text, yaml.CSafeLoader))
    assert codes(result) == []
    return result


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 2**63), st.integers(1, 4), st.integers(100, 250), st.integers(6, 40))
@example(seed=0, stages=50, dots=30, steps=6)
def test_a_new_rally_has_its_sizes_and_no_warning(seed, stages, dots, steps):
    rally = rally_of(generate("New", seed, {"stages": stages, "dots": dots, "steps": steps})).setup
    assert len({stage.name for stage in rally.stages}) == stages
    assert len(rally.board.dots) == pytest.approx(dots, rel=0.1)
    assert all(stage.length == pytest.approx(steps, rel=0.3, abs=8) for stage in rally.stages)


@pytest.mark.parametrize("seed", range(4))
def test_a_new_rally_is_worth_playing(seed):
    result = rally_of(generate("New", seed, {}))
    rally, facts = result.setup, result.as_json()
    assert "stage-jumps" not in codes(result, "note")
    assert shapely.MultiLineString(list(rally.board.lines.values())).is_simple
    assert facts["board"]["sheets"]["a4"] <= 6
    for stage, figures in zip(rally.stages, facts["stages"], strict=True):
        costs = [row["extra"] + 5 * len(row["lost_cps"]) for row in figures["blockades"] if row["legal"]]
        assert sum(cost >= 4 for cost in costs) >= 0.6 * stage.length
        assert len(stage.cps) >= 2
        assert sum(dot in rally.board.hazards for dot in stage.route) >= 3
    sample = play(result.playable(), 300, jobs=1).sample
    assert sample.total["stalled"] == 0
    assert min(rate.value for rate in sample.win_rates(4)) > 0


def test_the_file_is_short_repeatable_and_opens_in_networkx():
    text = generate("Dunes: no", 3, {})
    assert text == generate("Dunes: no", 3, {}) != generate("Dunes: no", 4, {})
    assert len(text.splitlines()) < 100
    graph = nx.node_link_graph(yaml.safe_load(text))
    assert (type(graph), graph.graph["name"]) == (nx.DiGraph, "Dunes: no")
    assert all("pos" in node for node in graph.nodes.values())


@pytest.mark.parametrize(
    "sizes", [{"stages": 0}, {"stages": 51}, {"dots": 29}, {"dots": 10**9}, {"steps": -1}, {"dots": 50, "steps": 40}]
)
def test_sizes_that_no_rally_has_are_wrong_usage(sizes):
    with pytest.raises(UsageError, match=f"--{next(iter(sizes))}"):
        generate("New", 1, sizes)


@pytest.mark.parametrize(("stem", "title"), [("col_du-lac", "Col Du Lac"), ("日本", "My Track")])
def test_the_title_is_the_files_name_if_that_can_be_printed(stem, title, tmp_path):
    run_forge("new", "smash", track := tmp_path / f"{stem}.yaml")
    assert yaml.safe_load(track.read_bytes())["graph"]["name"] == title


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("a.json", []),
        ("a.yaml", ["--tiles", 6]),
        ("a.yaml", ["--from", "scrapyard"]),
        ("a.yaml", ["--from", "sahara", "--stages", 2]),
    ],
)
def test_wrong_usage_writes_nothing(name, flags, tmp_path):
    run_forge("new", "rally", tmp_path / name, *flags, status=2)
    assert not list(tmp_path.iterdir())
