import math
from functools import cache

import networkx as nx
import numpy as np
import pypdfium2
import pytest
import shapely
from odd_boards import ODD, crossing, hub, ladder, lattice, rally_of, tiny
from scene_parts import footprint, footprints, named, overlaps, texts, walk

import forge
from forge.draw.bounds import holds, text_box
from forge.draw.scene import Figure, Group, Text, placed
from forge.draw.style import Style, load_words
from forge.export.pdf import figures_pdf
from forge.games.rally.printing.board import board_part
from forge.games.rally.printing.board.banner import banner
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.pictures import picture
from forge.games.rally.printing.board.roads import overpasses
from forge.games.rally.printing.markers import markers_part
from forge.games.rally.track.layout import DOT_MM
from forge.games.rally.track.schema import LANDMARKS
from forge.geometry import Box, angle_between, paper_bearing
from forge.paper import BLEED

BOARDS = ["prologue", "sahara", *ODD]
ROOMY = [name for name in BOARDS if name not in ("dense", "smallest")]


@cache
def drawn(name):
    rally = rally_of(ODD[name]() if name in ODD else name)
    return rally, art_of(rally)


def art_of(rally, style=None):
    return board_part(rally, style or Style()).content[0].front


def pdf_of(art, layout):
    return figures_pdf([Figure(art, layout.width, layout.height)])


def without_signs(rally):
    bare, signs = art_of(rally).items
    assert signs.name == "stage-signs"
    return pdf_of(bare, rally.layout)


def pixels(art, width, height):
    """Red, green and blue at each square millimetre."""
    page = pypdfium2.PdfDocument(figures_pdf([Figure(art, width, height)]))[0]
    return np.asarray(page.render(scale=25.4 / 72).to_pil().convert("RGB")).astype(int)


@pytest.mark.parametrize("name", BOARDS)
def test_nothing_covers_a_dot_or_a_label(name):
    rally, art = drawn(name)
    dots = [shapely.Point(point).buffer(DOT_MM / 2) for point in rally.layout.pos.values()]
    layers = ("place-names", "region-names", "landmarks", "plates")
    labels = [shape for layer in layers for shape in footprints(art, layer)]
    rose = footprint(named(art, "compass"))
    if land_of(rally, Style()).compass:
        labels.append(rose.centroid.buffer(rose.length / 8 - 0.5))
    lettered = footprints(art, "place-names") + footprints(art, "region-names") + footprints(art, "landmarks")
    assert len(named(art, "dots").items) == len(dots)
    assert overlaps(labels, dots) == []
    assert overlaps(labels, labels) == []
    assert overlaps(footprints(art, "scenery"), dots + lettered) == []


@pytest.mark.parametrize("name", ROOMY)
def test_names_scenery_and_signs_keep_off_the_roads(name):
    rally, art = drawn(name)
    roads = [shapely.LineString(line).buffer(1.5) for line in rally.layout.lines.values()]
    things = [
        shape for layer in ("place-names", "region-names", "scenery", "plates") for shape in footprints(art, layer)
    ]
    assert overlaps(things, roads) == []


@pytest.mark.parametrize("name", ROOMY)
def test_every_name_landmark_and_sign_is_printed(name):
    rally, art = drawn(name)
    nodes = rally.board.nodes.values()
    names = [" ".join(texts(item)) for item in named(art, "place-names").items]
    assert sorted(names) == sorted(node.label for node in nodes if node.label)
    assert len(named(art, "landmarks").items) == sum(bool(node.landmark) for node in nodes)
    assert [texts(plate) for plate in named(art, "plates").items] == [
        [f"Stage {stage.number}", title]
        for stage in rally.stages
        for title in ("START", *(f"CP {number + 1}" for number in range(len(stage.cps))), "FINISH")
    ]
    assert rally.layout.fingerprint in " ".join(texts(named(art, "panel")))


@pytest.mark.parametrize("name", ROOMY)
def test_type_is_legible_and_inside_the_trim(name):
    rally, art = drawn(name)
    safe = shapely.box(BLEED, BLEED, rally.layout.width - BLEED, rally.layout.height - BLEED)
    for item, matrix in walk(art):
        if isinstance(item, Text):
            assert item.size * math.hypot(*matrix[:2]) > 7.9, item.text
            assert safe.contains(footprint(Group((item,), matrix))), item.text


def test_what_finds_no_room_is_owned_up_to():
    rally, art = drawn("dense")
    lost = len(rally.board.nodes) - min(len(named(art, layer).items) for layer in ("place-names", "landmarks"))
    listed = len(land_of(rally, Style()).plan.unplaced)
    assert listed >= lost > 0
    assert f"{listed} places found no room" in board_part(rally, Style()).advice
    assert {"CP 1", "CP 2"} <= set(texts(named(art, "inscribed")))
    assert markers_part(rally, Style()).in_kit


@pytest.mark.parametrize("name", ["sahara", "tight", "hub"])
def test_a_landmark_stands_between_the_same_roads_as_in_its_tulip(name):
    rally, art = drawn(name)
    board = rally.board
    marked = sorted(node for node in board.nodes if board.nodes[node].landmark)
    for node, shape in zip(marked, footprints(art, "landmarks"), strict=True):
        (x, y), true = rally.layout.pos[node], board.landmark_bearing(node)
        off = angle_between(paper_bearing((x, y), shape.centroid.coords[0]), true)
        assert off < min(90, *(angle_between(board.bearing(node, dot), true) for dot in board.dots[node])) / 2


def test_each_landmark_has_a_picture_of_its_own():
    theme = Style().theme
    drawings = {pdf_of(picture(name, theme).art, rally_of(tiny()).layout) for name in (*LANDMARKS, "marker")}
    assert len(drawings) == len(LANDMARKS) + 1


def test_a_landmark_without_a_picture_gets_a_marker():
    track = tiny()
    track.nodes["a"]["landmark"] = "windmill"
    assert len(named(art_of(rally_of(track)), "landmarks").items) == 1


def test_adding_a_stage_moves_nothing():
    before, after = rally_of(hub(stages=2)), rally_of(hub(stages=7))
    assert without_signs(before) == without_signs(after)
    old, new = (footprints(art_of(rally), "plates") for rally in (before, after))
    assert new[: len(old)] == old


def test_the_board_does_not_give_the_route_away():
    boards = []
    for route in (["t0", "t1", "t2", "b2"], ["t0", "b0", "b1", "t1", "t2", "b2"]):
        track = ladder(rungs=3)
        track.graph["stages"] = [{"route": route, "cps": ["t1"]}]
        rally = rally_of(track)
        boards.append(pdf_of(art_of(rally), rally.layout))
    assert boards[0] == boards[1]


def test_the_order_of_the_file_changes_no_byte():
    track = forge.load("prologue")
    shuffled = nx.DiGraph(**track.graph)
    shuffled.add_nodes_from(list(track.nodes.items())[::-1])
    shuffled.add_edges_from(list(track.edges(data=True))[::-1])
    first, second = (pdf_of(art_of(rally), rally.layout) for rally in (rally_of(track), rally_of(shuffled)))
    assert first == second


def test_one_stage_is_played_on_the_same_board():
    whole, part = rally_of("prologue"), rally_of("prologue", section="2")
    assert pdf_of(art_of(whole), whole.layout) == pdf_of(art_of(part), part.layout)


@pytest.mark.parametrize("language", ["de", "it"])
def test_the_language_moves_no_scenery(language):
    rally, english = drawn("tight")
    translated = art_of(rally, Style(load_words(language)))
    assert texts(translated) != texts(english)
    for layer in ("scenery", "place-names", "landmarks"):
        assert footprints(translated, layer) == footprints(english, layer)


def test_a_place_is_lettered_as_the_roadbook_translates_it():
    art = art_of(rally_of("prologue"), Style(load_words("de")))
    names = [" ".join(texts(item)) for item in named(art, "place-names").items]
    assert "Biwak" in names
    assert "Bivouac" not in names


def test_roads_that_cross_without_a_junction_get_an_overpass():
    layout = rally_of(crossing()).layout
    found = {bridge.upper.name: bridge for bridge in overpasses(layout)}
    assert len(named(drawn("crossing")[1], "overpasses").items) == 2
    assert set(found) == {"a~c", "b~e"}, "tarmac goes over the track, and the loop over itself"
    assert found["a~c"].at == pytest.approx(np.mean([layout.pos["a"], layout.pos["c"]], axis=0))


def test_junctions_are_no_overpasses():
    assert overpasses(rally_of(lattice(3, 3)).layout) == []


def test_dunes_lie_in_sand():
    rally, art = drawn("thin")
    picture, sand = pixels(art, rally.layout.width, rally.layout.height), bytes.fromhex("f5cb7e")
    for dot in rally.board.hazards:
        x, y = map(round, rally.layout.pos[dot])
        assert (np.abs(picture[y - 12 : y + 12, x - 12 : x + 12] - list(sand)).max(axis=2) < 4).sum() > 10


def test_the_background_runs_past_the_trim():
    rally, art = drawn("tiny")
    picture = pixels(placed(art, 3, 3), rally.layout.width + 6, rally.layout.height + 6)
    for edge in (picture[0, :-1], picture[-2, :-1], picture[:-1, 0], picture[:-1, -2]):
        assert edge.max() < 128


def test_the_grid_names_the_square_under_the_frames_letters():
    rally, art = drawn("sahara")
    frame = [item for item in art.items[0].items[1].items if isinstance(item, Text)]
    for dot, (x, y) in rally.layout.pos.items():
        letter = min((text for text in frame if text.text.isalpha()), key=lambda text: abs(text.x - x))
        number = min((text for text in frame if text.text.isdigit()), key=lambda text: abs(text.y - 0.974 - y))
        assert grid_square(rally.layout, dot) == letter.text + number.text


def test_the_compass_is_marked_clockwise_from_north():
    rose = named(drawn("sahara")[1], "compass")
    x, y = footprint(rose).centroid.coords[0]
    marks = {item.text: matrix[4:] for item, matrix in walk(rose) if isinstance(item, Text) and item.text.isdigit()}
    assert {str(angle) for angle in range(0, 360, 30)} <= set(marks)
    for figure, (across, down) in marks.items():
        assert angle_between(paper_bearing((x, y), (across, down)), int(figure)) < 1


@pytest.mark.parametrize("series", ["", "Rallye-Raid quer durch die große weite Wüste und wieder zurück"])
def test_a_users_word_for_the_game_may_be_empty_or_long(tmp_path, series):
    (tmp_path / "own.yaml").write_text(f'rally_board: {{series: "{series}"}}', "utf-8")
    box = Box(0, 0, 100, 30)
    art = banner(box, "Name", Style(load_words(str(tmp_path / "own.yaml"))))
    [line] = (item for item, _ in walk(art) if isinstance(item, Text) and item.text == series.upper())
    assert line.spacing > -1e-9
    assert holds(box, text_box(line))
