"""What the rally's expert wins, and whether the bundled rallies stay fair at a table of experts.

Run: python benchmarks/rally_experts.py
"""

import argparse
import time

from measuring import Targets

from forge.checking import Playable, bundled_tracks, check
from forge.engine.sample import WHOLE, Estimate, wilson
from forge.playtest.measures import FAIR_GAP, seat_gap
from forge.playtest.running import play


def percent(share: Estimate) -> str:
    return f"{100 * share.value:.1f} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def win_rate(playable: Playable, bot: str, field: str, games: int) -> Estimate:
    """Against three of the field, as often from each seat."""
    won = finished = 0
    for seat in range(4):
        sample = play(playable, games // 4, 1 + seat, [bot if other == seat else field for other in range(4)]).sample
        won, finished = won + int(sample.total["wins"][seat]), finished + sample.finished
    return wilson(won / WHOLE, finished)


def measure(playable: Playable, expert: str, games: int, tables: list[int], targets: Targets) -> None:
    print(f"\n{playable.setup.name}: % won against three, where a fair share is 25")
    print(f"  tactical against eager: {percent(win_rate(playable, 'tactical', 'eager', 10 * games))}")
    for field in ("eager", "tactical"):
        began = time.process_time()
        rate = win_rate(playable, expert, field, games)
        print(f"  {expert} against {field}: {percent(rate)}, {(time.process_time() - began) / games:.3f} s a game")
    for players in tables:
        table = playable.choosing(players=players)
        usual, experts = seat_gap(play(table, 10 * games)), seat_gap(play(table, games, bots=expert))
        print(f"  Seat gap of {players}: tactical {percent(usual)}, experts {percent(experts)}")
        targets.at_most(f"Points between the seats of {players} experts", 100 * experts.value, 100 * FAIR_GAP)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=list(bundled_tracks()))
    parser.add_argument("--games", type=int, default=4000, help="for each figure")
    parser.add_argument("--players", type=int, nargs="*", default=[2, 3, 4, 5, 6])
    parser.add_argument("--expert", default="expert", help="such as expert:50")
    given, targets = parser.parse_args(), Targets()
    for playable in (check(track).playable() for track in given.tracks):
        if playable.game.key == "rally":
            measure(playable, given.expert, given.games, given.players, targets)
    targets.exit()
