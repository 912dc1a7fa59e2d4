"""A track's mending from end to end: judge it, search, write the changes into its text, and judge that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from forge.checking import Checked, Playable, check
from forge.diagnostics import InputError, Severity, UsageError, counted
from forge.files import keep_existing, read_bytes, write_bytes
from forge.playtest import JUDGING_GAMES
from forge.playtest.mending.asking import Asked, asked
from forge.playtest.mending.search import Search
from forge.playtest.mending.verdict import TableRuns, goals
from forge.playtest.running import QUIET, Progress, play, threads_for
from forge.playtest.stalls import stall_problem
from forge.reading.yaml_file import parse_yaml
from forge.track.editing import edited, edited_file
from forge.track.named_files import copy_named_files
from forge.track.writing import track_text
from forge.workshop import Gain, Goal, Plan, Proposal, Spread, Workshop

_FRESH_GAMES, _HASTY_GAMES = 10_000, 4000
_PILOT_GAMES, _FRESH_TURNS = 40, 2_500_000
"""A new track that is long is judged by fewer games, of about this many turns for each table."""
_MOST_STALLED = 0.5
_GAIN_DICE, _GAIN_CARE = 2**19, 2
"""Dice that no search gets as far as."""


class Offered(NamedTuple):
    """A proposal, and what it gains beside all the others."""

    text: str
    spots: tuple[str, ...]
    gain: float
    gain_text: str


@dataclass(frozen=True)
class Mended:
    playable: Playable
    workshop: Workshop
    plan: Plan
    groups: Sequence[Proposal]
    before: TableRuns
    after: TableRuns
    goals: Sequence[Goal]
    stopped: bool
    """Whether the search was interrupted."""
    _gains: dict[Plan, Gain] = field(default_factory=dict)

    @property
    def fair(self) -> bool:
        return all(goal.met for goal in self.goals)

    @property
    def proposals(self) -> list[Offered]:
        gains = self.gains([group.changes for group in self.groups])
        return [Offered(group.text, group.spots, *gain) for group, gain in zip(self.groups, gains, strict=True)]

    def gains(self, groups: Sequence[Plan]) -> list[Gain]:
        """Measuring them takes some seconds, so it is done when they are first asked for."""
        if lacking := [group for group in groups if group not in self._gains]:
            with _spreading(self.before.jobs) as spread:
                self.workshop.settle(self.plan, _GAIN_DICE, 1 if self.stopped else _GAIN_CARE, spread)
                self._gains.update(zip(lacking, self.workshop.gains(lacking, spread), strict=True))
        return [self._gains[group] for group in groups]

    @property
    def verdict(self) -> str:
        missed = (f"{goal.label}: {goal.after}, wanted {goal.wanted}." for goal in self.goals if not goal.met)
        return " ".join((self.headline, *missed))

    @property
    def headline(self) -> str:
        count, tables = len(self.plan), self.before.brief.tables
        changes = counted(count, "change")
        changes += f" in {len(self.groups)} places" * (1 < len(self.groups) < count)
        unbroken = len(tables) == tables[-1] - tables[0] + 1 > 2
        players = f"{tables[0]} to {tables[-1]}" if unbroken else ", ".join(map(str, tables))
        game = f"a good game for {players} players"
        if self.fair:
            return f"With {changes}, it is {game}." if count else f"It is {game} as it is."
        best = f"The best {'so far' if self.stopped else 'found'} has {changes}" if count else "Nothing was changed"
        return f"{best}, and it is not yet {game}."

    def text(self, taken: Iterable[int] | None = None) -> str:
        """The track's file with all the proposals, or with those of these indexes."""
        groups = self.groups if taken is None else [self.groups[index] for index in taken]
        plan = tuple(sorted({change for group in groups for change in group.changes}))
        return _text(self.playable, self.workshop, plan)

    def save(self, path: str | PathLike[str], force: bool = False) -> None:
        """In the encoding of the track's file, and with the files that it names."""
        source, path = self.playable.source, Path(path)
        refuse_target(self.playable, path, force)
        content = self.text().encode()
        if source.path:
            written = read_bytes(source.path)
            if parse_yaml(written, source.path).text == source.text:
                content = edited_file(written, self.workshop.edits(self.plan, source))
            elif path.exists() and path.samefile(source.path):
                raise UsageError(f"'{path}' was edited while it was being mended. Save the result under another name.")
            copy_named_files(source, path.parent, force)
        write_bytes(path, content)

    def as_json(self) -> dict[str, Any]:
        gains = dict(zip(self.plan, self.gains([(change,) for change in self.plan]), strict=True))
        changes = [
            self.workshop.data(change) | {"gain": round(gains[change].gap, 4), "proposal": index}
            for index, group in enumerate(self.groups)
            for change in group.changes
        ]
        return {
            "fair": self.fair,
            "stopped": self.stopped,
            "changes": changes,
            "proposals": [found._replace(gain=round(found.gain, 4))._asdict() for found in self.proposals],
            "goals": [goal._asdict() for goal in self.goals],
            "before": self.before.as_json(),
            "after": self.after.as_json(),
        }


def refuse_target(playable: Playable, path: Path, force: bool) -> None:
    keep_existing(path, force)
    if path.suffix.lower() == ".json" and not playable.source.text.lstrip().startswith("{"):
        raise UsageError("A mended track keeps its form, so end the name of a YAML track's copy in .yaml.")


@contextmanager
def _spreading(jobs: int | None) -> Iterator[Spread]:
    threads = threads_for(jobs)

    def spread(work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        return list(pool.map(work, items) if threads > 1 else map(work, items))

    pool = ThreadPoolExecutor(threads)
    try:
        yield spread
    finally:
        pool.shutdown(cancel_futures=True)


def _text(playable: Playable, workshop: Workshop, plan: Plan) -> str:
    source = playable.source
    return edited(source.text if source.path else track_text(source.data), workshop.edits(plan, source))


def _checked(playable: Playable, text: str) -> Checked:
    source = playable.source
    parsed = parse_yaml(text.encode(), source.path or Path(f"{playable.stem}.yaml"))
    return check(replace(parsed, root=source.root), playable.choice)


def mend(task: Asked, games: int = JUDGING_GAMES, jobs: int | None = None, progress: Progress = QUIET) -> Mended:
    """A KeyboardInterrupt during the search ends it, and gives the best so far."""
    playable, brief = task
    workshop = playable.game.mending.open_workshop(playable.setup, brief)
    pilot = play(playable, _PILOT_GAMES, brief.seed, brief.bot, jobs, progress=progress)
    if (stalls := stall_problem(pilot, _MOST_STALLED)) and stalls.severity is Severity.ERROR:
        raise InputError(stalls)
    if brief.fresh:
        games = max(_PILOT_GAMES, min(games, _FRESH_TURNS * _PILOT_GAMES // int(pilot.sample.total["turns"])))
    before = TableRuns(
        _checked(playable, _text(playable, workshop, ())), brief, games, jobs, progress, "Playing the track"
    )
    found = list(goals(workshop, before, before))
    if all(goal.met for goal in found):
        return Mended(playable, workshop, (), (), before, before, found, False)

    def show(best: Plan, good: bool) -> None:
        what = f"Good with {len(best)} changes. Looking for fewer" if good else "Looking for changes"
        progress.show(what, int(1000 * min(search.share, 1)), 1000)

    stopped = False
    with _spreading(jobs) as spread:
        search = Search(workshop, spread, show, brief.fresh)
        try:
            search.run()
        except KeyboardInterrupt:
            stopped, games = True, min(games, _HASTY_GAMES)
    plan = search.best_so_far if stopped else search.best
    checked = _checked(playable, _text(playable, workshop, plan))
    after = TableRuns(checked, brief, games, jobs, progress, "Playing the mended track") if plan else before
    found, groups = list(goals(workshop, before, after)), workshop.proposals(plan)
    return Mended(playable, workshop, plan, groups, before, after, found, stopped)


def made_fair(text: str, path: Path, seed: int, progress: Progress = QUIET) -> Mended | None:
    """Of a track that was just generated or imported, and is to be written to `path`.

    None if it has errors, or if its game makes fair tracks anyway.
    """
    checked = check(parse_yaml(text.encode(), path))
    if not (checked.ok and checked.game and checked.game.mends_new):
        return None
    return mend(asked(checked.playable(), seed=seed % 2**63, fresh=True), _FRESH_GAMES, progress=progress)
