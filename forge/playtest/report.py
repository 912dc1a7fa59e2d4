"""What a detailed run says about a track: its figures, and the findings among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from forge.diagnostics import Diagnostic, warning
from forge.draw.numbers import Numbers
from forge.draw.style import Style
from forge.draw.typeset import Span
from forge.engine.sample import WHOLE, Estimate, wilson
from forge.game import EXPERT, Finding, Study
from forge.playtest.commands import mend_command, replay_command
from forge.playtest.ladder import LEAST_SKILL, Rung
from forge.playtest.measures import FAIR_GAP, best_and_worst_seat, headline_figures, win_rates
from forge.playtest.running import Run
from forge.playtest.stalls import MOST_STALLED

LONGEST_MINUTES, SHORTEST_MINUTES = 120, 10
FEWEST_LEAD_CHANGES = 1
EARLIEST_SETTLED = 1 / 3
FEWEST_COMEBACKS = 0.2
"""As a part of a fair share of the wins."""
FEWEST_GAMES = 100
"""Below this, the spread between batches is too rough a guide to call anything a finding."""


class Verdict(NamedTuple):
    code: str
    headline: str
    text: str
    command: str
    """What to run next, if anything."""


class Decisions(NamedTuple):
    code: str
    rung: Rung
    """The one that tells."""
    text: tuple[Span, ...]


@dataclass(frozen=True)
class Report:
    run: Run
    rungs: list[Rung]
    style: Style

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        sample = self.run.sample
        return headline_figures(self.run) | {
            "stalled": wilson(self.run.stalled, self.run.games),
            "lead_changes": sample.per_game("lead_changes")[0],
            "settled": sample.mean(lambda counts: counts["settled"] / WHOLE).within(0, 1),
            "comebacks": wilson(int(sample.total["comebacks"]), sample.finished),
        }

    @cached_property
    def study(self) -> Study:
        if not self.run.sample.finished:
            return Study((), {}, list)
        playable = self.run.playable
        return playable.game.lab.study(playable.setup, self.run.bots, self.run.sample, self.style)

    @cached_property
    def findings(self) -> list[Finding]:
        """The most serious first."""
        found = [*self._stalls()]
        if self.run.sample.finished >= FEWEST_GAMES:
            found += [*self._length(), *(self._contest() if len(self.run.bots) > 1 else ()), *self.study.findings]
        return sorted(found, key=lambda finding: -finding.weight)

    @property
    def judges_seats(self) -> bool:
        """With different bots in the seats, a gap says nothing about the seats."""
        return len(self.run.bots) > 1 and len(set(self.run.bots)) == 1

    @cached_property
    def verdict(self) -> Verdict:
        code, words, gap = self._standing(), self.style.words, self.figures["seat_gap"].times(100)
        values = {"count": len(self.findings), "players": len(self.run.bots), "games": FEWEST_GAMES}
        ends = {end: Numbers(words).plain(getattr(gap, end), 0) for end in ("low", "high")}
        key = f"report.verdict.{code.replace('-', '_')}"
        headline, text = (
            words(f"{key}.{part}", **values, **ends, bound=round(100 * FAIR_GAP)) for part in ("headline", "text")
        )
        return Verdict(code, headline, text, mend_command(self.run) if code == "unfair" else "")

    def _standing(self) -> str:
        if self.figures["stalled"].value > MOST_STALLED:
            return "stalls"
        if self.run.sample.finished < FEWEST_GAMES:
            return "too-few"
        if not self.judges_seats:
            return "not-judged"
        if any(finding.unfair for finding in self.findings):
            return "unfair"
        if self.figures["seat_gap"].high > FAIR_GAP:
            return "too-close"
        return "fair-but" if self.findings else "fair"

    @cached_property
    def decisions(self) -> Decisions | None:
        """Whether thought pays: the best bot that played, against one that uses all it may and weighs nothing."""
        game, words, players = self.run.playable.game, self.style.words, len(self.run.bots)
        if not (rungs := [rung for rung in self.rungs if [rung.field] == list(game.bots[-2:-1])]):
            return None
        numbers, told, last = Numbers(words), rungs[-1], self.rungs[-1]

        def said(key: str, rung: Rung) -> tuple[Span, ...]:
            share, fair = numbers.rounded(rung.win_rate, 0, percent=True), numbers.percent(1 / players, 0)
            return words.rich(f"report.skill.{key}", bot=rung.bot, field=rung.field, share=share, fair=fair)

        code = told.edge(players)
        text = said(code.replace("-", "_"), told)
        if last.bot.startswith(EXPERT):
            depth = {"no-edge": "shallow", "cannot-tell": "undecided"}.get(last.edge(players), "deep")
            text += (Span(" "), *said(depth, last))
        elif game.playouts and code != "matter":
            text += (Span(" "), *words.rich("report.skill.ask"))
        return Decisions(code, told, text)

    def as_json(self) -> dict[str, Any]:
        return {
            "played_by": "bots",
            "verdict": self.verdict._asdict(),
            "decisions": self.decisions and self.decisions.code,
            "findings": [finding._asdict() for finding in self.findings],
            **{name: estimate.as_json() for name, estimate in self.figures.items()},
            "games_by_rounds": {
                str(n): int(games) for n, games in enumerate(self.run.sample.total["lengths"]) if games
            },
            "ladder": [{"bot": r.bot, "against": r.field, "win_rate": r.win_rate.as_json()} for r in self.rungs],
            **self.study.data,
        }

    def _finding(self, code: str, weight: float, **values: object) -> Finding:
        """The advice is the game's own, if it has any."""
        words, key = self.style.words, code.replace("-", "_")
        own = f"{self.run.playable.game.key}_advice.{key}"
        advice = words(own if own in words else "report.findings.any_advice", **values)
        text = words(f"report.findings.{key}", **values)
        return Finding(code, round(min(weight, 1), 3), text, advice, code == "unfair-seats")

    def _stalls(self) -> Iterator[Finding]:
        if stall := self.run.stall:
            share = Numbers(self.style.words).rounded(self.figures["stalled"], 2, percent=True)
            weight = 1 if self.figures["stalled"].value > MOST_STALLED else 0.6
            command = replay_command(self.run, stall.game)
            yield self._finding("stalls", weight, share=share, section=stall.section, game=stall.game, command=command)

    def _length(self) -> Iterator[Finding]:
        minutes = self.figures["minutes"]
        shown = Numbers(self.style.words).rounded(minutes, 0)
        if minutes.above(LONGEST_MINUTES):
            yield self._finding("too-long", 0.4 * minutes.value / LONGEST_MINUTES, minutes=shown, limit=LONGEST_MINUTES)
        if minutes.below(SHORTEST_MINUTES):
            yield self._finding("too-short", 0.3, minutes=shown)

    def _contest(self) -> Iterator[Finding]:
        figures, fair = self.figures, 1 / len(self.run.bots)
        numbers = Numbers(self.style.words)
        if self.judges_seats and figures["seat_gap"].low > FAIR_GAP:
            (best, worst), rates = best_and_worst_seat(self.run), win_rates(self.run)
            yield self._finding(
                "unfair-seats",
                0.5 + figures["seat_gap"].value,
                best=best + 1,
                worst=worst + 1,
                best_rate=numbers.rounded(rates[best], 0, percent=True),
                worst_rate=numbers.rounded(rates[worst], 0, percent=True),
                gap=numbers.rounded(figures["seat_gap"].times(100), 1),
            )
        if figures["settled"].below(EARLIEST_SETTLED):
            yield self._finding("settled-early", 0.5, share=numbers.rounded(figures["settled"], 0, percent=True))
        if figures["lead_changes"].below(FEWEST_LEAD_CHANGES):
            yield self._finding("few-lead-changes", 0.4, changes=numbers.rounded(figures["lead_changes"], 2))
        if figures["comebacks"].below(FEWEST_COMEBACKS * fair):
            yield self._finding("few-comebacks", 0.3, share=numbers.rounded(figures["comebacks"], 0, percent=True))
        widest = [rung for rung in self.rungs if rung.field == self.run.playable.game.bots[0]]
        if widest and (top := widest[-1]).win_rate.below(LEAST_SKILL * fair):
            share = numbers.rounded(top.win_rate, 0, percent=True)
            values = {"bot": top.bot, "field": top.field, "share": share, "fair": numbers.percent(fair, 0)}
            yield self._finding("little-skill", 0.35, **values)


def unfair_problem(run: Run) -> Diagnostic | None:
    """For whoever is about to print. The run counted the details."""
    unfair = [finding.text for finding in Report(run, [], Style()).findings if finding.unfair]
    if not unfair:
        return None
    hint = f"Mend it before you put it on paper: {mend_command(run)}"
    return run.playable.source.locate(warning("unfair-game", " ".join(unfair), hint, ("graph",)))
