"""A kit, from a checked track to the files in its folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError
from forge.game import AnyGame
from forge.kit.drawn_parts import DrawnPart, named
from forge.kit.editions import Editions
from forge.kit.folder import File, KitFile, KitFolder, Owner
from forge.kit.inventory import Inventory
from forge.kit.jobs import CALIBRATION, JOBS, PrintJob, calibration_job, job_of, part_job
from forge.kit.kit import Kit, Parts, chosen_parts, press_for
from forge.kit.opening import with_opening
from forge.kit.order import Order
from forge.kit.writing import Writer
from forge.letters import slug
from forge.playtest.running import QUIET, Progress
from forge.press.piece import Part, Stock


class PrintedFile(NamedTuple):
    path: Path
    pages: int


@dataclass(frozen=True)
class Printed:
    files: tuple[PrintedFile, ...]
    diagnostics: tuple[Diagnostic, ...]
    """Warnings from the preflight and about the folder."""


class Task(NamedTuple):
    """A job, and what its files say of themselves."""

    job: PrintJob
    entry: KitFile
    inventory: Inventory | None = None


def folder_of(playable: Playable, path: Path) -> KitFolder:
    return KitFolder(path, Owner(playable.source.path, playable.setup.name))


def print_kit(
    playable: Playable, path: Path, order: Order, minutes: float | None = None, progress: Progress = QUIET
) -> Printed:
    """Raises InputError, and leaves the folder as it was, if any part cannot be printed.

    `minutes` is how long a game lasted in a playtest.
    """
    with playable.source.locating():
        printed = _print_kit(Kit(playable, order, progress), folder_of(playable, path), minutes)
    return Printed(printed.files, tuple(map(playable.source.locate, printed.diagnostics)))


def _print_kit(kit: Kit, folder: KitFolder, minutes: float | None) -> Printed:
    order, editions = kit.order, Editions(kit, folder)
    only = chosen_parts(order.only, [*kit.makers, *JOBS.values(), CALIBRATION])
    wanted = only or [*kit.makers, *(JOBS.values() if order.format == "pdf" else ())]
    held = kit.in_jobs() if any(stem in wanted for stem in JOBS.values()) else {}
    tasks = [
        Task(part_job(stem, drawn, kit.copies(stem)), editions.entry(stem), kit.inventory({stem: drawn}, whole=False))
        for stem, drawn in kit.drawn(wanted).items()
    ]
    if held:
        jobs = (job for job in _kit_jobs(kit, held, minutes) if job.pages and job.stem in wanted)
        tasks += [Task(job, editions.entry(job.stem), kit.inventory(held, whole=True)) for job in jobs]
    has_backs = any(drawn.two_sided for task in tasks for drawn in task.job.parts)
    if CALIBRATION in only or (has_backs and not only and not order.press):
        tasks.append(Task(calibration_job(kit.press), editions.entry(CALIBRATION)))
    if editions.beside_whole:
        tasks = _aside(tasks, f"{kit.playable.game.section}-{slug(str(kit.playable.choice.section))}")
    written = {task.job.stem for task in tasks} | (set() if editions.beside_whole else set(only))

    def replaces(earlier: KitFile) -> bool:
        return earlier.edition is not None and earlier.format == order.format and (not only or earlier.part in written)

    return published(tasks, kit, folder, replaces, editions.outdated)


def _kit_jobs(kit: Kit, held: Mapping[str, DrawnPart], minutes: float | None) -> Iterable[PrintJob]:
    def job(stock: Stock) -> PrintJob:
        wanted = {d: d.counts(d.part.sets * kit.copies(stem)) for stem, d in held.items() if d.stock is stock}
        title = kit.press.style.words(f"common.kit.{stock.name.lower()}")
        return job_of(JOBS[stock], title, wanted, kit.press, kit.order.two_sided and stock is Stock.PAPER)

    paper, card = job(Stock.PAPER), job(Stock.CARD)
    try:
        return with_opening(paper, card, kit, minutes), card
    except InputError as refusal:
        raise InputError(*named(paper.stem, refusal.diagnostics)) from refusal


def print_score_sheets(game: AnyGame, playable: Playable | None, path: Path, order: Order) -> Printed:
    """Only the parts that get written on: blank ones, without a track. The folder's other files stay.

    Beside a kit with other rules they get names of their own.
    """
    if not playable:
        blank = game.printing.score_parts(None, order.style())
        chosen = chosen_parts(order.only, list(blank)) or list(blank)
        return print_parts({stem: blank[stem] for stem in chosen}, game.title, path, order)
    kit, folder, fingerprint = Kit(playable, order), folder_of(playable, path), playable.setup.fingerprint
    stems, editions = list(game.printing.score_parts(playable.setup, kit.press.style)), Editions(kit, folder)
    drawn_parts = kit.drawn(chosen_parts(order.only, stems) or stems)
    tasks = [Task(part_job(stem, drawn, order.copies), editions.entry(stem)) for stem, drawn in drawn_parts.items()]
    others = (entry for entry in folder.entries.values() if entry.part not in stems and not entry.aside)
    if any(entry.fingerprint not in ("", fingerprint) for entry in others):
        tasks = _aside(tasks, fingerprint)
    return published(tasks, kit, folder, _same_files(tasks))


def print_parts(makers: Mapping[str, Callable[[], Part]], name: str, path: Path, order: Order) -> Printed:
    """A file for each of these parts, in the order's number of copies."""
    parts = Parts(makers, press_for(name, order))
    tasks = [
        Task(part_job(stem, drawn, order.copies), KitFile(part=stem, format=order.format))
        for stem, drawn in parts.drawn().items()
    ]
    return published(tasks, parts, KitFolder(path), _same_files(tasks))


def _aside(tasks: Sequence[Task], suffix: str) -> list[Task]:
    def renamed(task: Task) -> Task:
        stem = f"{task.job.stem}-{suffix}"
        entry = task.entry.model_copy(update={"part": stem, "aside": task.job.stem})
        return Task(task.job._replace(stem=stem), entry, task.inventory)

    return [renamed(task) for task in tasks]


def _same_files(tasks: Sequence[Task]) -> Callable[[KitFile], bool]:
    return lambda earlier: any((earlier.part, earlier.format) == (new.part, new.format) for _, new, _ in tasks)


def published(
    tasks: Sequence[Task],
    parts: Parts,
    folder: KitFolder,
    replaces: Callable[[KitFile], bool],
    outdated: Callable[[KitFile], bool] = lambda _: False,
) -> Printed:
    files, pages, problems = list[File](), list[int](), [*parts.press.style.words.warnings, *parts.problems()]
    for done, (job, entry, inventory) in enumerate(tasks):
        parts.progress.show("Printing", done, len(tasks))
        for file in Writer(parts.press, entry.format, parts.plates).files(job, inventory):
            files.append(File(file.name, file.content, entry))
            pages.append(file.pages)
    problems += folder.publish(files, replaces, outdated)
    printed = (PrintedFile(folder.path / file.name, count) for file, count in zip(files, pages, strict=True))
    return Printed(tuple(printed), tuple(problems))
