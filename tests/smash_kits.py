"""Odd Smash tracks to print, and ways to read a printed kit back."""

import math

import networkx as nx
import pypdfium2

from forge.checking import check
from forge.draw.scene import Group, Text
from forge.game import Choice
from forge.kit.order import Order
from forge.kit.printing import print_kit

MARKS = {3: ["accelerator"], 5: ["no_turbo", "turret"], 7: ["pit", "accelerator", "no_turbo", "turret"]}


def loop(spaces=12, stretch=1.5, wobble=0.0, dead_end=False, **graph):
    track = nx.DiGraph(**{"game": "smash", "name": "Loop", "start": "s0", **graph})
    for index in range(spaces):
        angle = math.tau * index / spaces
        radius = 100 * (1 + wobble * math.sin(5 * angle))
        pos = [stretch * radius * math.cos(angle), radius * math.sin(angle)]
        marks = MARKS.get(index, []) if index % 9 else ["pit"]
        track.add_node(f"s{index}", pos=pos, cost=(1, 2, 1, 3, 6, 1, 2)[index % 7], marks=marks)
        track.add_edge(f"s{index}", f"s{(index + 1) % spaces}")
    if dead_end:
        x, y = track.nodes["s2"]["pos"]
        track.add_node("cut", pos=[x * 0.4, y * 0.4], cost=2, shortcut=True)
        track.add_edge("s2", "cut")
    return track


def playable(track="scrapyard", **choice):
    return check(track, Choice(**choice)).playable()


def printed(track, folder, part, lang="en", paper="a4", **choice):
    """The text of each page of one part."""
    print_kit(playable(track, **choice), folder, Order(only=(part,), lang=lang, paper=paper))
    return page_texts(folder / f"{part}.pdf")


def page_texts(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def everything(item):
    yield item
    if isinstance(item, Group):
        for child in item.items:
            yield from everything(child)


def words_on(art):
    return " ".join(" ".join(item.text for item in everything(art) if isinstance(item, Text)).split())
