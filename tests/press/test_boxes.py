"""Each box is folded up from the lines that are printed, and must close around what it is for."""

from collections import defaultdict
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
import shapely
from press_kits import all_kinds, build, deck, playable, texts
from track_files import OVAL, SALT_PAN, run_forge

from forge.draw.scene import Group
from forge.kit.box import FOLD_LINES
from forge.kit.kit import Kit
from forge.kit.order import Order
from forge.paper import CARD_HEIGHT, CARD_WIDTH
from forge.press.piece import Role


def lines(outline):
    strokes = []
    for kind, *point in outline:
        strokes += [[]] * (kind == "M")
        strokes[-1] = [*strokes[-1], point or strokes[-1][0]]
    return [shapely.LineString(stroke) for stroke in strokes]


def named(art, name):
    inner = (named(item, name) for item in art.items if isinstance(item, Group))
    return art if art.name == name else next(filter(None, inner), None)


def folded(piece):
    """Each panel's corners in space. The largest stays put, and each fold is a right angle, the same way."""
    folds = lines(named(piece.front, FOLD_LINES).items[0].items[0].outline)
    panels = list(shapely.polygonize([shapely.union_all([*lines(piece.cut), *folds], grid_size=1e-3)]).geoms)
    hinges = nx.Graph()
    for (a, first), (b, second) in combinations(enumerate(panels), 2):
        if (met := first.intersection(second)).length:
            assert shapely.union_all(folds).buffer(0.01).contains(met), "two panels are parted by a cut alone"
            hinges.add_edge(a, b, ends=np.reshape(met.bounds, (2, 2)))
    assert len(hinges) == len(panels) and nx.is_tree(hinges)
    root = max(hinges, key=lambda n: panels[n].area)
    poses = {root: np.eye(4)}
    for parent, child in nx.bfs_edges(hinges, root):
        start, end = hinges.edges[parent, child]["ends"]
        along = np.append(end - start, 0) / np.linalg.norm(end - start)
        out = np.cross(along, (0, 0, 1))
        out *= np.sign(out[:2] @ (np.array(panels[child].centroid.coords[0]) - start))
        turn = np.eye(4)
        turn[:3, :3] = np.outer(along, along) + np.outer((0, 0, 1), out) - np.outer(out, (0, 0, 1))
        turn[:3, 3] = (*start, 0) - turn[:3, :3] @ (*start, 0)
        poses[child] = poses[parent] @ turn
    flat = {n: np.array([(x, y, 0, 1) for x, y in panels[n].exterior.coords]) for n in poses}
    return [(flat[n] @ poses[n].T)[:, :3] for n in poses]


def walls(panels, size):
    """For each wall of a box with a corner at the origin, the layers on it, the largest first."""
    found = defaultdict(list)
    for corners in panels:
        [axis] = np.flatnonzero(np.ptp(corners, axis=0) < 0.01)
        far = corners[0, axis] > size[axis] / 2
        assert corners[0, axis] == pytest.approx(size[axis] * far, abs=0.01), "a panel lies on no wall"
        assert (corners > -0.01).all() and (corners < size + 0.01).all(), "a panel sticks out"
        found[int(axis), bool(far)].append(shapely.Polygon(np.delete(corners, axis, 1)))
    return {
        wall: sorted((layer.area / np.delete(size, wall[0]).prod() for layer in found[wall]), reverse=True)
        for wall in found
    }


def closed(piece):
    panels = folded(piece)
    corners = np.vstack(panels)
    size = np.ptp(corners, axis=0)
    return size, walls([panel - corners.min(axis=0) for panel in panels], size)


def boxes(cards, **order):
    part = deck(cards, role=Role.CARD)
    drawn = Kit(playable({**all_kinds(), "cards": part}), Order(**order)).drawn(["box"])["box"]
    return {piece.name: piece for piece in drawn.pieces}


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(("cards", "duplex", "each"), [(1, "long", 0.35), (54, "fold", 0.45), (250, "long", 0.35)])
def test_a_tuck_box_closes_around_its_deck(paper, cards, duplex, each):
    found = boxes(cards, paper=paper, duplex=duplex)
    for piece in (found["deck"], found["pieces"]):
        (width, height, depth), layers = closed(piece)
        assert (width, height) == pytest.approx((CARD_WIDTH + 2, CARD_HEIGHT + 2), abs=0.01)
        assert len(layers) == 6 and all(own[0] > 0.98 for own in layers.values())
        # Dust flaps at both ends, a second bottom, the tuck behind the front, and the glued seam.
        assert sorted(map(len, layers.values())) == [1, 1, 2, 2, 3, 4]
        needed = cards * each / piece.copies if piece is found["deck"] else 16
        assert needed < depth <= max(8.01, needed + 4.01)


@pytest.mark.parametrize(("paper", "sheet"), [("a4", 210), ("letter", 215.9), ("a3", 297)])
def test_the_sleeves_halves_close_around_the_papers(paper, sheet):
    front, back = (folded(piece) for name, piece in boxes(9, paper=paper).items() if name.startswith("sleeve"))
    width, height, _ = np.ptp(front[0], axis=0)
    size = np.array([width, height, np.vstack(front)[:, 2].max()])
    layers = walls([*front, *(panel * (-1, 1, -1) + size * (1, 0, 1) for panel in back)], size)
    assert sheet < width < sheet + 5
    assert all(own[0] == pytest.approx(1, abs=1e-3) for own in layers.values())
    # It is open at the top. The back takes two flaps, and the front one.
    assert {wall: len(own) for wall, own in layers.items()} == {
        (0, False): 1,
        (0, True): 1,
        (1, True): 1,
        (2, False): 2,
        (2, True): 3,
    }


def test_the_jobs_hold_the_boxes_only_if_asked(tmp_path):
    for box in (False, True):
        build(tmp_path, box=box)
        assert (tmp_path / "box.pdf").exists()
        assert ["Boxes" in " ".join(texts(tmp_path / f"kit-{job}.pdf")) for job in ("paper", "card")] == [box, box]


@pytest.mark.parametrize(("track", "inside"), [(OVAL, "cards"), (SALT_PAN, "Roadbook")])
def test_each_game_has_a_box_with_the_tracks_logo(tmp_path, track, inside):
    (tmp_path / "logo.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#0a6"/></svg>')
    own = tmp_path / "own.yaml"
    own.write_text(track.read_text("utf-8").replace("graph:\n", "graph:\n  logo: logo.svg\n", 1), "utf-8")
    run_forge("build", own, "--only", "box", "--no-playtest", "--players", 2, "-o", tmp_path)
    [pdf] = (tmp_path / "own").glob("*.pdf")
    assert inside in " ".join(texts(pdf)) and "For 2 players" in " ".join(texts(pdf))
    assert b"/Subtype /Image" in pdf.read_bytes()
    (tmp_path / "logo.svg").write_text("damaged")
    assert "bad-image" in run_forge("validate", own, status=1).stdout
