"""What a sound track may still have wrong under the chosen rules, decks and players."""

from collections.abc import Iterator

from forge.diagnostics import Diagnostic, error
from forge.games.smash.cards import deck_size
from forge.games.smash.race import Race


def review(race: Race) -> Iterator[Diagnostic]:
    if race.track.decks_sound:
        yield from _short_deal(race)


def _short_deal(race: Race) -> Iterator[Diagnostic]:
    """An empty deck is a race without cards, and needs no deal."""
    size, hand = deck_size(race.pitstop_deck), min(race.rules.starting_hand, race.rules.hand_limit)
    if 0 < size < hand * race.players:
        message = f"The pit-stop deck has {size} cards, too few to deal {hand} to each of {race.players} players."
        hint = "Add cards, or lower the rule option 'starting_hand'."
        yield error("too-few-cards", message, hint, race.track.file.graph.at("pitstop_deck"))
