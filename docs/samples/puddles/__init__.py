"""Puddles, a small race with one die: a whole game in one folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import combinations
from math import dist
from random import Random

import networkx as nx
from pydantic import Field

from forge.diagnostics import Diagnostic, error
from forge.draw.fonts import Face
from forge.draw.scene import Item, Path, Text, group
from forge.draw.shapes import arrowhead, circle, line, rect
from forge.draw.style import Style
from forge.draw.typeset import Rich, Type, centred_text
from forge.game import Json, TablePlan
from forge.geometry import Box, Point, paper_bearing, toward
from forge.paper import BLEED
from forge.plain.game import PlainGame, PlainSetup
from forge.plain.printing import PlainPrinting
from forge.plain.turns import Bot, PlainPlay, Turns
from forge.press.document import Bullets, Document, Heading
from forge.press.piece import Layout, Part, Piece, Role, Stock
from forge.reading.values import Text as Name
from forge.track.schema import Edge, Graph, Node, Options, TrackFile

START, NEST = "start", "nest"
BOARD, RADIUS = Box(0, 0, 250, 180), 8

# The track.


class Rules(Options):
    soak: int = Field(default=1, ge=0, le=5)
    """The turns missed in a puddle."""
    bump: bool = True
    """Whether a duck that is landed on goes to where the mover came from."""


class Stone(Node):
    puddle: bool = False
    """A duck that lands here misses turns."""


class PuddlesGraph(Graph):
    rules: Rules = Field(default_factory=Rules)
    variants: dict[Name, Rules] = Field(default_factory=dict)


class PuddlesFile(TrackFile):
    """A Puddles track: stones and arrows, from the stone `start` to the stone `nest`."""

    graph: PuddlesGraph
    nodes: list[Stone] = Field(max_length=150)
    edges: list[Edge]


@lru_cache(maxsize=4)
def steps_home(setup: PlainSetup) -> dict[str, int]:
    return dict(nx.single_target_shortest_path_length(setup.graph, NEST))


def is_puddle(setup: PlainSetup, stone: str) -> bool:
    return bool(setup.graph.nodes[stone]["entry"].puddle)


def on_paper(setup: PlainSetup) -> dict[str, Point]:
    """The positions, stretched over the board below its title."""
    xs, ys = zip(*(stone.pos for stone in setup.file.nodes), strict=True)
    across, down = 214 / (max(xs) - min(xs) or 1), 124 / (max(ys) - min(ys) or 1)
    return {s.id: (18 + (s.pos[0] - min(xs)) * across, 38 + (max(ys) - s.pos[1]) * down) for s in setup.file.nodes}


# The rules, and bots that see only a view.


def careful(view: Json, choices: list[Json], _: Random) -> Json:
    """A missed turn costs about a roll, and a rival loses as much as the mover gains."""
    rivals = [duck for duck in view["ducks"] if duck["seat"] != view["seat"]]
    return min(
        choices, key=lambda hop: hop["left"] + 3.5 * hop["misses"] - view["roll"] * hop["bumps"] / len(rivals or [0])
    )


BOTS: Mapping[str, Bot] = {
    "random": lambda view, choices, chance: chance.choice(choices),
    "hasty": lambda view, choices, chance: min(choices, key=lambda hop: hop["left"]),
    "careful": careful,
}


class Race(Turns):
    bots = BOTS

    def set_up(self) -> None:
        self.at, self.owed, self.roll = dict.fromkeys(self.seats, START), dict.fromkeys(self.seats, 0), 0

    def begin_turn(self, seat: int) -> list[Json]:
        if self.owed[seat]:
            self.owed[seat] -= 1
            return []
        self.roll, stones = self.dice.randint(1, 6), {self.at[seat]}
        self.note(roll=self.roll)
        for _ in range(self.roll):
            stones = {onto for stone in stones for onto in ([NEST] if stone == NEST else self.setup.graph[stone])}
        return [self.hop(seat, stone) for stone in sorted(stones)]

    def hop(self, seat: int, stone: str) -> Json:
        rules, left = self.setup.rules, steps_home(self.setup)[stone]
        taken = stone not in (START, NEST, self.at[seat]) and stone in self.at.values()
        misses = rules.soak * is_puddle(self.setup, stone)
        return {"kind": "hop", "to": stone, "left": left, "misses": misses, "bumps": rules.bump and taken}

    def take(self, seat: int, choice: Json) -> list[Json]:
        for rival in self.seats:
            if choice["bumps"] and self.at[rival] == choice["to"]:
                self.at[rival], self.owed[rival] = self.at[seat], 0
                self.note(bumped=rival)
        self.at[seat], self.owed[seat] = choice["to"], choice["misses"]
        self.note(to=choice["to"])
        return []

    def seen_by(self, seat: int) -> Json:
        return {"roll": self.roll, "ducks": [{"seat": s, "at": self.at[s], "owes": self.owed[s]} for s in self.seats]}

    def standing(self, seat: int) -> float:
        return -steps_home(self.setup)[self.at[seat]]

    def is_won(self) -> bool:
        return NEST in self.at.values()

    @staticmethod
    def tell(turn: Json) -> str:
        facts = {"roll": "rolls {}", "to": "hops to {}", "bumped": "bumps seat {}"}
        return ", ".join(text.format(turn[key]) for key, text in facts.items() if key in turn) or "dries off"


# The kit.


def board(setup: PlainSetup, style: Style) -> Part:
    words, theme, spots, ink = style.words, style.theme, on_paper(setup), style.theme("common.ink")
    art: list[Item] = [Path(rect(BOARD.inset(-BLEED)), theme("puddles.grass"))]
    art += [Type(28, ink, Face.NARROW_BOLD).line(words.own(setup.name), 10, 19, 190, "The track's name")]
    art += [Text(setup.fingerprint, BOARD.right - 10, 19, 9, ink, anchor="end")]
    for source, target in setup.graph.edges:
        heading = paper_bearing(spots[source], spots[target])
        art += [Path(line(*spots[source], *toward(spots[target], heading, -RADIUS - 2)), stroke=ink, width=0.7)]
        art += [Path(arrowhead(toward(spots[target], heading, -RADIUS), heading, 3), ink)]
    for stone, spot in spots.items():
        kind = stone if stone in (START, NEST) else "puddle" if is_puddle(setup, stone) else "stone"
        art += [Path(circle(*spot, RADIUS), theme(f"puddles.{kind}"), ink, 0.5)]
        if kind != "stone" or style.forms.get("stones") == "numbered":
            art += [centred_text(words(f"puddles.{kind}", left=steps_home(setup)[stone]), spot, 10, ink)]
    piece = Piece("board", BOARD.width, BOARD.height, group(art), role=Role.BOARD, spots=tuple(spots.values()))
    return Part(words("puddles.board"), words("puddles.uncut"), (piece,))


def ducks(setup: PlainSetup, style: Style) -> Part:
    def duck(seat: int) -> Piece:
        number = centred_text(str(seat), (7, 7), 14, style.theme("common.ink"))
        face = group(Path(circle(7, 7, 7 + BLEED), style.theme.player(seat)), Path(circle(7, 7, 4), "#ffffff"), number)
        return Piece(f"duck-{seat}", 14, 14, face, cut=circle(7, 7, 7), role=Role.PAWN, seat=seat)

    pieces = tuple(map(duck, range(1, setup.players + 1)))
    return Part(style.words("puddles.ducks"), style.words("puddles.cut"), pieces, Layout.LOOSE, Stock.CARD)


def rulebook(setup: PlainSetup, style: Style) -> Part:
    words, rules = style.words, setup.rules
    steps = ["begin", "hop", *["soak"] * bool(rules.soak), *["bump"] * rules.bump, "win"]
    blocks = (
        Heading(words("puddles.rules")),
        Bullets([words.rich(f"puddles.how.{s}", count=rules.soak) for s in steps], True),
    )
    return Part(words("puddles.rules"), words("puddles.uncut"), Document(blocks, style.theme("common.accent")))


class Kit(PlainPrinting):
    def parts(self, setup: PlainSetup, style: Style) -> Mapping[str, Callable[[], Part]]:
        makers = {"board": board, "ducks": ducks, "rules": rulebook}
        return {name: partial(make, setup, style) for name, make in makers.items()}

    def supplies(self, setup: PlainSetup, style: Style) -> Sequence[Rich]:
        return [style.words("puddles.die")]

    def turns(self, setup: PlainSetup) -> float:
        return setup.players * steps_home(setup)[START] / 3

    def table(self, setup: PlainSetup) -> TablePlan:
        return TablePlan(on_paper(setup)[START], dice=1, pawn=14)


class Puddles(PlainGame):
    title, showcase, schema, bots = "Puddles", "pond", PuddlesFile, tuple(BOTS)
    play, printing = PlainPlay(Race), Kit()

    def problems(self, setup: PlainSetup) -> Iterator[Diagnostic]:
        if not {START, NEST} <= setup.graph.nodes.keys():
            yield error("no-ends", "The track lacks an end.", f"Name one stone '{START}' and one '{NEST}'.", ("nodes",))
            return
        for stone in setup.file.nodes:
            if stone.id not in steps_home(setup):
                yield error("dead-end", f"No way leads home from '{stone.id}'.", "Add an edge from it.", stone.at())
        for (first, here), (second, there) in combinations(on_paper(setup).items(), 2):
            if dist(here, there) < 2 * RADIUS + 3:
                at = setup.graph.nodes[second]["entry"].at("pos")
                yield error("too-close", f"'{first}' and '{second}' touch on the board.", "Move one of them.", at)


GAME = Puddles()
