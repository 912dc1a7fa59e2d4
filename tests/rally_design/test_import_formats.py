"""Each format that can be imported, as its writers write it."""

import io
import json
import zipfile
from itertools import pairwise
from xml.sax.saxutils import escape

import networkx as nx
import numpy as np
import pytest
import shapely
import yaml
from pyproj import Transformer
from real_places import HOOK, NAMES, RING, STOPS, degrees, gpx, imported, points, straying, trk, unit

from forge.diagnostics import InputError

ROAD = HOOK[::40]
LAKE, WOODS = RING[::100] * 0.12 + (0.3, 0.45), RING[::100] * 0.15 + (0.85, -0.05)
RIVER = np.array([(0.3, 0.45), (0.5, 0.3), (1, 0.35)])


def coordinates(shape):
    return f"<coordinates>{' '.join(f'{x:.6f},{y:.6f},0' for x, y in degrees(shape))}</coordinates>"


def line(shape):
    return f"<LineString>{coordinates(shape)}</LineString>"


def polygon(shape):
    return f"<Polygon><outerBoundaryIs><LinearRing>{coordinates(shape)}</LinearRing></outerBoundaryIs></Polygon>"


def placemark(name, body):
    return f"<Placemark><name>{name}</name>{body}</Placemark>"


def kml(body, name="Home"):
    spaces = 'xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"'
    return f"<kml {spaces}><Document><name>{name}</name>{body}</Document></kml>"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def feature(kind, positions, **properties):
    geometry = {"type": kind, "coordinates": np.asarray(positions).tolist()}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def collection(*features, **more):
    return json.dumps({"type": "FeatureCollection", "name": "Home", "features": features} | more)


BLUE = '<Style id="blue"><PolyStyle><color>7fff8000</color></PolyStyle></Style>'
KML = kml(
    BLUE
    + placemark("Mill Creek Road", line(ROAD))
    + placemark("Mirror", f"<styleUrl>#blue</styleUrl>{polygon(LAKE)}")
    + f"<Folder><name>Woods</name>{placemark('Old Oaks', polygon(WOODS))}</Folder>"
    + placemark("Mill Creek", line(RIVER))
    + placemark("Car park", polygon(LAKE / 9))
    + placemark("Alm", f"<Point>{coordinates(ROAD[20:21])}</Point>")
)


def geojson(move=degrees, **more):
    return collection(
        feature("MultiLineString", [move(ROAD[:25]), move(ROAD[25:])], Name="Mill Creek Road"),
        feature("MultiPolygon", [[move(LAKE)]], name="Mirror", natural="water"),
        feature("Polygon", [move(WOODS)], name="Old Oaks", tags={"landuse": "forest"}),
        feature("LineString", move(RIVER), name="Mill Creek", waterway="stream"),
        feature("Polygon", [move(LAKE / 9)], name="Car park"),
        feature("Point", move(ROAD[20:21])[0], title="Alm"),
        **more,
    )


def mercator(shape):
    return np.transpose(Transformer.from_crs(4326, 3857, always_xy=True).transform(*degrees(shape).T))


MAPS = {
    "kml.xml": KML,
    "loose-commas.kml": KML.replace(",", ", "),
    "kmz.dat": zipped({"doc.kml": KML, "__MACOSX/._doc.kml": "\0\5", "files/pin.png": ""}),
    "linked.kmz": zipped({"doc.kml": kml("<NetworkLink/>"), "files/map.kml": KML}),
    "geojson.txt": geojson(),
    "mercator.geojson": geojson(mercator, crs={"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}}),
}


@pytest.mark.parametrize("name", MAPS)
def test_a_map_gives_its_stage_its_places_and_its_features_where_they_lie(name, tmp_path):
    found = imported(tmp_path, MAPS[name], name)
    (route,) = found.routes
    assert (found.rally.name, found.rally.sections, list(found.places)) == ("Home", ["Mill Creek Road"], ["Alm"])
    assert straying(route, ROAD) < 0.06
    assert found.said("left-out") == "Areas left out because their kind is unknown: 1 (Car park)."
    features = {(feature.kind, feature.label): np.array(feature.points) for feature in found.graph.features}
    true = {("lake", "Mirror"): LAKE, ("woods", "Old Oaks"): WOODS, ("river", "Mill Creek"): RIVER}
    assert features.keys() == true.keys()
    for key, shape in true.items():
        drawn = (features[key] - route[0]) / np.ptp(route[:, 1]) * np.ptp(ROAD[:, 1])
        assert shapely.MultiPoint(drawn).bounds == pytest.approx(shapely.MultiPoint(shape).bounds, abs=0.05)
    assert not shapely.contains_xy(
        shapely.Polygon(features["lake", "Mirror"]), list(found.rally.board.pos.values())
    ).any()


def test_a_lake_stays_beside_its_own_stage_when_the_land_shrinks(tmp_path):
    body = placemark("West", line(ROAD)) + placemark("East", line(ROAD + 9)) + placemark("Pond", polygon(LAKE + 9))
    found = imported(tmp_path, kml(body))
    west, east = (
        shapely.LineString(route).distance(shapely.Polygon(found.graph.features[0].outline)) for route in found.routes
    )
    assert east < west


def test_googles_track_is_a_stage_with_heights_and_an_overlay_is_named(tmp_path):
    track = "".join(f"<gx:coord>{x} {y} {2000 + 9 * at}</gx:coord>" for at, (x, y) in enumerate(degrees(ROAD)))
    body = placemark("River Ash", f"<gx:Track>{track}</gx:Track>") + "<GroundOverlay><name>Scan</name></GroundOverlay>"
    found = imported(tmp_path, kml(body, "export.kml"))
    assert (found.rally.name, found.graph.landscape, len(found.graph.elevations) > 10) == (
        "River Ash",
        "mountain",
        True,
    )
    assert "1 (Scan)" in found.said("left-out")


def test_an_area_alone_is_a_loop(tmp_path):
    assert straying(imported(tmp_path, kml(placemark("Loop", polygon(RING[::50])))).routes[0], RING) < 0.08


@pytest.mark.parametrize(
    ("declared", "saved"), [("ISO-8859-1", "utf-8-sig"), ("ISO-8859-1", "latin-1"), ("UTF-8", "utf-16")]
)
def test_a_byte_order_mark_wins_over_the_declared_encoding(declared, saved, tmp_path):
    text = gpx(trk("Über den Paß", ROAD)).replace("?>", f' encoding="{declared}"?>')
    assert imported(tmp_path, text.encode(saved), steps=20).rally.name == "Über den Paß"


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


def osmnx(crs="epsg:4326"):
    """Both directions of each street, a parallel street and a loop."""
    graph = nx.MultiDiGraph(network(as_text), crs=crs)
    bend = shapely.LineString(degrees([SPOTS[0], (0.5, -0.4), SPOTS[1]]))
    graph.add_edges_from([(0, 1, {"geometry": bend.wkt, "name": "['High St', 'Low St']"}), (2, 2)])
    return graphml(graph)


def projected(crs):
    """In metres of a UTM zone whose north is not true north."""
    to_metres = Transformer.from_crs(4326, 32635, always_xy=True).transform

    def place(node, name):
        lon, lat = degrees(SPOTS[node])
        return dict(zip("xy", map(str, to_metres(lon, lat)), strict=True), name=name, lon=str(lon), lat=str(lat))

    graph = nx.MultiDiGraph(network(place), crs=crs)
    for a, b, edge in graph.edges(data=True):
        edge["geometry"] = shapely.LineString([to_metres(*degrees(SPOTS[end])) for end in (a, b)]).wkt
    return graphml(graph)


def yed(kind="ShapeNode", bend=""):
    """Boxes of different sizes, in a group."""
    nodes = "".join(
        f'<node id="n{node}"><data key="d"><y:{kind}>'
        f'<y:Geometry x="{100 * x - 9 * node}" y="{-100 * y - 5 * node}" width="{18 * node}" height="{10 * node}"/>'
        f"<y:NodeLabel/><y:NodeLabel>{escape(NAMES[node])}</y:NodeLabel></y:{kind}></data></node>"
        for node, (x, y) in enumerate(SPOTS)
    )
    path = f'<data key="d"><y:PolyLineEdge><y:Path sx="0" sy="0">{bend}</y:Path></y:PolyLineEdge></data>'
    edges = "".join(f'<edge source="n{a}" target="n{b}">{path * (a == 0)}</edge>' for a, b in STREETS)
    group = f'<node id="g"><data key="d"><y:Geometry x="-90" y="-900"/></data><graph>{nodes}</graph></node>'
    spaces = 'xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml"'
    return f'<graphml {spaces}><key id="d" yfiles.type="nodegraphics"/><graph>{group}{edges}</graph></graphml>'


def streets():
    lines = [{"type": "LineString", "coordinates": degrees(SPOTS[list(ends)]).tolist()} for ends in STREETS]
    places = [feature("Point", degrees(spot), name=name) for spot, name in zip(SPOTS, NAMES, strict=True)]
    return collection(*places, *({"type": "Feature", "geometry": g, "properties": {"highway": "road"}} for g in lines))


IN_DEGREES = nx.node_link_data(network(lambda n, name: {"pos": degrees(SPOTS[n]).tolist(), "name": name, "load": {}}))
BY_ID = nx.relabel_nodes(network(lambda n, _: {"pos": tuple(SPOTS[n].tolist())}), dict(enumerate(NAMES)))
NETWORKS = {
    "osmnx.graphml": osmnx(),
    "osmnx-nad83.graphml": osmnx("EPSG:4269"),
    "osmnx-longlat.graphml": osmnx("+proj=longlat +ellps=WGS84 +datum=WGS84 +no_defs"),
    "osmnx-early.graphml": osmnx("{'init': 'epsg:4326'}"),
    "osmnx-utm.graphml": projected("EPSG:32635"),
    "osmnx-proj.graphml": projected("+proj=utm +zone=35 +ellps=WGS84 +datum=WGS84 +units=m +no_defs +type=crs"),
    "osmnx-dict.graphml": projected("{'datum': 'WGS84', 'proj': 'utm', 'zone': 35, 'units': 'm'}"),
    "yed.graphml": yed(),
    "yed-svg.graphml": yed("SVGNode"),
    "streets.geojson": streets(),
    "degrees.json": json.dumps(IN_DEGREES),
    "utf-16.json": json.dumps(IN_DEGREES, ensure_ascii=False).encode("utf-16"),
    "named-by-id.yaml": yaml.dump(nx.node_link_data(BY_ID, edges="links")),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_keeps_its_names_its_shape_and_its_streets(name, tmp_path):
    found = imported(tmp_path, NETWORKS[name], name, dots=160)
    rally, places = found.rally, found.places
    assert places.keys() == set(NAMES)
    assert unit([places[name] for name in NAMES]) == pytest.approx(unit(SPOTS), abs=0.05)
    ids = {node.label: node.id for node in rally.board.nodes.values()}
    for a, b in STREETS:
        steps = nx.shortest_path_length(rally.board.dots, ids[NAMES[a]], ids[NAMES[b]])
        assert 13 * steps == pytest.approx(np.hypot(*np.subtract(places[NAMES[a]], places[NAMES[b]])), rel=0.2)


def test_streets_that_are_saved_as_one_line_are_a_network(tmp_path):
    lines = degrees(np.array(nx.grid_2d_graph(4, 4).edges))
    found = imported(tmp_path, collection(feature("MultiLineString", lines)), dots=200)
    assert "network of roads" in found.said("read-as")


def test_a_bend_in_yed_is_kept(tmp_path):
    found = imported(tmp_path, yed(bend='<y:Point x="50" y="80"/>'), dots=160)
    west, east = (np.array(found.places[name]) for name in NAMES[:2])
    bend = west + (east - west)[0] * np.array([0.5, -0.8])
    assert min(np.hypot(*(bend - dot)) for dot in found.rally.board.pos.values()) < 20


def test_an_unknown_crs_is_named(tmp_path):
    assert "'Middle-earth' is unknown" in imported(tmp_path, projected("Middle-earth"), dots=100).said("read-as")


def test_straight_roads_whose_dots_lie_exactly_in_line(tmp_path):
    places = {"Köln": (7.1, 50.94), "Bonn": (7.1, 50.73), "Aachen": (6.96, 50.78)}
    graph = nx.path_graph(places)
    nx.set_node_attributes(graph, places, "pos")
    assert imported(tmp_path, json.dumps(nx.node_link_data(graph)), dots=100).places.keys() == places.keys()


def test_a_dense_town_is_thinned_to_the_dots_asked_for(tmp_path):
    town = nx.grid_2d_graph(40, 40)
    nx.set_node_attributes(town, {node: node for node in town}, "pos")
    found = imported(tmp_path, json.dumps(nx.node_link_data(town)), stages=2, steps=25, dots=160)
    assert len(found.rally.board.dots) == pytest.approx(160, rel=0.25)
    assert [stage.length for stage in found.rally.stages] == pytest.approx([25, 25], abs=6)
    assert not found.places
    assert "only the main ways" in found.said("left-out")


REFUSED = {
    "zeros.gpx": ("no-positions", gpx('<wpt lat="0" lon="0"><name>A</name></wpt>' * 3)),
    "bare.json": ("no-positions", json.dumps(nx.node_link_data(nx.path_graph(4)))),
    "bare.graphml": ("no-positions", graphml(nx.path_graph(4))),
    "one-spot.gpx": ("no-positions", gpx(points("wpt", [(1, 1)] * 2))),
    "off-earth.gpx": ("bad-position", gpx('<wpt lat="95" lon="9"/>')),
    "words.json": ("bad-position", '{"nodes": [{"id": 1, "pos": "here"}]}'),
    "empty.gpx": ("unknown-format", ""),
    "other.xml": ("unknown-format", "<svg/>"),
    "other.json": ("unknown-format", '{"type": "Topology"}'),
    "picture.png": ("unknown-format", b"\x89PNG\r\n\x1a\n\0"),
    "empty.kml": ("no-positions", "<kml/>"),
    "lake.kml": ("no-positions", kml(placemark("Lake", polygon(LAKE)))),
    "words.kml": ("bad-position", kml(placemark("A", "<Point><coordinates>here</coordinates></Point>"))),
    "swapped.geojson": ("bad-position", collection(feature("LineString", [(37, -122), (38, -122)]))),
    "flat.geojson": ("bad-geojson", collection(feature("LineString", [1, 2]))),
    "bare.geojson": ("bad-geojson", '{"type": "FeatureCollection"}'),
    "metres.graphml": ("bad-position", projected("epsg:4326")),
    "swelling.kmz": ("file-too-large", zipped({"doc.kml": KML + " " * 20_000_000})),
    "cut.kmz": ("syntax", zipped({"doc.kml": KML})[:-40]),
    "other.zip": ("unknown-format", zipped({"a.txt": ""})),
    "outside.gpx": ("xml-entities", '<!DOCTYPE gpx [<!ENTITY a SYSTEM "a.txt">]><gpx>&a;</gpx>'),
    "cut.gpx": ("syntax", gpx(trk("A", STOPS))[:-30]),
    "cut.json": ("syntax", '{"nodes": ['),
    "swelling.gpx": ("xml-entities", '<!DOCTYPE gpx [<!ENTITY a "aaaa">]><gpx>&a;</gpx>'),
    "deep.gpx": ("too-deep", "<gpx>" + "<a>" * 40 + "</a>" * 40 + "</gpx>"),
    "deep.json": ("too-deep", "[" * 100_000),
    "endless.json": ("too-many-values", json.dumps({"nodes": [0] * 1_000_001})),
    "keyless.graphml": ("bad-graphml", yed().replace('<key id="d"', '<key id="e"')),
    "large.gpx": ("file-too-large", " " * 20_000_001),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause_and_the_file(name, tmp_path):
    code, content = REFUSED[name]
    with pytest.raises(InputError) as refusal:
        imported(tmp_path, content, name)
    (problem,) = refusal.value.diagnostics
    assert (problem.code, problem.place.file.endswith(name)) == (code, True)
