"""Printing only what has changed since an earlier kit, with a list of what to add, swap and take out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

from forge.checking import Playable, TrackLike, check
from forge.diagnostics import Diagnostic, InputError, UsageError, all_of, listing, note, warning
from forge.draw.fonts import Face
from forge.draw.previews import printable
from forge.draw.scene import group
from forge.draw.typeset import Rich, Span, Type, joined
from forge.geometry import Box
from forge.kit.box import BOX
from forge.kit.drawn_parts import Counts, DrawnPart
from forge.kit.editions import Editions
from forge.kit.inventory import Inventory, inventory_in
from forge.kit.jobs import JOBS, UPDATES, PrintJob, job_of
from forge.kit.kit import Kit, chosen_parts
from forge.kit.order import Order
from forge.kit.printing import Printed, Task, folder_of, published
from forge.paper import CARD_HEIGHT, CARD_WIDTH
from forge.playtest.running import QUIET, Progress
from forge.press.booklet import booklet
from forge.press.document import Block, Document, Heading, Paragraph, Table
from forge.press.piece import Layout, Part, Piece, Role, Stock
from forge.press.sheet import Press
from forge.reading.source import Source

Earlier: TypeAlias = "TrackLike | Source"


class PieceChange(NamedTuple):
    part: str
    piece: str
    count: int  # type: ignore[assignment]
    title: str
    """The part's."""
    label: str


class Update(NamedTuple):
    added: list[PieceChange]
    replaced: list[PieceChange]
    removed: list[PieceChange]

    def in_short(self) -> dict[str, list[tuple[int, str, str]]]:
        """For people: each kind of change that occurs, as counts, parts' titles and labels."""
        listed = {kind: Counter[tuple[str, str]]() for kind, changes in self._asdict().items() if changes}
        for kind, counts in listed.items():
            for change in getattr(self, kind):
                counts[printable(change.title), printable(change.label)] += change.count
        return {kind: [(count, *names) for names, count in counts.items()] for kind, counts in listed.items()}

    def as_json(self) -> dict[str, list[dict[str, object]]]:
        return {
            kind: [{"part": c.part, "piece": c.piece, "count": c.count, "label": c.label} for c in changes]
            for kind, changes in self._asdict().items()
        }


def compared(old: Inventory, new: Inventory) -> Update:
    """Only the parts that both can speak for."""
    update = Update([], [], [])
    for stem in new.parts | old.parts:
        before, after = old.parts.get(stem), new.parts.get(stem)
        if not (part := after or before) or not (before or old.whole) or not (after or new.whole):
            continue
        was, now = before.items if before else {}, after.items if after else {}
        for name, item in (now | was | now).items():
            had, has = (items[name].count if name in items else 0 for items in (was, now))
            swapped = min(had, has) if had and has and was[name].digest != now[name].digest else 0
            for changes, count in zip(update, (has - had, swapped, had - has), strict=True):
                if count > 0:
                    changes.append(PieceChange(stem, name, count, part.title, item.label))
    return update


def print_update(
    playable: Playable, since: Earlier, path: Path, order: Order, progress: Progress = QUIET
) -> tuple[Printed, Update]:
    """`since` is an earlier track, or a kit's PDF or folder. Only an earlier update's files are replaced."""
    with playable.source.locating():
        kit, folder = Kit(playable, order, progress), folder_of(playable, path)
        only = chosen_parts(order.only, list(kit.makers))
        drawn_parts = kit.drawn(only) if only else kit.in_jobs()
        old, doubts = _earlier(since, kit, only)
        _refuse_another_kind(old, playable)
        if BOX not in drawn_parts:
            old.parts.pop(BOX, None)
        seams = {stem: part.seams for stem, part in old.parts.items()}
        drawn_parts = {stem: replace(drawn, seams=seams.get(stem)) for stem, drawn in drawn_parts.items()}
        new = kit.inventory(drawn_parts, whole=not only)
        update = in_full = compared(old, new)
        if old.rules == new.rules and not only:
            update = _without_rulebook(update, drawn_parts)
        if playable.choice.section:
            # The other sections are still played with what this one does not need.
            update.removed.clear()
        editions = Editions(kit, folder)
        carried = new.model_copy(update={"parts": {s: p for s, p in new.parts.items() if old.whole or s in old.parts}})
        carried.whole = new.whole and old.whole
        books = sorted({change.part for change in in_full.replaced} - {change.part for change in update.replaced})
        carried.parts |= {stem: part for stem, part in old.parts.items() if stem in books}
        tasks = [Task(job, editions.entry(job.stem), carried) for job in _jobs(update, drawn_parts, kit) if job.pages]
        printed = published(tasks, kit, folder, lambda earlier: earlier.part in UPDATES.values())
    problems = [*map(playable.source.locate, printed.diagnostics), *doubts, *_remarks(old, new)]
    if books:
        hint = f"To bring it up to date as well, add --only {','.join(books)}."
        problems.append(note("expansion", "The new cards are printed alone. The rulebook does not list them.", hint))
    return Printed(printed.files, tuple(problems)), update


def _earlier(since: Earlier, kit: Kit, only: Sequence[str]) -> tuple[Inventory, list[Diagnostic]]:
    if isinstance(since, str | PathLike) and (job := Path(since, f"{JOBS[Stock.PAPER]}.pdf")).is_file():
        return inventory_in(job), []
    if isinstance(since, str | PathLike) and Path(since).is_file():
        with open(since, "rb") as file:
            if file.read(5) == b"%PDF-":
                return inventory_in(Path(since)), []
    playable = _earlier_track(since, kit.playable)
    with playable.source.locating():
        earlier = Kit(playable, kit.order, kit.progress)
        inventory = earlier.inventory(earlier.drawn(only) if only else earlier.in_jobs(), whole=True)
    both = sorted(file.name for file in playable.source.root.named & kit.playable.source.root.named)
    message = f"Both tracks read {listing(both)}, so no change there can be seen."
    return inventory, [note("same-file", message, "If you have edited it, give --since the kit's PDF.")] * bool(both)


def _earlier_track(since: Earlier, now: Playable) -> Playable:
    """Played as the new one is, as far as it offers those choices."""
    root = now.source.root
    shared = root.folder if isinstance(since, str | PathLike) and root.holds(Path(since)) else None
    earlier = check(since, replace(now.choice, section=None, variant=None, rules={}), root=shared).playable()
    if earlier.game is not now.game:
        raise _other_game(earlier.game.title, now)
    for name in ("variant", "section", "rules"):
        with suppress(UsageError, InputError):
            earlier = earlier.choosing(**{name: getattr(now.choice, name)})
    return earlier


def _refuse_another_kind(old: Inventory, now: Playable) -> None:
    """The pages of one section must not be swapped for those of the whole track."""
    word, section = now.game.section, str(now.choice.section or "")
    if old.game != now.game.title:
        raise _other_game(printable(old.game), now)
    if old.section and old.section != section:
        raise UsageError(f"The earlier kit is for one {word}. Give --{word} {printable(old.section)} here too.")
    if old.section != section:
        raise UsageError(
            f"The earlier kit is not for this {word} alone. Leave out --{word}: --since finds what is new."
        )


def _other_game(title: str, now: Playable) -> UsageError:
    return UsageError(f"--since names a {title} track, and this one is for {now.game.title}.")


def _without_rulebook(update: Update, drawn_parts: Mapping[str, DrawnPart]) -> Update:
    """An expansion only adds cards, which say what they do. All that the rulebook says of the others still holds."""
    books = {stem for stem, drawn in drawn_parts.items() if drawn.booklet}
    cards = {(stem, piece.name) for stem, d in drawn_parts.items() for piece in d.pieces if piece.role is Role.CARD}
    rest = Update(*([change for change in changes if change.part not in books] for changes in update))
    only_adds = rest.added and not (rest.replaced or rest.removed)
    return rest if only_adds and all((change.part, change.piece) in cards for change in rest.added) else update


def _remarks(old: Inventory, new: Inventory) -> Iterator[Diagnostic]:
    if old.look != new.look:
        message = f"The earlier kit was printed with {printable(old.look)}, and this update with {new.look}."
        yield warning("other-look", message, "Give the same flags, or nearly every piece counts as changed.")
    if old.codes != new.codes:
        message = f"The kit's code is now {all_of(new.codes)}. The sheets that you keep show an earlier one."
        yield note("new-code", message, "They are still right. For playtests, print new ones with 'forge scoresheet'.")


def _jobs(update: Update, drawn_parts: Mapping[str, DrawnPart], kit: Kit) -> Iterator[PrintJob]:
    """The list opens the job on paper. Without one it goes on a card, if a sheet has room to spare."""
    press, counts = kit.press, {stem: Counter[str]() for stem in drawn_parts}
    for change in (*update.added, *update.replaced):
        counts[change.part][change.piece] += change.count * kit.copies(change.part)
    title = press.style.words("common.update.title")

    def job(stock: Stock, more: Mapping[DrawnPart, Counts]) -> PrintJob:
        wanted = {drawn: counts[stem] for stem, drawn in drawn_parts.items() if counts[stem] and drawn.stock is stock}
        return job_of(UPDATES[stock], title, {**wanted, **more}, press, kit.order.two_sided and stock is Stock.PAPER)

    paper, card = job(Stock.PAPER, {}), job(Stock.CARD, {})
    if paper.pages and not press.shop:
        document = Document(list(_list(update, press)), press.style.theme("common.accent"))
        paper = paper.after(booklet(document, f"{press.kit} · {title}", press), title, press)
    elif card.pages:
        with suppress(InputError):
            slip = _slip(update, title, press)
            card = min(job(Stock.CARD, {slip: slip.counts(1)}), card, key=lambda each: each.sheets)
    yield from (paper, card)


def _list(update: Update, press: Press) -> Iterator[Block]:
    words = press.style.words
    yield Heading(words("common.update.title"))
    yield Paragraph(words.rich("common.update.how", paper=press.style.paper.name))
    for kind, changes in update.in_short().items():
        yield Heading(words(f"common.update.{kind}"), 2)
        rows: list[list[Rich]] = [[f"{count} ×", (Span(title, "bold"),), label] for count, title, label in changes]
        yield Table([], rows, [7, 28, 65])


def _slip(update: Update, title: str, press: Press) -> DrawnPart:
    """Raises InputError if the list is too long for a card."""
    words, ink, lines = press.style.words, press.style.theme("common.ink"), []
    for kind, changes in update.in_short().items():
        lines += [(Span(words(f"common.update.{kind}"), "bold"),)]
        lines += [(Span(f"{count} × {label}"),) for count, _, label in changes]
    box = Box(0, 0, CARD_WIDTH, CARD_HEIGHT).inset(6)
    art = group(
        Type(13, press.style.theme("common.accent"), Face.TITLE).line(title, box.x, box.y + 4, box.width),
        Type(10, ink, Face.NARROW).block(joined(lines, "\n"), Box(box.x, box.y + 7, box.width, box.height - 7)),
    )
    pieces = (Piece("list", CARD_WIDTH, CARD_HEIGHT, art, role=Role.GUIDE),)
    return DrawnPart(Part(title, "", pieces, Layout.GRID, Stock.CARD), press, pieces)
