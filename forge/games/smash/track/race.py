"""A checked Smash track, and the way it is to be raced."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from forge.diagnostics import Diagnostic, InputError
from forge.draw.pictures import picture_problems
from forge.game import Choice, chosen
from forge.games.smash.track.cards import Card, Deck, Targets, Vehicle
from forge.games.smash.track.circuit import Circuit, cost_of, lay_circuit
from forge.games.smash.track.circuit_checks import read_circuits
from forge.games.smash.track.circuit_choice import chosen_circuit
from forge.games.smash.track.decks import DeckReader
from forge.games.smash.track.ring import Placement
from forge.games.smash.track.schema import SmashFile, SmashOptions
from forge.games.smash.track.tile import Tile
from forge.games.smash.track.tile_checks import read_tiles
from forge.track.fingerprint import fingerprint

TURRET_TOKENS = MINE_TOKENS = RADIATION_TOKENS = 3
BOOST_TOKENS = 16


class Variant(NamedTuple):
    rules: SmashOptions
    """Its full set of options."""
    vehicles: tuple[Vehicle, ...] | None
    """None if it keeps the track's."""


@dataclass(frozen=True, eq=False)
class SmashTrack:
    name: str
    file: SmashFile
    tiles: Mapping[str, Tile]
    """Those whose roads are sound. A plain loop is one tile with an empty name."""
    circuits: tuple[Circuit, ...]
    """Those that are sound."""
    pitstop_deck: Deck
    breakdown_deck: Deck
    vehicles: tuple[Vehicle, ...]
    variants: Mapping[str, Variant]
    pitstop_sound: bool
    """Whether every pit-stop card could be read."""

    @property
    def is_loop(self) -> bool:
        """Whether it is a plain loop, printed as one board."""
        return "" in self.tiles

    @cached_property
    def dearest(self) -> int:
        return max(map(cost_of, self.file.nodes), default=0)

    @cached_property
    def spare_tiles(self) -> tuple[Circuit, ...]:
        """For checking, each tile that is in no circuit, as if its exit met its own entry."""
        used = {place.tile for circuit in self.circuits for place in circuit.placements}
        spare = (tile for tile in self.tiles.values() if tile not in used)
        return tuple(lay_circuit(tile.name, (Placement(tile, 0, 0, 0),), tile.main[0].id, False) for tile in spare)


@dataclass(frozen=True, eq=False)
class Race:
    """What is simulated and printed."""

    track: SmashTrack
    circuits: tuple[Circuit, ...]
    """The one that was chosen, else all the track's."""
    rules: SmashOptions
    pitstop_deck: Deck
    breakdown_deck: Deck
    vehicles: tuple[Vehicle, ...]
    players: int

    @property
    def name(self) -> str:
        return self.track.name

    @property
    def circuit(self) -> Circuit:
        """The one that is raced."""
        return self.circuits[0]

    @property
    def variants(self) -> Mapping[str, Variant]:
        return self.track.variants

    @property
    def sections(self) -> list[str]:
        return [circuit.name for circuit in self.circuits[:1]]

    @cached_property
    def fingerprint(self) -> str:
        spaces = [(s.cost, sorted(s.marks), s.next, s.laps, s.branches) for s in self.circuit.spaces]
        # A card that a later source takes out is as if it had never been there.
        decks = [
            sorted(_as_played(card) for card in deck if card.count or len(card.sources) < 2)
            for deck in (self.pitstop_deck, self.breakdown_deck)
        ]
        vehicles = sorted(
            (v.id, v.armour, v.start_boosts, v.start_card, v.ignores, v.card, v.amount) for v in self.vehicles
        )
        rules = {name: value for name, value in self.rules.unusual().items() if name != "weapons_per_turn"}
        # The kits of release 0.1.0 allow one weapon a turn, and their fingerprints must hold for that game.
        weapons = {"weapons": self.rules.most_weapons} if self.rules.most_weapons > 1 else {}
        return fingerprint([spaces, decks, vehicles, rules | weapons])


def _as_played(card: Card) -> tuple[object, ...]:
    """Only a card that has joined effects or targets names them, so that all others keep their fingerprints."""
    more = (card.joined, card.targets) if card.joined or card.targets is not Targets.ONE else ()
    return card.id, card.effect, card.type, card.count, card.amount, card.when, card.finds, *more


def read(file: SmashFile, name: str) -> tuple[SmashTrack | None, list[Diagnostic]]:
    graph = file.graph
    name = graph.name or name
    try:
        tiles, problems = read_tiles(file)
    except InputError as refusal:
        return None, list(refusal.diagnostics)
    circuits, circuit_problems = read_circuits(file, name, tiles)
    reader = DeckReader()
    pitstop, breakdown = reader.decks(graph)
    vehicles = reader.vehicles(graph, pitstop)
    variants = {
        key: Variant(
            graph.rules.changed(entry.given()), None if entry.vehicles is None else reader.vehicles(entry, pitstop)
        )
        for key, entry in graph.variants.items()
    }
    track = SmashTrack(name, file, tiles, circuits, pitstop, breakdown, vehicles, variants, reader.pitstop_sound)
    logo_problems = picture_problems(graph.logo, "The logo", graph.at("logo"))
    return track, [*problems, *circuit_problems, *reader.diagnostics, *logo_problems]


def choose(track: SmashTrack, choice: Choice) -> Race:
    rules, vehicles = track.file.graph.rules, None
    if choice.variant is not None:
        rules, vehicles = chosen("variant", choice.variant, track.file.graph.also_translated(track.variants))
    circuits = track.circuits
    if choice.section is not None:
        circuits = (chosen_circuit(choice.section, circuits, track.tiles, track.file.graph),)
    decks = track.pitstop_deck, track.breakdown_deck
    return Race(track, circuits, rules.changed(choice.rules), *decks, vehicles or track.vehicles, choice.players)


def offers(track: SmashTrack) -> list[str]:
    return [circuit.name for circuit in track.circuits]
