"""The files that `forge preview` leaves, and where it puts a faulty value."""

import math

import yaml
from scene_parts import named, walk
from track_files import checked, run_forge, salt_pan

from forge.draw.scene import Text
from forge.draw.style import Style
from forge.games.rally.designing import preview


def drawn(track, folder):
    (folder / "track.yaml").write_text(yaml.dump(track))
    run_forge("preview", folder / "track.yaml", "-o", folder, "--format", "svg")
    return sorted(path.name for path in (folder / "track").glob("*.svg"))


def test_the_page_of_a_removed_stage_goes(tmp_path):
    track = salt_pan()
    assert drawn(track, tmp_path) == ["preview-2.svg", "preview-3.svg", "preview.svg"]
    del track["graph"]["stages"][1]
    assert drawn(track, tmp_path) == ["preview-2.svg", "preview.svg"]


def test_a_faulty_value_is_numbered_at_its_node():
    track = salt_pan()
    track["nodes"][3]["hazzard"] = "dune"
    result = checked(track)
    overview = preview(result.setup, result.diagnostics, Style())[0]
    at = {item.text: (item.x, item.y) for item, _ in walk(named(overview.art, "labels")) if isinstance(item, Text)}
    assert min(result.setup.board.nodes, key=lambda node: math.dist(at[node], at["1"])) == "well"
