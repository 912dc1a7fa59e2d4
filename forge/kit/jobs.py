"""What goes into each file: a part alone, or one of the two print jobs that hold the whole kit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from forge.kit.drawn_parts import DrawnPart, Pages
from forge.press.calibration import calibration_sheet
from forge.press.piece import Stock
from forge.press.sheet import Press

JOBS = {Stock.PAPER: "kit-paper", Stock.CARD: "kit-card"}
CALIBRATION = "calibration"


class Section(NamedTuple):
    """The pages under one bookmark."""

    title: str
    runs: Sequence[Pages]
    drawn: DrawnPart | None = None

    @property
    def pages(self) -> int:
        return sum(map(len, self.runs))


class Job(NamedTuple):
    stem: str
    title: str
    sections: Sequence[Section]
    two_sided: bool = False

    @property
    def pages(self) -> int:
        return sum(section.pages for section in self.sections)


def part_job(stem: str, drawn: DrawnPart) -> Job:
    title = drawn.part.title
    return Job(stem, title, [Section(title, drawn.pages(1, drawn.two_sided), drawn)], drawn.two_sided)


def kit_job(stock: Stock, drawn_parts: Iterable[DrawnPart], press: Press) -> Job:
    """If any part has backs, every sheet gets one, so that the file can be printed two-sided in one go."""
    held = [drawn for drawn in drawn_parts if drawn.part.in_kit and drawn.part.sets and drawn.stock is stock]
    two_sided = any(drawn.two_sided for drawn in held)
    sections = [
        Section(drawn.part.title, drawn.pages(drawn.part.sets, drawn.two_sided if press.shop else two_sided), drawn)
        for drawn in held
    ]
    return Job(JOBS[stock], press.style.words(f"common.kit.{stock.name.lower()}"), sections, two_sided)


def calibration_job(press: Press) -> Job:
    title = press.style.words("common.calibration.title")
    return Job(CALIBRATION, title, [Section(title, [calibration_sheet(press)])], two_sided=True)
