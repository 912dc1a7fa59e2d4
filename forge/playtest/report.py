"""What a detailed run says about a track: its figures, and the findings among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from forge.draw.numbers import Numbers
from forge.draw.style import Style
from forge.engine.sample import WHOLE, Estimate, wilson
from forge.game import Finding, Study
from forge.playtest.ladder import Rung
from forge.playtest.measures import FAIR_GAP, best_and_worst_seat, headline_figures, win_rates
from forge.playtest.running import Run
from forge.playtest.stalls import MOST_STALLED, replay_command

LONGEST_MINUTES, SHORTEST_MINUTES = 120, 10
FEWEST_LEAD_CHANGES = 1
EARLIEST_SETTLED = 1 / 3
FEWEST_COMEBACKS = 0.2
"""As a part of a fair share of the wins."""
LEAST_SKILL = 1.2
"""Times a fair share: what the best bot should win against the worst."""
FEWEST_GAMES = 100
"""Below this, the spread between batches is too rough a guide to call anything a finding."""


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

    def as_json(self) -> dict[str, Any]:
        return {
            "played_by": "bots",
            "findings": [finding._asdict() for finding in self.findings],
            **{name: estimate.as_json() for name, estimate in self.figures.items()},
            "games_by_rounds": {
                str(n): int(games) for n, games in enumerate(self.run.sample.total["lengths"]) if games
            },
            "ladder": [{"bot": r.bot, "against": r.field, "win_rate": r.win_rate.as_json()} for r in self.rungs],
            **self.study.data,
        }

    def _finding(self, code: str, weight: float, **values: object) -> Finding:
        """The advice is the game's own."""
        words, key = self.style.words, code.replace("-", "_")
        advice = words(f"{self.run.playable.game.key}_advice.{key}", **values)
        return Finding(code, round(min(weight, 1), 3), words(f"report.findings.{key}", **values), advice)

    def _stalls(self) -> Iterator[Finding]:
        if stall := self.run.stall:
            share = Numbers(self.style.words).interval(self.figures["stalled"], 2, percent=True)
            weight = 1 if self.figures["stalled"].value > MOST_STALLED else 0.6
            command = replay_command(self.run, stall.game)
            yield self._finding("stalls", weight, share=share, section=stall.section, game=stall.game, command=command)

    def _length(self) -> Iterator[Finding]:
        minutes = self.figures["minutes"]
        shown = Numbers(self.style.words).interval(minutes)
        if minutes.above(LONGEST_MINUTES):
            yield self._finding("too-long", 0.4 * minutes.value / LONGEST_MINUTES, minutes=shown, limit=LONGEST_MINUTES)
        if minutes.below(SHORTEST_MINUTES):
            yield self._finding("too-short", 0.3, minutes=shown)

    def _contest(self) -> Iterator[Finding]:
        figures, fair = self.figures, 1 / len(self.run.bots)
        numbers = Numbers(self.style.words)
        # With different bots in the seats, a gap says nothing about the seats.
        if len(set(self.run.bots)) == 1 and figures["seat_gap"].low > FAIR_GAP:
            (best, worst), rates = best_and_worst_seat(self.run), win_rates(self.run)
            yield self._finding(
                "unfair-seats",
                0.5 + figures["seat_gap"].value,
                best=best + 1,
                worst=worst + 1,
                best_rate=numbers.percent(rates[best].value),
                worst_rate=numbers.percent(rates[worst].value),
                gap=numbers.interval(figures["seat_gap"].times(100)),
            )
        if figures["settled"].below(EARLIEST_SETTLED):
            yield self._finding("settled-early", 0.5, share=numbers.interval(figures["settled"], percent=True))
        if figures["lead_changes"].below(FEWEST_LEAD_CHANGES):
            yield self._finding("few-lead-changes", 0.4, changes=numbers.interval(figures["lead_changes"], 2))
        if figures["comebacks"].below(FEWEST_COMEBACKS * fair):
            yield self._finding("few-comebacks", 0.3, share=numbers.interval(figures["comebacks"], percent=True))
        if (top := self.rungs[-1]).win_rate.below(LEAST_SKILL * fair):
            share = numbers.interval(top.win_rate, percent=True)
            values = {"bot": top.bot, "field": top.field, "share": share, "fair": numbers.percent(fair, 0)}
            yield self._finding("little-skill", 0.35, **values)
