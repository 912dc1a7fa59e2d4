"""What goes into each file: a part alone, or one of the two print jobs that hold the whole kit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from forge.kit.drawn_parts import DrawnPart
from forge.press.calibration import calibration_sheet
from forge.press.piece import Stock
from forge.press.sheet import Press, Sheet

JOBS = {Stock.PAPER: "kit-paper", Stock.CARD: "kit-card"}
CALIBRATION = "calibration"


class Section(NamedTuple):
    """The pages under one bookmark."""

    title: str
    sheets: Sequence[Sheet]
    drawn: DrawnPart | None = None

    @property
    def pages(self) -> int:
        return len(self.sheets)


class Job(NamedTuple):
    stem: str
    title: str
    sections: Sequence[Section]
    two_sided: bool = False

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for section in self.sections for sheet in section.sheets]

    @property
    def pages(self) -> int:
        return len(self.sheets)

    @property
    def running_text(self) -> bool:
        return self.stem == JOBS[Stock.PAPER] or any(each.drawn and each.drawn.booklet for each in self.sections)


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
    return Job(CALIBRATION, title, [Section(title, calibration_sheet(press))], two_sided=True)
