"""What the page is told of a game."""

import json
import random
from pathlib import Path

import pytest
from studio_server import Refused, Studio

import forge


def game(studio, track, bots, **more):
    return studio.post("play", track=track, players=len(bots), bots=bots, seed=5, **more)


@pytest.mark.parametrize("track", ["prologue", "scrapyard"])
def test_it_is_the_match_of_forge_play_and_its_story_ends_where_the_pawns_stand(studio, track):
    bots, rng = [None, "tactical", "plain"], random.Random(1)
    match = forge.play(track, players=3, seed=5, game=1, bots=bots)
    while not match.over:
        told = game(studio, track, bots, history=match.history)
        assert [offer["choice"] for offer in told["offers"]] == match.choices
        match.choose(rng.choice(match.choices))
    told, pawns = game(studio, track, bots, history=match.history), []
    for beat in told["beats"]:
        pawns = beat.get("pawns", pawns)
        if "path" in beat:
            pawns[beat.get("mover", beat["seat"]) - 1] = beat["path"][-1]
    assert (told["winners"], told["pawns"]) == (match.winners, pawns)


def test_no_hand_is_sent_until_its_holder_has_the_screen(studio):
    match = forge.play("scrapyard", players=2, seed=5, game=1)
    hands = {seat: set(match.view(seat)["hand"]) for seat in (1, 2)}
    covered, shown = (game(studio, "scrapyard", [None, None], viewer=seat) for seat in (3 - match.seat, match.seat))
    assert [card for card in hands[1] | hands[2] if card in json.dumps(covered)] == []
    assert {card["id"] for card in shown["cards"]} == hands[match.seat]


def test_a_bots_draws_are_counted_and_not_named(studio):
    draws = [beat["text"] for beat in game(studio, "scrapyard", ["tactical"] * 2)["beats"] if "Draws" in beat["text"]]
    assert draws
    assert all(text.split()[1].isdecimal() for text in draws)


def test_an_illegal_choice_and_a_changed_track_are_refused(studio):
    with pytest.raises(Refused, match="none of the"):
        game(studio, "prologue", [None, None], history=[{"kind": "fly"}])
    with pytest.raises(Refused, match="has changed since"):
        game(studio, "prologue", [None, None], fingerprint="OTHER")
    with pytest.raises(Refused, match="Only a finished game"):
        studio.post("play/record", track="prologue", players=2, bots=[None, None], seed=5)


def test_games_go_with_a_bundled_tracks_copy_and_a_damaged_record_holds_none(studio):
    game(studio, "prologue", [None, None])
    revision = studio.get("track", track="prologue")["revision"]
    copy = studio.post("edit", track="prologue", revision=revision, kind="set_name", values={"name": "Mine"})["track"]
    assert studio.get("play/kept", track=copy)["game"]["bots"] == [None, None]
    for file in (studio.folder / "out" / ".on-screen").iterdir():
        file.write_text('{"turnings": [1', "utf-8")
    assert studio.get("play/kept", track=copy)["game"] is None


def test_a_game_is_played_where_out_cannot_be_written(tmp_path):
    (tmp_path / "out").write_text("A file of the user's.", "utf-8")
    with Studio(tmp_path) as own:
        game(own, "prologue", [None, None])
        assert own.get("play/kept", track="prologue")["game"]["seed"] == 5


def test_a_game_that_the_studio_cannot_draw_is_still_judged_and_played(tmp_path, monkeypatch):
    sample = Path(__file__).parents[2] / "docs" / "samples" / "puddles"
    monkeypatch.setenv("FORGE_GAMES", str(sample))
    with Studio(tmp_path) as own:
        name = next(found["track"] for found in own.get("tracks")["bundled"] if found["game"] == "Puddles")
        assert own.get("track", track=name)["drawing"] is None
        assert len(own.post("odds", track=name)["seats"]) == 4
        assert len(game(own, name, [None, None])["offers"]) > 1
