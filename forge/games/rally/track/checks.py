"""What sound stages may still have wrong: their blockades and their tulips."""

from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from forge.diagnostics import Diagnostic, listing, note, warning
from forge.games.rally.track.blockades import Blockade, ChipWorth, blockade_table
from forge.games.rally.track.board import Board
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.geometry import angle_between

MIN_ARM_DEGREES = 25


def review(rally: Rally) -> Iterator[Diagnostic]:
    judged: set[str] = set()
    for stage in rally.stages:
        table = blockade_table(stage, rally.rules)
        yield from _barred_chips(stage, table)
        yield from _cut_off_cps(stage, table)
        yield from _gifts(stage, table)
        if rally.track.layout:
            yield from _narrow_tulips(stage, judged)


def stretches(positions: Iterable[int]) -> str:
    """Rising positions as ranges: '1–4, 9'."""
    runs = [[at for _, at in run] for _, run in groupby(enumerate(positions), lambda item: item[1] - item[0])]
    return listing((f"{run[0]}–{run[-1]}" if len(run) > 1 else run[0] for run in runs), 12)


def _dots(stage: Stage, positions: Iterable[int]) -> tuple[str, ...]:
    return tuple(stage.route[position] for position in positions)


def _barred_chips(stage: Stage, table: list[Blockade]) -> Iterator[Diagnostic]:
    barred = [row.at for row in table if not row.legal]
    at = stage.written.at("route")
    hint = "A chip must leave a way round. Add a side road that leaves the route and joins it again."
    if len(barred) == len(table):
        yield warning("no-legal-chip", f"No chip is legal anywhere on stage '{stage.name}'.", hint, at)
    elif barred:
        message = f"On stage '{stage.name}', no chip is legal at {stretches(barred)}."
        yield note("chipless-stretch", message, hint, at, spots=_dots(stage, barred))


def _cut_off_cps(stage: Stage, table: list[Blockade]) -> Iterator[Diagnostic]:
    cutting: dict[str, list[int]] = {}
    for row in table:
        for cp in row.lost_cps:
            if cp != stage.route[row.at]:
                cutting.setdefault(cp, []).append(row.at)
    for cp, positions in cutting.items():
        message = (
            f"On stage '{stage.name}', a chip at {stretches(positions)} "
            f"('{stage.route[positions[0]]}') cuts off the CP '{cp}'."
        )
        at = stage.written.at("cps", stage.written.cps.index(cp))
        yield warning("cp-cut-off", message, "Add another road to the CP.", at, spots=(cp,))


def _gifts(stage: Stage, table: list[Blockade]) -> Iterator[Diagnostic]:
    helping = [row for row in table if row.least < 0]
    hint = "Give the side road more steps, unless you mean it as a trap for the careless."
    for always in (True, False):
        if rows := [row for row in helping if (row.verdict is ChipWorth.GIFT) == always]:
            positions, gain = [row.at for row in rows], -min(row.least for row in rows)
            effect = (
                f"is a gift: wherever the pursuer stands, the detour saves up to {gain}"
                if always
                else f"depends on where the pursuer stands: it saves one up to {gain}, "
                f"and costs another up to {max(row.most for row in rows)}"
            )
            message = f"On stage '{stage.name}', a chip at {stretches(positions)} {effect}."
            yield note("gift-chip", message, hint, stage.written.at("route"), spots=_dots(stage, positions))


def narrow_arms(board: Board, dot: str) -> tuple[float, str, str] | None:
    """The least angle between two of a dot's roads, and their next dots, if a tulip could not tell them apart."""
    arms = sorted((board.bearing(dot, neighbour), neighbour) for neighbour in board.dots[dot])
    beside = zip(arms, arms[1:] + arms[:1], strict=True) if len(arms) > 2 else combinations(arms, 2)
    angles = ((angle_between(a, b), first, second) for (a, first), (b, second) in beside)
    return min((found for found in angles if found[0] < MIN_ARM_DEGREES - 1e-9), default=None)


def _narrow_tulips(stage: Stage, judged: set[str]) -> Iterator[Diagnostic]:
    board = stage.board
    for dot in (stage.route[position] for position in stage.entry_positions):
        if dot in judged:
            continue
        judged.add(dot)
        if narrow := narrow_arms(board, dot):
            angle, *ends = narrow
            roads = " and ".join(board.road(dot, end).name for end in ends)
            message = f"At '{dot}', the roads {roads} are {int(angle)}° apart, so the tulip's arms read the same."
            hint = f"Part them by {MIN_ARM_DEGREES}° or more: move a node, or bend one road with 'via'."
            yield warning("tulip-narrow", message, hint, board.nodes[dot].at(), spots=(dot,))
