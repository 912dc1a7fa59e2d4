"""Importing files of nearly 20 MB, and refusing a larger one.

Run: python benchmarks/importing.py
"""

import json
import math
import random
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from measuring import Targets, peak_of_command

FILLED = 19_900_000


def filled(head: str, entries: Iterator[str], tail: str) -> Iterator[str]:
    size = len(head) + len(tail)
    yield head
    for entry in entries:
        if (size := size + len(entry)) > FILLED:
            break
        yield entry
    yield tail


def drive(tag: str, turning: float, named: bool = False) -> Iterator[str]:
    """Points without times or heights, so that the file holds as many as it can."""
    rng, lon, lat, heading = random.Random(1), 5.0, 25.0, 0.0
    for number in count():
        heading += rng.gauss(0, turning)
        lon, lat = lon + math.cos(heading) / 1e4, lat + math.sin(heading) / 1e4
        end = f"><name>Well {number}</name></{tag}>" if named else "/>"
        yield f'<{tag} lat="{lat:.6f}" lon="{lon:.6f}"{end}\n'


def town(side: int) -> Iterator[tuple[int, float, float, list[int]]]:
    """Each junction of an uneven grid of streets, and the earlier ones that it is joined to."""
    rng = random.Random(1)
    for number in count():
        row, column = divmod(number, side)
        earlier = [other for other, there in ((number - 1, column), (number - side, row)) if there]
        lon, lat = 11 + (column + rng.random() / 2) / 1e3, 46 + (row + rng.random() / 2) / 1e3
        yield number, round(lon, 6), round(lat, 6), [other for other in earlier if rng.random() < 0.8]


def graphml() -> Iterator[str]:
    keys = "".join(f'<key id="{axis}" for="node" attr.name="{axis}" attr.type="string"/>' for axis in "xy")
    head = f'<graphml xmlns="http://graphml.graphdrawing.org/xmlns">{keys}<graph edgedefault="directed">'
    entries = (
        f'<node id="{node}"><data key="x">{x}</data><data key="y">{y}</data></node>\n'
        + "".join(f'<edge source="{node}" target="{other}"/>\n' for other in others)
        for node, x, y, others in town(370)
    )
    return filled(head, entries, "</graph></graphml>")


def node_link() -> Iterator[str]:
    nodes, edges, size = [], [], 0
    for node, x, y, others in town(440):
        texts = [json.dumps({"id": node, "pos": [x, y]}), *(json.dumps({"source": node, "target": o}) for o in others)]
        if (size := size + sum(len(text) + 1 for text in texts)) > FILLED:
            break
        nodes += texts[:1]
        edges += texts[1:]
    yield f'{{"nodes": [{",".join(nodes)}], "edges": [{",".join(edges)}]}}'


SOURCES = {
    "journey.gpx": filled("<gpx><trk><trkseg>", drive("trkpt", 0.004), "</trkseg></trk></gpx>"),
    "tangle.gpx": filled("<gpx><trk><trkseg>", drive("trkpt", 0.3), "</trkseg></trk></gpx>"),
    "waypoints.gpx": filled("<gpx>", drive("wpt", 0.3, named=True), "</gpx>"),
    "town.graphml": graphml(),
    "town.json": node_link(),
}


def measure(folder: Path, targets: Targets) -> None:
    track = folder / "track.yaml"
    for name, pieces in SOURCES.items():
        with (source := folder / name).open("w") as file:
            file.writelines(pieces)
        seconds, mib = peak_of_command("import", source, "-o", track, "--force")
        peak_of_command("validate", track, "--strict")
        targets.at_most(f"{name}, {source.stat().st_size / 1e6:.1f} MB: seconds", seconds, 30)
        targets.at_most(f"{name}: MiB", mib, 1024)
    with source.open("ab") as grown:
        grown.truncate(2_000_000_000)
    refusal = peak_of_command("import", source, "-o", track, "--force", status=1, most_mib=512)
    targets.at_most("seconds to refuse 2 GB, with memory capped at 512 MiB", refusal[0], 3)


if __name__ == "__main__":
    all_targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), all_targets)
    all_targets.exit()
