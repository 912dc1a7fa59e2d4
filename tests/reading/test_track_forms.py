"""One track, saved in every way that editors and networkx save it, gives one result."""

import json

import networkx as nx
import numpy as np
import pytest
import yaml
from track_files import OVAL, SALT_PAN, codes, salt_pan

import forge
from forge.checking import bundled_tracks

TEXT = SALT_PAN.read_text()


def result(path):
    found = forge.validate(path).as_json()
    return found["ok"], found["stages"], found["board"], sorted(d["code"] for d in found["diagnostics"])


def dumped_by_networkx(kind):
    graph = kind(nx.node_link_graph(salt_pan()))
    for node in graph:
        graph.nodes[node]["pos"] = tuple(graph.nodes[node]["pos"])
    return yaml.dump(nx.node_link_data(graph)).encode()


FORMS = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "old mac": TEXT.replace("\n", "\r").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "flow": yaml.dump(salt_pan(), default_flow_style=True).encode(),
    "block, sorted": yaml.dump(salt_pan(), default_flow_style=False).encode(),
    "json": json.dumps(salt_pan()).encode(),
    "json with tabs": json.dumps(salt_pan(), indent="\t").encode(),
    "json without spaces": json.dumps(salt_pan(), separators=(",", ":")).encode(),
    "links": TEXT.replace("edges:", "links:").encode(),
    "no flags": TEXT.replace("directed: true\nmultigraph: false\n", "").encode(),
    "keywords in capitals": TEXT.replace("dune", "Dune").replace("rally", "RALLY").encode(),
    "keys in capitals": TEXT.replace("graph:\n", "Graph:\n").replace("steps", "Steps").encode(),
    "document marks": f"# A title\n\n---\n{TEXT}...\n".encode(),
    "networkx": dumped_by_networkx(nx.DiGraph),
    "networkx multigraph": dumped_by_networkx(nx.MultiDiGraph),
    "anchors": TEXT.replace(
        "- {source: fork, target: depot, steps: 6}", "- &six {source: fork, target: depot, steps: 6}"
    )
    .replace("{source: gate, target: wreck, steps: 6}", "{<<: *six, source: gate, target: wreck}")
    .encode(),
    "nulls": TEXT.replace("{id: camp,", "{hazard: null, label: ~, id: camp,").encode(),
    "whole floats": TEXT.replace("steps: 4", "steps: 4.0").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_like_the_clean_file(form, tmp_path):
    assert FORMS[form] != TEXT.encode()
    path = tmp_path / "track.yaml"
    path.write_bytes(FORMS[form])
    assert result(path) == result(SALT_PAN)


@pytest.mark.parametrize("name", ["NO", "01", "1.10", "null", "1e3", "2026-01-02", "0x1F"])
def test_ids_stay_as_typed(name, tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT.replace("fork", name))
    assert forge.validate(path).as_json()["stages"][0]["roadbook"][2]["dot"] == name
    forge.save(forge.load(path), path)
    assert name in nx.node_link_graph(yaml.safe_load(path.read_text()))
    assert forge.validate(path).ok


def test_json_keeps_an_escaped_emoji_and_an_escaped_backslash(tmp_path):
    track = yaml.safe_load(SALT_PAN.read_bytes())
    track["graph"]["name"] = r"Salt 🐪 \ud83d\udc2a"
    (path := tmp_path / "track.json").write_text(json.dumps(track))
    assert forge.validate(path).setup.name == track["graph"]["name"]


def test_an_accent_is_one_letter_however_it_is_encoded(tmp_path):
    text = SALT_PAN.read_text().replace("id: ridge", "id: cre\u0302te").replace("ridge", "crête")
    (path := tmp_path / "track.yaml").write_bytes(text.encode())
    assert forge.validate(path).as_json(strict=True)["stages"][0]["cps"] == ["fork", "crête"]


def test_a_number_and_its_text_are_one_id(tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT.replace("id: fork", 'id: "7"').replace("fork", "7"))
    assert forge.validate(path).ok


@pytest.mark.parametrize("path", [SALT_PAN, OVAL, *bundled_tracks().values()], ids=lambda path: path.stem)
def test_load_and_save_keep_a_track(path, tmp_path):
    graph, copy = forge.load(path), tmp_path / path.name
    assert len(graph) == len(nx.node_link_graph(yaml.safe_load(path.read_bytes())))
    forge.save(graph, copy)
    assert nx.utils.graphs_equal(forge.load(copy), graph)
    assert nx.utils.graphs_equal(nx.node_link_graph(yaml.safe_load(copy.read_bytes())), graph)
    assert forge.validate(copy).setup.fingerprint == forge.validate(path).setup.fingerprint


def test_load_keeps_foreign_attributes_with_their_types(tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT.replace("steps: 4", "steps: 4, weight: 2.5, lit: [true, '3']"))
    assert forge.load(path).edges["camp", "gate"] == {"steps": 4, "weight": 2.5, "lit": [True, "3"]}


def grid_rally():
    graph = nx.grid_2d_graph(3, 3)
    nx.set_node_attributes(graph, {node: np.array(node, float) for node in graph}, "pos")
    nx.set_edge_attributes(graph, np.int64(4), "steps")
    stage = {"route": [(0, 0), (0, 1), (1, 1), (2, 1)], "cps": [(1, 1)], "notes": {(0, 1): "Right"}}
    graph.graph.update(game="rally", stages=[stage])
    return graph


def test_save_makes_numpy_values_and_tuple_ids_plain(tmp_path):
    path = tmp_path / "grid.yaml"
    forge.save(grid_rally(), path)
    data = yaml.safe_load(path.read_text())
    assert (data["directed"], data["multigraph"]) == (True, False)
    assert data["graph"]["stages"][0]["cps"] == ["1-1"]
    assert data["nodes"][1] == {"id": "0-1", "pos": [0, 1]}
    assert forge.validate(path).as_json()["stages"] == forge.validate(grid_rally()).as_json()["stages"]


def test_tuple_ids_dumped_by_yaml_are_read(tmp_path):
    graph = grid_rally()
    nx.set_node_attributes(graph, {node: list(node) for node in graph}, "pos")
    nx.set_edge_attributes(graph, 4, "steps")
    path = tmp_path / "grid.yaml"
    path.write_text(yaml.dump(nx.node_link_data(graph)))
    assert codes(forge.validate(path)) == []


def test_numpy_tags_point_to_save(tmp_path):
    path = tmp_path / "grid.yaml"
    path.write_text(yaml.dump(nx.node_link_data(grid_rally())))
    (problem,) = forge.validate(path).diagnostics
    assert problem.code == "numpy-tag"
    assert "forge.save" in problem.hint


def test_saving_an_undirected_graph_says_what_it_may_have_swapped(tmp_path):
    with pytest.warns(UserWarning, match="swap"):
        forge.save(forge.load(SALT_PAN).to_undirected(), tmp_path / "rally.yaml")
    with pytest.raises(forge.InputError):
        forge.save(forge.load(OVAL).to_undirected(), tmp_path / "smash.yaml")
    assert not (tmp_path / "smash.yaml").exists()


def test_load_refuses_to_drop_an_edge(tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT + "  - {source: camp, target: gate, steps: 9}\n")
    with pytest.raises(forge.InputError, match="two edges"):
        forge.load(path)


def test_a_deck_stays_found_when_its_track_is_saved_elsewhere(tmp_path):
    (tmp_path / "deck.csv").write_text("id,effect,amount,count\nfuel,speed,1,40\n")
    (tmp_path / "oval.yaml").write_text(OVAL.read_text().replace("pitstop_deck: []", "pitstop_deck: deck.csv"))
    moved = tmp_path / "other" / "oval.yaml"
    with pytest.warns(match="root="):
        forge.save(forge.load(tmp_path / "oval.yaml"), moved)
    assert "../deck.csv" in moved.read_text()
    assert forge.validate(moved, root=tmp_path).ok
