"""New tracks, and the designer's map."""

import io

import networkx as nx
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from smash_files import loop
from track_files import DATA, checked

from forge.checking import check
from forge.diagnostics import UsageError
from forge.draw.style import Style, load_words
from forge.export.pdf import figures_pdf
from forge.games.smash.designing import generate, preview
from forge.playtest.running import play

sizes = st.one_of(
    st.fixed_dictionaries({"tiles": st.integers(4, 16)}), st.fixed_dictionaries({"spaces": st.integers(8, 60)})
)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(0, 2**63), sizes)
def test_a_new_track_has_its_size_and_no_problem(seed, size):
    data = yaml.safe_load(generate("New: yard", seed, size))
    result = checked(data, players=8)
    assert (result.diagnostics, result.setup.name) == ((), "New: yard")
    assert nx.node_link_graph(data).is_directed()
    if "tiles" in size:
        assert len({tile for circuit in result.track.circuits for tile in circuit.tiles}) == size["tiles"]
    else:
        assert result.setup.circuit.main_length == size["spaces"]


@pytest.mark.parametrize("size", [{}, {"spaces": 28}])
def test_a_new_track_is_short_repeatable_and_worth_a_race(size):
    text = generate("New", 3, size)
    assert text == generate("New", 3, size) != generate("New", 4, size)
    assert len(text.splitlines()) < 130
    playable = checked(yaml.safe_load(text)).playable()
    (turns,) = play(playable, 100, jobs=1).sample.per_game("turns")
    assert playable.setup.circuit.shortcuts and 30 < turns.value / 2 < 120


@pytest.mark.parametrize("size", [{"tiles": 3}, {"spaces": 7}, {"spaces": 10**9}, {"tiles": 6, "spaces": 20}])
def test_sizes_out_of_range_are_wrong_usage(size):
    with pytest.raises(UsageError):
        generate("New", 1, size)


def pages(result, language="en"):
    figures = preview(result.setup, result.diagnostics, Style(load_words(language)))
    return [page.extract_text() for page in PdfReader(io.BytesIO(figures_pdf(list(figures)))).pages]


@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_the_preview_has_every_id_and_then_each_circuit(language):
    result = check("scrapyard")
    overview, *circuits = pages(result, language)
    assert all(node.id in overview for node in result.track.file.nodes)
    assert [page.splitlines()[0] for page in circuits] == [circuit.name for circuit in result.track.circuits]
    sprint = result.track.circuits[0]
    assert sprint.spaces[sprint.shortcuts[-1].rejoins].id in circuits[0]


@pytest.mark.parametrize("name", ["smash-loop", "smash-tiles"])
def test_a_faulty_track_is_drawn_with_its_problems(name):
    result = check(DATA / "faulty" / f"{name}.yaml")
    overview = pages(result)[0]
    assert all(found.code in overview for found in result.diagnostics)
    assert all(node.id in overview for node in result.track.file.nodes)


def test_a_faulty_value_is_numbered_at_its_space():
    data = loop([1, *[3] * 7], [])
    data["nodes"][2]["marks"] = ["pitt"]
    result = checked(data)
    assert [found.code for found in result.diagnostics] == ["bad-value"]
    # The pit stop's cost, the number on the map, and the number in the key.
    assert pages(result)[0].split().count("1") == 3


JUNK = [None, "", [], {}, 0, 1e9, "m1", True, [0, 0], [[1]], {"a": 1}]
changes = st.tuples(
    st.integers(0, 99), st.sampled_from(["id", "pos", "cost", "marks", "tile", "shortcut"]), st.sampled_from(JUNK)
)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(changes, max_size=3), st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=2))
def test_a_spoilt_loop_is_explained_and_drawn_or_still_closes(spoilt, turned):
    data = loop([1, *[3] * 7], [(1, [2], 5), (6, [2], None)], ramp=True)
    nodes, edges = data["nodes"], data["edges"]
    for edge, node in turned:
        edges[edge % len(edges)]["target"] = nodes[node % len(nodes)]["id"]
    for node, key, value in spoilt:
        nodes[node % len(nodes)][key] = value
    result = checked(data)
    assert all(found.hint for found in result.diagnostics)
    assert preview(result.setup, result.diagnostics, Style())
    if result.ok:
        spaces = result.setup.circuit.spaces
        assert len(spaces) == len(nodes)
        assert nx.is_strongly_connected(
            nx.DiGraph([(i, on) for i, s in enumerate(spaces) for on in (s.next, *s.branches)])
        )
