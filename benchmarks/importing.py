"""Importing files of nearly 20 MB, and refusing a larger one. Mending is timed apart.

Run: python benchmarks/importing.py
"""

import json
import math
import random
import re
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


def nine_stages() -> Iterator[str]:
    """Of 20 km each, spread over 130."""
    rng = random.Random(1)
    yield "<gpx>"
    for stage in range(1, 10):
        lon, lat, heading = rng.uniform(5.4, 7), rng.uniform(43.7, 44.9), rng.uniform(0, math.tau)
        yield f"<rte><name>SS {stage}</name>"
        for _ in range(400):
            heading += rng.gauss(0, 0.12)
            lon, lat = lon + math.cos(heading) / 1600, lat + math.sin(heading) / 2220
            yield f'<rtept lat="{lat:.6f}" lon="{lon:.6f}"/>'
        yield "</rte>"
    yield "</gpx>"


def one_line(head: str, form: str, tail: str) -> Iterator[str]:
    points = (form.format(*re.findall(r"[-\d.]+", point)[::-1]) for point in drive("", 0.004))
    return filled(head, points, tail)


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
    "journey.kml": one_line(
        "<kml><Placemark><LineString><coordinates>", "{},{} ", "</coordinates></LineString></Placemark></kml>"
    ),
    "journey.geojson": one_line('{"type": "LineString", "coordinates": [[5,25]', ",[{},{}]", "]}"),
    "town.graphml": graphml(),
    "town.json": node_link(),
}


def measure(folder: Path, targets: Targets) -> None:
    track = folder / "track.yaml"
    for name, pieces in SOURCES.items():
        with (source := folder / name).open("w") as file:
            file.writelines(pieces)
        seconds, mib = peak_of_command("import", source, "-o", track, "--force", "--no-mend")
        peak_of_command("validate", track, "--strict")
        targets.at_most(f"{name}, {source.stat().st_size / 1e6:.1f} MB: seconds", seconds, 30)
        targets.at_most(f"{name}: MiB", mib, 1024)
    (rally := folder / "rally.gpx").write_text("".join(nine_stages()))
    for drawn in (folder / "journey.gpx", rally):
        alone = peak_of_command("import", drawn, "-o", track, "--force", "--no-mend")[0]
        mended = peak_of_command("import", drawn, "-o", track, "--force")[0]
        targets.at_most(f"{drawn.name}, not mended: seconds", alone, 30)
        targets.at_most(f"{drawn.name}: seconds more for mending", mended - alone, 120)
    with source.open("ab") as grown:
        grown.truncate(2_000_000_000)
    refusal = peak_of_command("import", source, "-o", track, "--force", status=1, most_mib=512)
    targets.at_most("seconds to refuse 2 GB, with memory capped at 512 MiB", refusal[0], 3)


if __name__ == "__main__":
    all_targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), all_targets)
    all_targets.exit()
