"""Dots and roads by what the printed board shows: a place's name or its landmark, and the grid square."""

from collections.abc import Sequence

from forge.draw.previews import printable, shortened
from forge.draw.style import Words
from forge.games.rally.printing.board.grid import Grid
from forge.games.rally.printing.signs import landmark_name
from forge.games.rally.track.board import Road
from forge.games.rally.track.layout import Layout


class PlaceNames:
    def __init__(self, layout: Layout, words: Words) -> None:
        self.board, self.words, self.square = layout.board, words, Grid(layout).square

    def name(self, node: str) -> str:
        """Its label, or else its landmark. Only a node with neither goes by its id."""
        found = self.board.nodes[node]
        landmark = landmark_name(found.landmark, self.words)
        return printable(shortened(self.words.own(found.label).strip() or landmark or node))

    def dot(self, dot: str) -> str:
        """Such as "Skoura (B3)", or "Skoura – Well, dot 2 (B3)", counted from the first."""
        if dot in self.board.nodes:
            return self._in_square(self.name(dot), dot)
        road = self.board.road_of[dot]
        return self._in_square(self.words("rally_lab.dot", road=self._ends(road), number=road.dots.index(dot)), dot)

    def road(self, road: Road, dot: str = "") -> str:
        """With the square of this dot, or else of its middle."""
        return self._in_square(self._ends(road), dot or road.dots[len(road.dots) // 2])

    def roads(self, roads: Sequence[Road], most: int) -> str:
        names = ", ".join(map(self.road, roads[:most]))
        return names if len(roads) <= most else self.words("rally_lab.and_more", names=names, more=len(roads) - most)

    def _ends(self, road: Road) -> str:
        return f"{self.name(road.edge.source)} – {self.name(road.edge.target)}"

    def _in_square(self, name: str, dot: str) -> str:
        return f"{name} ({self.square(dot)})"
