"""The bundled tiles: their named circuits, and every ring that players can lay."""

from itertools import permutations, product
from random import Random

import pytest

from forge.checking import check
from forge.game import Choice
from forge.games.smash.track.ring import RingError, lay_ring
from forge.playtest.running import play


@pytest.fixture(scope="module")
def scrapyard():
    return check("scrapyard").playable()


def all_rings(tiles):
    """Each ring once, whichever of its tiles is named first."""
    for size in range(2, len(tiles) + 1):
        for first, *rest in permutations(tiles, size):
            if first < min(rest):
                try:
                    lay_ring([tiles[name] for name in (first, *rest)])
                except RingError:
                    continue
                yield first, *rest


def test_it_is_the_set_that_the_rules_describe(scrapyard):
    tiles = scrapyard.track.tiles
    assert check("scrapyard").diagnostics == ()
    assert sorted(tiles) == sorted(f"{number}{side}" for number in "1234" for side in "AB")
    assert {name: [b.merge is None for b in tile.branches] for name, tile in tiles.items() if tile.branches} == {
        "1A": [False],
        "3A": [False],
        "4A": [True],
    }
    assert [node.tile for node in scrapyard.track.file.nodes if "turret" in node.marks] == ["3A"]
    assert {len(circuit.tiles) for circuit in scrapyard.track.circuits} == {4, 6}
    for tile in tiles.values():
        order = [node.id for node in tile.main]
        (pit,) = map(order.index, tile.pits)
        assert not any(order.index(b.fork) < pit < order.index(b.merge) for b in tile.branches if b.merge)


@pytest.mark.parametrize("players", range(2, 9))
def test_each_table_has_a_circuit_of_30_to_120_minutes(scrapyard, players):
    section = "Long Haul" if players <= 3 else "Sprint"
    (turns,) = play(scrapyard.choosing(section=section, players=players), 300, jobs=1).sample.per_game("turns")
    assert 30 < turns.low / 2 < turns.high / 2 < 120


def assert_every_way_leads_on(circuit):
    """From the start, each way completes one lap before it meets itself, and one die pays for each space."""
    ahead = [(0, ())]
    while ahead:
        index, passed = ahead.pop()
        space = circuit.spaces[index]
        assert index not in passed and space.cost <= 6 and space.laps <= 1
        onward = space.branches if space.laps else (space.next, *space.branches)
        ahead += [(following, (*passed, index)) for following in onward]


def test_every_ring_is_playable_from_every_pit_stop_with_the_ramp_open_and_closed(scrapyard):
    rings, game, random = list(all_rings(scrapyard.track.tiles)), scrapyard.game, Random(1)
    assert sorted(map(len, rings)) == [4] * 90 + [6] * 360
    for ring in rings:
        races = []
        for start, ramp in product(ring, ("", "+ramp") if "4A" in ring else ("",)):
            races.append(race := game.choose(scrapyard.track, Choice(section=f"{','.join(ring)}@{start}{ramp}")))
            assert (race.circuit.start, list(game.review(race))) == (f"{start}-pit", [])
            assert_every_way_leads_on(race.circuit)
        # Setting a race out for the bots takes far longer than these checks, so each ring is raced in one of its ways.
        played = game.play.simulator(random.choice(races), ["tactical", "random", "plain", "tactical"], False)(1, 1, 3)
        assert (played.stall, played.counts["games"]) == (None, 3)
