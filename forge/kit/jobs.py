"""What goes into each file: a part alone, or one of the two print jobs that hold the whole kit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from forge.kit.proofs import Pages, Proof
from forge.press.calibration import calibration_sheet
from forge.press.piece import Stock
from forge.press.sheet import Press

JOBS = {Stock.PAPER: "kit-paper", Stock.CARD: "kit-card"}
CALIBRATION = "calibration"


class Section(NamedTuple):
    """The pages under one bookmark."""

    title: str
    runs: Sequence[Pages]
    proof: Proof | None = None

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


def part_job(stem: str, proof: Proof) -> Job:
    title = proof.part.title
    return Job(stem, title, [Section(title, proof.pages(1, proof.two_sided), proof)], proof.two_sided)


def kit_job(stock: Stock, proofs: Iterable[Proof], press: Press) -> Job:
    """If any part has backs, every sheet gets one, so that the file can be printed two-sided in one go."""
    held = [proof for proof in proofs if proof.part.in_kit and proof.part.sets and proof.stock is stock]
    two_sided = any(proof.two_sided for proof in held)
    sections = [
        Section(proof.part.title, proof.pages(proof.part.sets, proof.two_sided if press.shop else two_sided), proof)
        for proof in held
    ]
    return Job(JOBS[stock], press.style.words(f"common.kit.{stock.name.lower()}"), sections, two_sided)


def calibration_job(press: Press) -> Job:
    title = press.style.words("common.calibration.title")
    return Job(CALIBRATION, title, [Section(title, [calibration_sheet(press)])], two_sided=True)
