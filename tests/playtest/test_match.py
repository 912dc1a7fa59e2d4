"""The contract of a match, which every game keeps."""

import copy
import gc
import json
import random

import pytest
from track_files import PUDDLES, forge_json

import forge
from forge.game_folders import own_flags
from forge.games import all_games


@pytest.fixture(params=[*all_games(), "puddles"])
def game(request, monkeypatch):
    monkeypatch.setenv("FORGE_GAMES", str(PUDDLES))
    return all_games()[request.param]


def played_out(match, pick):
    while not match.over:
        match.choose(pick(match))
    return match


def at_random(seed):
    rng = random.Random(seed)
    return lambda match: rng.choice(match.choices)


def everything(match):
    seats = range(1, match.playable.setup.players + 1)
    return json.dumps([match.seat, match.choices, match.history, match.replay(), [match.view(seat) for seat in seats]])


def some_way_in(game, choices=3, **options):
    match, pick = forge.play(game.showcase, **options), at_random(0)
    for _ in range(choices):
        match.choose(pick(match))
    return match


@pytest.mark.parametrize("players", [2, 3, 8])
def test_random_choices_play_a_game_to_its_end(game, players):
    for number in (1, 2, 3):
        options = dict.fromkeys(own_flags("play", game.key), number > 1)
        match, pick = forge.play(game.showcase, players=players, game=number, **options), at_random(number)
        while not match.over:
            choices, view = match.choices, match.view(match.seat)
            assert json.loads(json.dumps([choices, view], allow_nan=False)) == [choices, view]
            assert len({json.dumps(choice) for choice in choices}) == len(choices) >= 2
            assert all(isinstance(choice["kind"], str) for choice in choices)
            assert match.winners == [] and 1 <= match.seat <= players
            match.choose(pick(match))
        replay = match.replay()
        assert (match.seat, match.choices) == (None, [])
        assert match.history and match.winners == replay["winners"] and bool(match.winners) != replay["stalled"]
        assert [seat["bot"] for seat in replay["seats"]] == ["player"] * players


def test_a_copy_goes_on_by_itself_with_the_same_dice(game):
    match = some_way_in(game)
    before, copies = everything(match), [match.copy(), match.copy().copy(), copy.deepcopy(match)]
    played_out(match.copy(), at_random(9))
    assert everything(match) == before
    end = everything(played_out(match, at_random(1)))
    del match
    gc.collect()
    assert [everything(played_out(twin, at_random(1))) for twin in copies] == [end] * 3


def test_a_history_resumes_a_match_at_any_point(game):
    options = {"seed": 5, "game": 2, "players": 3, "bots": [None, game.bots[0], None]}
    match, pick = forge.play(game.showcase, **options), at_random(2)
    while not match.over:
        match.choose(pick(match))
        if match.over or len(match.history) in (1, 2, 5, 13, 40):
            history = json.loads(json.dumps(match.history))
            assert everything(forge.play(game.showcase, history=history, **options)) == everything(match)
            assert match.story() and match.replay()["winners"] == match.winners
    with pytest.raises(forge.UsageError, match="Choice 2 of the history"):
        forge.play(game.showcase, history=[match.history[0], {"kind": "fly"}], **options)


def test_with_bots_in_all_seats_it_is_that_game_of_simulate_and_replay(game):
    bots = [*game.bots, *["expert:2"] * bool(game.playouts)]
    options = {"seed": 3, "players": len(bots), "bots": bots}
    matches = [forge.play(game.showcase, game=number, **options) for number in (1, 2, 3)]
    flags = ("--seed", 3, "--players", len(bots), "--bots", ",".join(bots))
    assert matches[2].over and matches[2].replay() == forge_json("replay", game.showcase, "--game", 3, *flags)
    run = forge.simulate(game.showcase, games=3, **options)
    wins = [sum((seat in m.winners) / len(m.winners) for m in matches) / 3 for seat in range(1, len(bots) + 1)]
    assert [seat["win_rate"] for seat in run["seats"]] == pytest.approx(wins)
    assert run["turns"] == sum(match.played().counts["turns"] for match in matches)


def test_following_a_bots_hints_is_that_bots_game(game):
    def nameless(match):
        return json.dumps(match.replay() | {"seats": None})

    def hint(match):
        assert match.hint(game.bots[0]) in match.choices, "another bot's hint changes nothing"
        return match.hint(bot)

    for bot in (*game.bots[1:], *["expert:2"] * bool(game.playouts)):
        for number in (1, 2):
            followed = played_out(forge.play(game.showcase, players=3, game=number), hint)
            assert nameless(followed) == nameless(forge.play(game.showcase, players=3, game=number, bots=bot))


def test_no_view_and_no_quick_bot_depends_on_what_the_seat_cannot_see(game):
    match, pick, ends = forge.play(game.showcase, players=3, seed=987654321), at_random(3), set()
    while not match.over:
        for seat in (1, 2, 3):
            other = match.copy()
            other._ongoing = match._ongoing.redealt(seat, len(match.history))
            assert other.view(seat) == match.view(seat) and "987654321" not in json.dumps(match.view(seat))
            if seat == match.seat:
                assert (other.choices, other.hint()) == (match.choices, match.hint())
                if len(ends) < 3:
                    ends.add(json.dumps(played_out(other, at_random(0)).replay()))
        match.choose(pick(match))
    assert len(ends) == 3, "something was dealt anew"


def test_what_is_no_choice_is_refused_and_changes_nothing(game):
    match = some_way_in(game)
    before = everything(match)
    for wrong in (0, None, "pass", {}, {"kind": "fly"}, match.choices[0] | {"and": 1}, match.choices):
        with pytest.raises(forge.UsageError):
            match.choose(wrong)
    for call in (lambda: match.view(0), lambda: match.view(5), lambda: match.hint("clever"), lambda: match.hint(3)):
        with pytest.raises(forge.UsageError):
            call()
    for handed_out in (match.choices[-1], match.history[0], match.view(1), match.replay(), match.hint()):
        for value in handed_out.values():
            getattr(value, "clear", str)()
        handed_out.clear()
    assert everything(match) == before
    last = played_out(match, at_random(0)).history[-1]
    for call in (lambda: match.choose(last), match.hint):
        with pytest.raises(forge.UsageError, match="over"):
            call()


def test_a_function_is_a_bot_in_play_and_in_simulate(game):
    def last(view, choices):
        seen.add(view["seat"])
        return choices[-1]

    seen, bots = set(), [game.bots[-1], last, game.bots[0]]
    matches = [forge.play(game.showcase, players=3, game=number, bots=bots) for number in range(1, 7)]
    run = forge.simulate(game.showcase, players=3, games=6, bots=bots)
    assert seen == {2} and [seat["bot"] for seat in run["seats"]] == [bots[0], "last", bots[2]]
    assert run["seats"][1]["win_rate"] == pytest.approx(sum((2 in m.winners) / len(m.winners) for m in matches) / 6)
    by_hand = forge.play(game.showcase, players=3, bots=[bots[0], None, bots[2]])
    assert played_out(by_hand, lambda match: match.choices[-1]).replay() == matches[0].replay()
    with pytest.raises(forge.UsageError, match="none of the"):
        forge.simulate(game.showcase, games=5, bots=lambda view, choices: "anything")


def test_a_matchs_counts_are_its_simulators(game):
    match = forge.play(game.showcase, game=4, bots=game.bots[-1])
    counts = game.play.simulator(match.playable.setup, [game.bots[-1]] * 4, False)(1, 4, 1).counts
    assert {name: str(count) for name, count in match.played().counts.items()} == {n: str(c) for n, c in counts.items()}


@pytest.mark.parametrize("bots", ["expert:0", "expert:many", "expert:", "plain:3", [None, None], 7, [1, 2, 3, 4]])
def test_wrong_bots_are_refused(bots):
    with pytest.raises(forge.UsageError):
        forge.play("prologue", bots=bots)


def test_a_replay_names_the_rules_in_force():
    match = forge.play("prologue", bots="eager", rules={"chips": 2})
    replay = match.replay()
    assert (replay["rules"], replay["rule_options"]["cp_penalty"]) == ({"chips": 2}, 5)
    assert replay["fingerprint"] == forge.simulate("prologue", games=1, rules={"chips": 2})["fingerprint"]
    assert match.story()[0] == "Rules: chips=2."


def test_a_track_that_was_edited_is_read_again(tmp_path):
    graph = forge.load("prologue")
    for name in ("One", "Two"):
        graph.graph["name"] = name
        forge.save(graph, tmp_path / "track.yaml")
        assert forge.play(tmp_path / "track.yaml").replay()["track"] == name


def test_a_functions_wrong_answer_names_the_function():
    def forgetful(view, choices):
        pass

    with pytest.raises(forge.UsageError, match="The bot 'forgetful' gave None"):
        forge.play("prologue", bots=forgetful)


@pytest.mark.parametrize("history", [5, "pass", {"kind": "pass"}])
def test_a_history_is_a_list(history):
    with pytest.raises(forge.UsageError, match="a list of choices"):
        forge.play("prologue", history=history)
