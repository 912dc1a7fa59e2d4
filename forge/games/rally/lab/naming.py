"""Dots and roads by the names that a designer finds in the track file."""

from collections.abc import Sequence

from forge.draw.previews import printable
from forge.draw.style import Words
from forge.games.rally.track.board import Road
from forge.games.rally.track.stage import Stage


def place(stage: Stage, dot: str, words: Words) -> str:
    if dot in stage.positions:
        return words("rally_lab.on_route", dot=printable(dot), position=stage.positions[dot][0])
    return words("rally_lab.off_route", dot=printable(dot))


def road_names(roads: Sequence[Road], words: Words, most: int) -> str:
    names = ", ".join(printable(road.name) for road in roads[:most])
    return names if len(roads) <= most else words("rally_lab.and_more", names=names, more=len(roads) - most)
