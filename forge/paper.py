"""Paper sizes, and how many sheets a large piece needs."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import yaml

from forge.files import TEMPLATES

_SIZES = yaml.safe_load((TEMPLATES / "paper.yaml").read_bytes())
MARGIN: float = _SIZES["margin"]
STRIP: float = _SIZES["strip"]
OVERLAP: float = _SIZES["overlap"]
BLEED: float = _SIZES["bleed"]
CARD_WIDTH: float = _SIZES["card"][0]
CARD_HEIGHT: float = _SIZES["card"][1]


class Tiling(NamedTuple):
    columns: int
    rows: int
    landscape: bool

    @property
    def sheets(self) -> int:
        return self.columns * self.rows


@dataclass(frozen=True)
class Paper:
    """A sheet, held upright."""

    name: str
    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        """The largest piece that fits inside the margins, beside the ruler."""
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN - STRIP

    def tiling(self, width: float, height: float) -> Tiling:
        return self.tilings(width, height)[0]

    def tilings(self, width: float, height: float) -> list[Tiling]:
        """The ways to cover a piece with the fewest overlapping sheets."""

        def needed(length: float, room: float) -> int:
            return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))

        short, long = self.room
        upright = Tiling(needed(width, short), needed(height, long), landscape=False)
        sideways = Tiling(needed(width, long), needed(height, short), landscape=True)
        return [tiling for tiling in (upright, sideways) if tiling.sheets == min(upright.sheets, sideways.sheets)]


PAPERS = {name: Paper(name.capitalize(), *size) for name, size in _SIZES["papers"].items()}
