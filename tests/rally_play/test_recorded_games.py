"""Games from scripted dice, as 0.1.0 played them: any change to a rule shows here."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

from rally_webs import random_rally, random_rules

import forge
from forge.games.rally.playing.ongoing import OngoingRally
from forge.track.fingerprint import fingerprint

DATA = Path(__file__).parent.parent / "data"
RECORDED = ("seat", "round", "dice", "from", "path", "to", "chip", "jam", "waits", "owes", "stamp", "lost_cps")


def rallies():
    for seed in range(60):
        rng = random.Random(seed)
        yield f"web {seed}", random_rally(seed, rng.randint(1, 8), **(random_rules(rng) if seed % 2 else {})), rng
    for name in ("sahara", "prologue"):
        yield name, forge.validate(DATA / "released" / f"{name}.yaml").setup, random.Random(name)


def in_short(replay):
    turns = [[turn.get(field) for field in RECORDED] for stage in replay["stages"] for turn in stage["turns"]]
    return f"{len(turns)} turns {fingerprint(turns)}, totals {replay['totals']}, winners {replay['winners']}"


def test_the_recorded_games_are_played_turn_for_turn():
    """Players lay the chips that `tactical` laid then, each noted as its stage, round, seat and position."""
    recorded = json.loads((DATA / "rally-replays.json").read_text())
    for name, rally, rng in rallies():
        bots = rng.choices(["plain", "eager", "player"], (1, 2, 4), k=rally.players)
        game = OngoingRally(rally, bots, 1, 1, rolls=rng.choices(range(1, 7), k=128))
        chips = {tuple(when): at for *when, at in recorded[name]["chips"]}
        while game.seat:
            view = game.view(game.seat)
            at = chips.get((view["stage"]["number"], view["round"], game.seat))
            game.apply([choice.get("at") for choice in game.choices()].index(at))
        assert in_short(game.replay()) == recorded[name]["game"], name


def test_the_rules_and_all_bots_play_the_same_uncompiled():
    flags = "--json --seed 4 --players 5 --rule chips=2,overshoot=pass --bots novice,plain,eager,tactical,expert:1"
    command = [
        sys.executable,
        "-W",
        "error",
        "-m",
        "forge",
        "replay",
        DATA / "released" / "prologue.yaml",
        *flags.split(),
    ]
    slow, quick = (subprocess.check_output(command, env=os.environ | {"NUMBA_DISABLE_JIT": off}) for off in "10")
    assert slow == quick and b'"chip_dot"' in slow
