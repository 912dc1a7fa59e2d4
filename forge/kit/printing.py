"""A kit, from a checked track to the files in its folder."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, UsageError, suggest
from forge.draw.fonts import inked
from forge.game import AnyGame, Setup
from forge.kit.drawn_parts import DrawnPart, draw_parts, named
from forge.kit.folder import draft_in
from forge.kit.jobs import CALIBRATION, JOBS, Job, calibration_job, kit_job, part_job
from forge.kit.opening import with_opening
from forge.kit.order import Order
from forge.kit.writing import Writer
from forge.letters import one_line
from forge.press.piece import Part, Stock
from forge.press.sheet import Press


class PrintedFile(NamedTuple):
    path: Path
    pages: int


@dataclass(frozen=True)
class Printed:
    files: tuple[PrintedFile, ...]
    diagnostics: tuple[Diagnostic, ...]
    """The preflight's warnings."""


def print_kit(playable: Playable, folder: Path, order: Order) -> Printed:
    """Raises InputError, and leaves the folder as it was, if any part cannot be printed."""
    with playable.source.locating():
        printed = _print_kit(playable, Path(folder), order)
    return Printed(printed.files, tuple(map(playable.source.locate, printed.diagnostics)))


def print_score_sheets(game: AnyGame, setup: Setup | None, folder: Path, order: Order) -> Printed:
    """Only the parts that get written on: blank ones, without a setup. The folder's other files stay."""
    press = _press(setup.name if setup else game.title, order)
    parts = game.printing.score_parts(setup, press.style)
    chosen = _chosen(order.only, list(parts)) or list(parts)
    return print_parts({stem: parts[stem] for stem in chosen}, press.kit, folder, order)


def print_parts(parts: Mapping[str, Callable[[], Part]], name: str, folder: Path, order: Order) -> Printed:
    """A file for each of these parts, in the order's number of copies."""
    press = _press(name, order)
    drawn_parts, warnings = draw_parts(parts, press, dict.fromkeys(parts, order.copies))
    jobs = (part_job(stem, drawn) for stem, drawn in drawn_parts.items())
    return Printed(_written(jobs, Path(folder), press, order.format, list(parts)), tuple(warnings))


def _print_kit(playable: Playable, folder: Path, order: Order) -> Printed:
    printing, setup = playable.game.printing, playable.setup
    press = _press(setup.name, order)
    parts = printing.parts(setup, press.style)
    only = _chosen(order.only, [*parts, *JOBS.values(), CALIBRATION])
    wanted = only or [*parts, *(JOBS.values() if order.format == "pdf" else ())]
    whole = any(stem in wanted for stem in JOBS.values())
    copies = dict.fromkeys(printing.score_parts(setup, press.style), order.copies)
    drawn_parts, warnings = draw_parts(
        {stem: part for stem, part in parts.items() if whole or stem in wanted}, press, copies
    )
    jobs = [part_job(stem, drawn) for stem, drawn in drawn_parts.items() if stem in wanted]
    if whole:
        jobs += [
            job for job in _kit_jobs(playable, list(drawn_parts.values()), press) if job.sections and job.stem in wanted
        ]
    if CALIBRATION in only or (not only and not press.shop and any(job.two_sided for job in jobs)):
        jobs.append(calibration_job(press))
    return Printed(_written(jobs, folder, press, order.format, only), tuple(warnings))


def _press(name: str, order: Order) -> Press:
    kit = one_line(name)
    inked(kit)  # refuses letters that would print as boxes
    return Press(kit, order.style(), order.duplex, order.back_offset, order.press)


def _chosen(only: Iterable[str], known: Sequence[str]) -> list[str]:
    """Parts by name, as typed or as their files are called."""
    names = [name.strip().lower().removesuffix(".pdf") for names in only for name in names.split(",")]
    for name in names:
        if name not in known:
            raise UsageError(f"This kit has no part '{name}'. {suggest(name, known)}")
    return names


def _kit_jobs(playable: Playable, drawn_parts: Sequence[DrawnPart], press: Press) -> Iterator[Job]:
    printing, setup = playable.game.printing, playable.setup
    paper, card = kit_job(Stock.PAPER, drawn_parts, press), kit_job(Stock.CARD, drawn_parts, press)
    try:
        yield with_opening(
            paper, card, printing.cover(setup, press.style), printing.supplies(setup, press.style), press
        )
    except InputError as refusal:
        raise InputError(*named(paper.stem, refusal.diagnostics)) from refusal
    yield card


def _written(
    jobs: Iterable[Job], folder: Path, press: Press, format: str, only: Sequence[str]
) -> tuple[PrintedFile, ...]:
    """Earlier files of this format go: those of the parts in `only`, or with none named, all of them."""
    writer = Writer(press, format)
    with draft_in(folder) as draft:
        files = tuple(
            PrintedFile(draft.write(file.name, file.content, job.stem, format), file.pages)
            for job in jobs
            for file in writer.files(job)
        )
        draft.publish(lambda part, earlier: earlier == format and (not only or part in only))
    return files
