"""Rallies from real places, in files with the traits that real files have."""

import json
from itertools import pairwise
from xml.sax.saxutils import escape

import networkx as nx
import numpy as np
import pytest
import shapely
import yaml
from track_files import checked, codes, run_forge

import forge
from forge.diagnostics import InputError
from forge.games.rally.designing.importing import import_rally
from forge.games.rally.track.summary import facts

NAMES = ["Alm", "Brücke", "Col du Lac", "Dorf & Hof", "No", "Furt 2"]
ALONG = np.linspace(0, 1, 2000)
# Shapes are in tenths of a degree of latitude. At 60° north, a degree of longitude is half as long.
HOOK = np.column_stack([ALONG + 0.25 * np.sin(5 * ALONG), 0.8 * ALONG**2 + 0.1 * np.sin(9 * ALONG)])
RING = np.column_stack([np.cos(2 * np.pi * ALONG), 0.5 * np.sin(2 * np.pi * ALONG)])
STOPS = HOOK[::399]


def degrees(shape, east=10):
    return (np.asarray(shape) * (0.2, 0.1) + (east + 180, 60)) % 360 - (180, 0)


def points(tag, shape, names=(), east=10):
    names = [f"<name>{escape(name)}</name>" for name in names] or [""] * len(shape)
    return "".join(
        f'<{tag} lat="{lat:.6f}" lon="{lon:.6f}"><ele>3</ele>{name}</{tag}>'
        for (lon, lat), name in zip(degrees(shape, east), names, strict=True)
    )


def trk(name, *segments, east=10):
    body = "".join(f"<trkseg>{points('trkpt', part, east=east) if len(part) else ''}</trkseg>" for part in segments)
    return f"<trk><name>{name}</name><extensions><v:x xmlns:v='urn:v'>1</v:x></extensions>{body}</trk>"


def gpx(body):
    return f'<?xml version="1.0"?><gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{body}</gpx>'


@pytest.fixture
def imported(tmp_path):
    def rally(name, content, **sizes):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        data = yaml.load(import_rally(path, "Stand-in", {"dots": 160} | sizes, 1), yaml.CSafeLoader)
        result = checked(data)
        assert codes(result) == []
        assert len(nx.node_link_graph(data)) == len(result.setup.board.nodes)
        return result.setup

    return rally


def unit(shape):
    shape = np.asarray(shape) - np.min(shape, axis=0)
    return shape / shape.max()


def straying(rally, shape):
    """How far the stages lie from a shape, or it from them, as a share of its size."""
    driven = [rally.board.pos[dot] for stage in rally.stages for dot in stage.route]
    return shapely.hausdorff_distance(shapely.MultiPoint(unit(driven)), shapely.MultiPoint(unit(shape)))


def labelled(rally):
    return {node.label: node.pos for node in rally.board.nodes.values() if node.label}


JOURNEYS = {
    "thousands of points": (trk("A", HOOK), HOOK),
    "empty tracks and segments": (trk("A", [], HOOK[:900], HOOK[1000:]) + trk("B") + trk("C", []), HOOK),
    "returning along itself": (trk("A", np.r_[HOOK, HOOK[::-1] + 0.001]), HOOK),
    "ending where it began": (trk("A", RING), RING),
    "several laps": (trk("A", np.tile(RING[::20], (5, 1))), RING),
    "a glitch of the receiver": (trk("A", np.insert(HOOK, 700, (90, 90), axis=0)), HOOK),
    "a waypoint far away": (points("wpt", [(-400, -200)], ["Factory"]) + trk("A", HOOK), HOOK),
    "across the date line": (trk("A", HOOK, east=179.9), HOOK),
}


@pytest.mark.parametrize("trait", JOURNEYS)
def test_the_stages_keep_a_journeys_shape_and_chips_have_a_way_round(trait, imported):
    body, shape = JOURNEYS[trait]
    rally = imported("drive.gpx", gpx(body))
    assert straying(rally, shape) < 0.1
    assert len(rally.board.dots) == pytest.approx(160, rel=0.25)
    blockades = [row["legal"] for stage in facts(rally)["stages"] for row in stage["blockades"]]
    assert sum(blockades) > 0.8 * len(blockades)


@pytest.mark.parametrize(
    "body",
    [
        f"<rte>{points('rtept', STOPS, NAMES)}</rte>",
        points("wpt", STOPS, NAMES),
        points("wpt", STOPS[::-1], NAMES[::-1]) + trk("", HOOK),
    ],
    ids=["a route", "only waypoints", "waypoints beside a track"],
)
def test_named_places_are_passed_in_their_order(body, imported):
    rally = imported("tour.gpx", gpx(body))
    passed = [rally.board.nodes[node].label for stage in rally.stages for node in stage.written.route]
    assert [name for name in dict.fromkeys(passed) if name] == NAMES


def test_waypoints_in_no_order_are_joined_to_their_neighbours(imported):
    spots = [(0, 0), (1, 1), (0, 1), (1, 0), (0, 0.5), (1, 0.5)]
    places = labelled(imported("spots.gpx", gpx(points("wpt", spots, NAMES))))
    assert unit([places[name] for name in NAMES]) == pytest.approx(unit(spots), abs=0.06)


def test_straight_roads_whose_dots_lie_exactly_in_line(imported):
    places = {"Köln": (7.1, 50.94), "Bonn": (7.1, 50.73), "Aachen": (6.96, 50.78)}
    graph = nx.path_graph(places)
    nx.set_node_attributes(graph, places, "pos")
    assert labelled(imported("towns.json", json.dumps(nx.node_link_data(graph)), dots=100)).keys() == places.keys()


def test_the_rally_and_its_stages_take_the_files_names(imported):
    days = trk("Day one", HOOK[:1200]) + trk("Day two", HOOK[1200:])
    rally = imported("tour.gpx", gpx(f"<metadata><name>Alps</name></metadata>{days}"), stages=2)
    assert (rally.name, rally.sections) == ("Alps", ["Day one", "Day two"])
    rally = imported("tour.gpx", gpx(trk("2020-12-18 07:24:29", HOOK)), stages=1)
    assert (rally.name, rally.sections) == ("Stand-in", ["SS1"])


def test_a_journey_is_scaled_to_the_stages_and_steps_asked_for(tmp_path):
    (path := tmp_path / "drive.gpx").write_text(gpx(trk("A", HOOK)))
    rally = checked(yaml.safe_load(import_rally(path, "A", {"stages": 2, "steps": 25}, 1))).setup
    assert [stage.length for stage in rally.stages] == pytest.approx([25, 25], abs=7)


SPOTS = np.array([(0, 0), (1, 0), (2, 0.2), (2, 1.5), (1, 1), (0, 1.2)])
STREETS = [*pairwise(range(6)), (5, 0), (1, 4)]


def network(place):
    graph = nx.Graph(STREETS, name="Valley")
    for node, name in enumerate(NAMES):
        graph.nodes[node].update(place(node, name))
    return graph


def graphml(graph):
    return "".join(nx.generate_graphml(graph))


def as_text(node, name):
    lon, lat = degrees(SPOTS[node])
    return {"x": str(lon), "y": str(lat), "name": name}


def osmnx():
    """Both directions of each street, a parallel street and a loop."""
    graph = nx.MultiDiGraph(network(as_text), crs="epsg:4326")
    bend = shapely.LineString(degrees([SPOTS[0], (0.5, -0.4), SPOTS[1]]))
    graph.add_edges_from([(0, 1, {"geometry": bend.wkt, "name": "['High St', 'Low St']"}), (2, 2)])
    return graphml(graph)


def yed():
    nodes = "".join(
        f'<node id="n{node}"><data key="d"><y:ShapeNode><y:Geometry x="{100 * x}" y="{-100 * y}"/>'
        f"<y:Shape type='oval'/><y:NodeLabel>{escape(NAMES[node])}</y:NodeLabel></y:ShapeNode></data></node>"
        for node, (x, y) in enumerate(SPOTS)
    )
    edges = "".join(f'<edge source="n{a}" target="n{b}"/>' for a, b in STREETS)
    spaces = 'xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml"'
    return f'<graphml {spaces}><key id="d" yfiles.type="nodegraphics"/><graph>{nodes}{edges}</graph></graphml>'


IN_DEGREES = nx.node_link_data(network(lambda n, name: {"pos": degrees(SPOTS[n]).tolist(), "name": name, "load": {}}))
BY_ID = nx.relabel_nodes(network(lambda n, _: {"pos": tuple(SPOTS[n].tolist())}), dict(enumerate(NAMES)))
NETWORKS = {
    "osmnx.graphml": osmnx(),
    "yed.graphml": yed(),
    "degrees.json": json.dumps(IN_DEGREES),
    "utf-16.json": json.dumps(IN_DEGREES, ensure_ascii=False).encode("utf-16"),
    "named-by-id.yaml": yaml.dump(nx.node_link_data(BY_ID, edges="links")),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_keeps_its_names_its_shape_and_its_streets(name, imported):
    rally = imported(name, NETWORKS[name])
    places = labelled(rally)
    assert places.keys() == set(NAMES)
    assert unit([places[name] for name in NAMES]) == pytest.approx(unit(SPOTS), abs=0.05)
    ids = {node.label: node.id for node in rally.board.nodes.values()}
    for a, b in STREETS:
        steps = nx.shortest_path_length(rally.board.dots, ids[NAMES[a]], ids[NAMES[b]])
        assert 13 * steps == pytest.approx(np.hypot(*np.subtract(places[NAMES[a]], places[NAMES[b]])), rel=0.2)


def test_a_dense_town_is_thinned_to_the_dots_asked_for(imported):
    town = nx.grid_2d_graph(40, 40)
    nx.set_node_attributes(town, {node: node for node in town}, "pos")
    rally = imported("town.json", json.dumps(nx.node_link_data(town)), stages=2, steps=25)
    assert len(rally.board.dots) == pytest.approx(160, rel=0.25)
    assert [stage.length for stage in rally.stages] == pytest.approx([25, 25], abs=6)
    assert not labelled(rally)


REFUSED = {
    "zeros.gpx": ("no-positions", gpx('<wpt lat="0" lon="0"><name>A</name></wpt>' * 3)),
    "bare.json": ("no-positions", json.dumps(nx.node_link_data(nx.path_graph(4)))),
    "bare.graphml": ("no-positions", graphml(nx.path_graph(4))),
    "one-spot.gpx": ("no-positions", gpx(points("wpt", [(1, 1)] * 2))),
    "off-earth.gpx": ("bad-position", gpx('<wpt lat="95" lon="nan"/>')),
    "words.json": ("bad-position", '{"nodes": [{"id": 1, "pos": "here"}]}'),
    "empty.gpx": ("unknown-format", ""),
    "other.kml": ("unknown-format", "<kml/>"),
    "other.json": ("unknown-format", '{"type": "FeatureCollection"}'),
    "cut.gpx": ("syntax", gpx(trk("A", STOPS))[:-30]),
    "cut.json": ("syntax", '{"nodes": ['),
    "swelling.gpx": ("xml-entities", '<!DOCTYPE gpx [<!ENTITY a "aaaa">]><gpx>&a;</gpx>'),
    "deep.gpx": ("too-deep", "<gpx>" + "<a>" * 40),
    "deep.json": ("too-deep", "[" * 100_000),
    "endless.json": ("too-many-values", json.dumps({"nodes": [0] * 1_000_001})),
    "keyless.graphml": ("bad-graphml", yed().replace('<key id="d"', '<key id="e"')),
    "large.gpx": ("file-too-large", " " * 20_000_001),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause_and_the_file(name, imported):
    code, content = REFUSED[name]
    with pytest.raises(InputError) as refusal:
        imported(name, content)
    (problem,) = refusal.value.diagnostics
    assert (problem.code, problem.place.file.endswith(name)) == (code, True)


def test_the_command_writes_a_track_that_builds_and_never_replaces_one_unasked(tmp_path):
    source, track = tmp_path / "drive.gpx", tmp_path / "drive.yaml"
    source.write_text(gpx(points("wpt", STOPS, [*NAMES[:5], "東京"]) + trk("Tour", HOOK)), "utf-8")
    run_forge("import", source, "-o", track, "--dots", 100)
    written = track.read_text("utf-8")
    assert "no Latin, Greek or Cyrillic letter: 1" in written
    run_forge("import", source, "-o", track, status=1)
    source.write_text(gpx(""))
    assert "no positions" in run_forge("import", source, "-o", track, "--force", status=1).stderr
    assert track.read_text("utf-8") == written
    forge.build(track, tmp_path / "out", games=200)
    assert (tmp_path / "out" / "drive" / "kit-paper.pdf").is_file()
