"""How fast forge prints, beside a bare reportlab loop: `python benchmarks/printing.py [GROUP]...`.

The groups are cards, board, landscapes and kits. Each job runs in a fresh process and is timed in CPU seconds
after its imports and after its track is checked. Loading fonts counts, on both sides.
The exit status is 1 if a target is missed.
"""

import gc
import importlib
import pkgutil
import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import networkx as nx
import yaml
from measuring import MIB, Targets
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from forge.checking import bundled_tracks, check
from forge.draw.fonts import Face
from forge.files import TRACKS
from forge.games.rally.track.schema import LANDSCAPES
from forge.geometry import toward
from forge.kit.order import Order
from forge.kit.printing import print_kit

RUNS = 3
VEHICLES = 8
EFFECTS = ("slow", "speed", "knock_back", "draw", "aim", "steal_boost")
WORDS = "When a rival drives past you, roll again and move back until the next turret or pit stop ends your turn"


class Measured(NamedTuple):
    seconds: float
    mebibytes: float
    megabytes: float
    """The size of the files."""


def cards(count):
    """No two have the same name or text."""
    dice, words = random.Random(count), WORDS.split()
    return [
        {
            "id": f"card{n}",
            "name": f"{dice.choice(words).title()} {n}",
            "effect": EFFECTS[n % len(EFFECTS)],
            "amount": 1 + n % 3,
            "text": f"{' '.join(dice.choices(words, k=18)).capitalize()} {n}.",
        }
        for n in range(count)
    ]


def bare_deck(folder, count):
    """A frame, a title, wrapped text and an icon for each card, nine to a sheet."""
    rows = cards(count)

    def draw():
        for face in (Face.REGULAR, Face.BOLD):
            if face not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(TTFont(face.value, face.file))
        canvas = Canvas(str(folder / "bare.pdf"), initialFontName=Face.REGULAR.value)
        for n, card in enumerate(rows):
            x, y = (10 + n % 3 * 63.5) * mm, (15 + n // 3 % 3 * 88.9) * mm
            canvas.setFillColorRGB(0.95, 0.9, 0.8)
            canvas.roundRect(x + 2 * mm, y + 2 * mm, 59.5 * mm, 84.9 * mm, 3 * mm, fill=1)
            canvas.setFillColorRGB(0.8, 0.2, 0.1)
            star = canvas.beginPath()
            for corner in range(10):
                across, up = toward((x + 31.75 * mm, y + 55 * mm), 36 * corner, (5 + corner % 2 * 7) * mm)
                (star.lineTo if corner else star.moveTo)(across, up)
            star.close()
            canvas.drawPath(star, fill=1)
            canvas.setFillColorRGB(0, 0, 0)
            canvas.setFont(Face.BOLD.value, 14)
            canvas.drawCentredString(x + 31.75 * mm, y + 77 * mm, card["name"])
            canvas.setFont(Face.REGULAR.value, 10)
            for number, line in enumerate(simpleSplit(card["text"], Face.REGULAR.value, 10, 52 * mm)):
                canvas.drawString(x + 6 * mm, y + 33 * mm - 12 * number, line)
            if n % 9 == 8:
                canvas.showPage()
        canvas.save()

    return draw


def forge_deck(folder, count):
    track = yaml.safe_load((TRACKS / "scrapyard.yaml").read_bytes())
    track["graph"] |= {"pitstop_deck": cards(count - VEHICLES), "breakdown_deck": []}
    return kit(folder, nx.node_link_graph(track), Order(only=("cards",), duplex="none"))


def second_deck(folder, deck):
    """90 cards, after 27 others in the same process."""
    deck(folder, 27)()
    return deck(folder, 90)


def lattice_of(columns, rows, steps=6, shaken=0.1):
    """A lattice of roads, with one stage along its edge."""
    dice, graph = random.Random(1), nx.DiGraph()
    graph.graph = {"game": "rally", "name": "Lattice", "stages": [{"route": [f"{n}-0" for n in range(columns)]}]}
    lattice = nx.grid_2d_graph(columns, rows)
    for x, y in lattice:
        graph.add_node(f"{x}-{y}", pos=[x + dice.uniform(-shaken, shaken), y + dice.uniform(-shaken, shaken)])
    graph.add_edges_from((f"{a}-{b}", f"{c}-{d}", {"steps": steps}) for (a, b), (c, d) in lattice.edges)
    return graph


def board(folder, columns, rows):
    return kit(folder, lattice_of(columns, rows), Order(only=("board",)))


def largest_kit(folder):
    """Of 19,345 dots, in the landscape with the most pictures."""
    return kit(folder, lattice_of(53, 53, 4, 0.03), Order(forms={"landscape": "forest"}))


def sahara_in(folder, landscape):
    return kit(folder, "sahara", Order(only=("board",), forms={"landscape": landscape}))


def dots(columns, rows):
    return columns * rows + 5 * (2 * columns * rows - columns - rows)


def kit(folder, track, order=None):
    playable = check(track).playable()
    package = playable.game.printing
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    return lambda: print_kit(playable, folder, order or Order())


def timed(prepare, *arguments):
    with TemporaryDirectory() as folder:
        job = prepare(Path(folder), *arguments)
        gc.collect()  # or the job would pay for a collection that the imports brought on
        start = time.process_time()
        job()
        seconds = time.process_time() - start
        size = sum(path.stat().st_size for path in Path(folder).iterdir())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (MIB if sys.platform == "darwin" else 1024)
    return Measured(seconds, peak, size / 1e6)


def measure(label, *job):
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        best = min(pool.submit(timed, *job).result() for _ in range(RUNS))
    print(f"{label:34}{best.seconds:7.2f} s{best.mebibytes:7.0f} MiB{best.megabytes:8.2f} MB")
    return best


def decks(targets):
    ours = {}
    for count in (90, 900):
        bare = measure(f"{count} cards, bare reportlab", bare_deck, count)
        ours[count] = measure(f"{count} cards, forge", forge_deck, count)
        targets.at_most("times the bare loop", ours[count].seconds / bare.seconds, 3)
        targets.at_most("MiB", ours[count].mebibytes, 150)
    targets.at_most("times as long for ten times the cards", ours[900].seconds / ours[90].seconds, 10)
    bare = measure("90 more cards, bare reportlab", second_deck, bare_deck)
    again = measure("90 more cards, forge", second_deck, forge_deck)
    print(f"  times the bare loop, with fonts loaded on both sides: {again.seconds / bare.seconds:.2f}")


def boards(targets):
    small, large = (measure(f"board of {dots(*size)} dots", board, *size) for size in ((9, 7), (28, 21)))
    targets.at_most("times as long for ten times the dots", large.seconds / small.seconds, 12)
    targets.at_most("MiB", measure("the whole kit of 19,345 dots", largest_kit).mebibytes, 700)


def landscapes(targets):
    seconds = [measure(f"sahara's board, {name}", sahara_in, name).seconds for name in LANDSCAPES]
    targets.at_most("times as long as in the desert", max(seconds) / seconds[0], 1.25)


def kits(targets):
    for name in bundled_tracks():
        targets.at_most("MB", measure(f"{name}, the whole kit", kit, name).megabytes, 10)


if __name__ == "__main__":
    groups, results = {"cards": decks, "board": boards, "landscapes": landscapes, "kits": kits}, Targets()
    for group in sys.argv[1:] or groups:
        groups[group](results)
    results.exit()
