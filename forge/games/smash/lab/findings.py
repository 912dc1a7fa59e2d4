"""What a designer should know about the circuit, the cards and the vehicles."""

from collections.abc import Iterator, Sequence

from forge.draw.numbers import Numbers
from forge.draw.style import Words
from forge.game import Finding
from forge.games.smash.lab.evidence import EVEN_GAP, Evidence
from forge.games.smash.lab.names import Names

MOST_LOST_TURNS = 0.25
WALL_TURNS = 0.05
"""The share of all turns that may be lost on one space."""
RARELY, ALWAYS = 0.1, 0.95
"""Of the cars at a fork."""
MOST_DYING = 0.5
MOST_WORTH = 0.25
"""Either way, as a part of a fair share of the wins."""
MOST_LEAD = 3.5
"""Either way, in points of movement: what a die gives."""
_MOST_OF_A_KIND = 3


def findings(evidence: Evidence, bots: Sequence[str], words: Words) -> list[Finding]:
    """Of each kind, the most serious few."""
    judge = _Judge(evidence, words)
    found = [*judge.vehicles(), *judge.breakdowns()]
    # What the other bots do with a card or a shortcut says nothing of it.
    if set(bots) == {"tactical"}:
        found += [*judge.shortcuts(), *judge.cards()]
    kinds: dict[str, list[Finding]] = {}
    for finding in sorted(found, key=lambda finding: -finding.weight):
        kinds.setdefault(finding.code, []).append(finding)
    return [finding for kind in kinds.values() for finding in kind[:_MOST_OF_A_KIND]]


class _Judge:
    def __init__(self, evidence: Evidence, words: Words) -> None:
        self.evidence, self.words, self.circuit = evidence, words, evidence.race.circuit
        self.numbers, self.names = Numbers(words), Names(self.circuit, words)

    def _finding(self, code: str, weight: float, **values: object) -> Finding:
        key = code.replace("-", "_")
        text, advice = (self.words(f"{where}.{key}", **values) for where in ("smash_lab.findings", "smash_advice"))
        return Finding(code, round(min(weight, 1), 3), text, advice)

    def vehicles(self) -> Iterator[Finding]:
        evidence, gap = self.evidence, self.evidence.vehicle_gap
        if gap.low > EVEN_GAP * evidence.fair_share:
            best, worst = (evidence.vehicles[index] for index in evidence.best_and_worst)
            yield self._finding(
                "uneven-vehicles",
                0.3 + 0.3 * gap.value / evidence.fair_share,
                best=self.names.vehicle(best.vehicle),
                worst=self.names.vehicle(worst.vehicle),
                best_rate=self.numbers.rounded(best.win_rate, 0, percent=True),
                worst_rate=self.numbers.rounded(worst.win_rate, 0, percent=True),
                gap=self.numbers.rounded(gap.times(100), 1),
            )

    def breakdowns(self) -> Iterator[Finding]:
        lost, spaces = self.evidence.lost_turns, self.circuit.spaces
        if lost.above(MOST_LOST_TURNS):
            yield self._finding("many-breakdowns", 0.2 + lost.value, share=self.numbers.rounded(lost, 0, percent=True))
        for index, turns in enumerate(self.evidence.lost_turns_by_space):
            if turns.above(WALL_TURNS):
                ahead = spaces[index].next or 0
                yield self._finding(
                    "wall",
                    0.25 + turns.value,
                    space=self.names.space(index),
                    ahead=self.names.space(ahead),
                    cost=spaces[ahead].cost,
                    times=self.numbers.rounded(self.evidence.breakdowns.spaces[index], 1),
                    share=self.numbers.rounded(turns, 0, percent=True),
                )

    def shortcuts(self) -> Iterator[Finding]:
        for shortcut, _, share in self.evidence.shortcuts:
            values = {
                "fork": self.names.space(shortcut.fork),
                "first": self.names.space(shortcut.spaces[0]),
                "share": self.numbers.rounded(share, 0, percent=True),
            }
            if share.below(RARELY):
                yield self._finding("shortcut-unused", 0.35 - share.value, **values)
            if share.above(ALWAYS):
                yield self._finding("shortcut-always-taken", share.value - 0.65, **values)

    def cards(self) -> Iterator[Finding]:
        most_worth = MOST_WORTH * self.evidence.fair_share
        for use in self.evidence.cards:
            card = self.names.card(use.card)
            if use.dies.above(MOST_DYING):
                share = self.numbers.rounded(use.dies, 0, percent=True)
                yield self._finding("card-dies", 0.4 * use.dies.value, card=card, share=share)
            for code, sign in (("card-strong", 1), ("card-weak", -1)):
                worth, lead = use.worth.times(sign), use.lead.times(sign)
                if worth.above(most_worth) or lead.above(MOST_LEAD):
                    weight = 0.2 + 0.15 * max(worth.value / most_worth, lead.value / MOST_LEAD)
                    points, moves = self.numbers.rounded(worth.times(100), 1), self.numbers.rounded(lead, 1)
                    yield self._finding(code, weight, card=card, points=points, lead=moves)
