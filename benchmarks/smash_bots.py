"""How well Smash's bots play: the faults that `tactical` must not have, and what the expert wins against it.

Run: python benchmarks/smash_bots.py
"""

import argparse
import time
from collections import deque
from itertools import pairwise
from pathlib import Path

from measuring import Targets
from rally_experts import percent, win_rate

import forge
from forge.checking import Playable, check
from forge.playtest.match import Match

TRACK = Path(__file__).parents[1] / "tests/data/released/scrapyard.yaml"
LUCK = ("support_pack", "toolbox", "ammunition", "fuel_pump")
"""What these cards bring is not certain."""
NEAR, LAST = 20, 60
"""The most points of a turn, and the decisions of about four rounds."""


def can_win(match: Match, seat: int) -> bool:
    """In this turn, once the dice have fallen, by trying every choice."""
    if match.over:
        return seat in match.winners
    turn = match.view(seat)["turn"]
    if turn["seat"] != seat or turn["moved"] or not turn["rolled"]:
        return False
    for choice in match.choices:
        if choice["kind"] != "play" or choice["card"] not in LUCK:
            trial = match.copy()
            trial.choose(choice)
            if can_win(trial, seat) and trial.replay()["rounds"] == match.view(seat)["round"]:
                return True
    return False


def missed_wins(game: int) -> int:
    match, last = forge.play(TRACK, game=game), deque[Match](maxlen=LAST)
    while not match.over:
        last.append(match.copy())
        match.choose(match.hint())
    return sum(
        can_win(before, seat) and not can_win(after, seat)
        for before, after in pairwise([*last, match])
        if (seat := before.seat) and before.view(seat)["cars"][seat - 1]["to_go"] <= NEAR
    )


def knock_backs(playable: Playable, games: int) -> tuple[int, int]:
    """Those by a weapon that end on a pit stop, and all of them."""
    pits = {space.id for space in playable.setup.circuit.spaces if "pit" in space.marks}  # type: ignore[attr-defined]
    turns = (
        turn for game in range(games) for turn in forge.play(TRACK, game=game + 1, bots="tactical").replay()["turns"]
    )
    ends = [e["space"] for t in turns for e in t["events"] if e["event"] == "knocked_back" and e["seat"] != t["seat"]]
    return sum(end in pits for end in ends), len(ends)


def main(races: int, expert: str, games: int) -> None:
    playable, targets = check(TRACK).playable(), Targets()
    print("% won against three, where a fair share is 25")
    for field in ("plain", "random"):
        print(f"  tactical against {field}: {percent(win_rate(playable, 'tactical', field, 40_000))}")
    began = time.process_time()
    rate = win_rate(playable, expert, "tactical", games)
    print(f"  {expert} against tactical: {percent(rate)}")
    targets.at_least("Times its fair share", 4 * rate.value, 1.3)
    targets.at_most("Seconds of one core for a game", (time.process_time() - began) / games, 1)
    paid, knocks = knock_backs(playable, races)
    targets.at_most(f"% of {knocks:,} knock-backs that end on a pit stop", 100 * paid / knocks, 2)
    targets.at_most(f"Certain wins missed in {races:,} races", sum(map(missed_wins, range(1, races + 1))), 0)
    targets.exit()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000, help="that are searched for faults")
    parser.add_argument("--games", type=int, default=1000, help="of the expert")
    parser.add_argument("--expert", default="expert", help="such as expert:50")
    main(**vars(parser.parse_args()))
