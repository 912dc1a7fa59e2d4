"""Seams keep clear of signs, junctions and names, and stay where they are when a stage is edited."""

import pytest
import yaml

import forge
from forge.checking import bundled_tracks
from forge.games.rally.printing.board.land import land_of
from forge.games.rally.printing.board.signposting import signposts
from forge.geometry import Box
from forge.kit.kit import Kit
from forge.kit.order import Order
from forge.kit.updates import compared


def kit_of(track, paper="a4"):
    return Kit(forge.validate(track).playable(), Order(paper))


def cut(poster, boxes):
    def crossed(box):
        return any(box.x < x < box.right for x in poster.xs) or any(box.y < y < box.bottom for y in poster.ys)

    return [box for box in boxes if crossed(box)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("track", ["prologue", "sahara"])
def test_no_seam_cuts_a_sign_or_a_name(track, paper):
    kit = kit_of(track, paper)
    rally, poster = kit.playable.setup, kit.drawn(["board"])["board"].poster
    land = land_of(rally, kit.press.style)
    assert poster.tiling.sheets == kit.press.style.paper.tiling(rally.layout.width, rally.layout.height).sheets > 1
    assert cut(poster, [post.box for post in signposts(land, rally.stages).values()]) == []
    assert cut(poster, [name.box for name in land.plan.names.values()]) == []
    junctions = [Box.about(rally.layout.pos[n], 7, 7) for n in rally.board.nodes if rally.board.is_junction(n)]
    assert cut(poster, junctions) == []


def test_a_cp_beside_a_seam_changes_at_most_two_sheets(tmp_path):
    def printed(track):
        (tmp_path / "own.yaml").write_text(yaml.safe_dump(track))
        kit = kit_of(tmp_path / "own.yaml")
        return kit, kit.inventory(kit.drawn(["board"]), whole=False)

    track = yaml.safe_load(bundled_tracks()["sahara"].read_bytes())
    kit, before = printed(track)
    pos, seams, stage = kit.playable.setup.layout.pos, before.parts["board"].seams, track["graph"]["stages"][0]
    free = [node for node in stage["route"][1:-1] if node not in stage["cps"] and stage["route"].count(node) == 1]
    nearest = min(free, key=lambda node: min(abs(pos[node][0] - x) for x in seams.xs))
    stage["cps"] = [node for node in stage["route"] if node in (*stage["cps"], nearest)]
    _, after = printed(track)
    assert after.parts["board"].seams == seams
    assert 1 <= len(compared(before, after).replaced) <= 2
