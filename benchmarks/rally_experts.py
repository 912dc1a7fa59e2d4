"""What the rally's expert wins, and whether the bundled rallies stay fair at a table of experts.

A table passes only if the whole 95% interval of its seat gap is fair, so too few games cannot pass.

Run: python benchmarks/rally_experts.py
"""

import argparse
import time

from measuring import Targets

from forge.checking import Playable, bundled_tracks, check
from forge.engine.sample import WHOLE, Estimate, wilson
from forge.playtest.measures import FAIR_GAP, seat_gap
from forge.playtest.running import SEED, play


def percent(share: Estimate) -> str:
    return f"{100 * share.value:.1f} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def win_rate(playable: Playable, bot: str, field: str, games: int) -> Estimate:
    """Against three of the field, as often from each seat."""
    won = finished = 0
    for seat in range(4):
        sample = play(playable, games // 4, 1 + seat, [bot if other == seat else field for other in range(4)]).sample
        won, finished = won + int(sample.total["wins"][seat]), finished + sample.finished
    return wilson(won / WHOLE, finished)


def undecided(gap: Estimate) -> bool:
    return gap.low <= FAIR_GAP < gap.high


def experts_gap(table: Playable, expert: str, games: int) -> Estimate:
    """With a second look at most, an unfair table passes by luck less than once in twenty."""
    gap = seat_gap(play(table, games, bots=expert))
    if not undecided(gap):
        return gap
    print(f"  {games:,} games cannot tell, at {percent(gap)}. Playing {4 * games:,} others.", flush=True)
    return seat_gap(play(table, 4 * games, SEED + 1, expert))


def measure(playable: Playable, expert: str, games: int, tables: list[int], targets: Targets) -> None:
    print(f"\n{playable.setup.name}: % won against three, where a fair share is 25")
    print(f"  tactical against eager: {percent(win_rate(playable, 'tactical', 'eager', 10 * games))}")
    for field in ("eager", "tactical"):
        began = time.process_time()
        rate = win_rate(playable, expert, field, games)
        print(f"  {expert} against {field}: {percent(rate)}, {(time.process_time() - began) / games:.3f} s a game")
    for players in tables:
        # The lead of one seat over another has a variance of 2 / (players * games), so all tables are as precise.
        table, enough = playable.choosing(players=players), 4 * games // players
        usual, experts = seat_gap(play(table, 10 * enough)), experts_gap(table, expert, enough)
        print(f"  Seat gap of {players}: tactical {percent(usual)}, experts {percent(experts)}")
        targets.at_most(f"Most points between the seats of {players} experts", 100 * experts.high, 100 * FAIR_GAP)
        if undecided(experts):
            print("  It may be fair all the same: give more --games.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=list(bundled_tracks()))
    parser.add_argument("--games", type=int, default=3000, help="for each figure of a table of four")
    parser.add_argument("--players", type=int, nargs="*", default=[2, 3, 4, 5, 6])
    parser.add_argument("--expert", default="expert", help="such as expert:50")
    given, targets = parser.parse_args(), Targets()
    for playable in (check(track).playable() for track in given.tracks):
        if playable.game.key == "rally":
            measure(playable, given.expert, given.games, given.players, targets)
    targets.exit()
