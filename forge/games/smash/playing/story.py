"""A replayed race, told for a person to read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from forge.diagnostics import all_of, counted
from forge.draw.style import load_words
from forge.games.smash.printing.wording import card_name, vehicle_name
from forge.games.smash.track.race import Race

Data = Mapping[str, Any]

_PHRASES = {
    "stuck": "cannot move",
    "mine": "lays it on {space}",
    "clear_mine": "clears the mine on {space}",
    "turret": "a turret goes up on {space}",
    "radiation": "{space} becomes no-turbo",
    "take": "takes {card}",
    "discard": "loses {card}",
    "breakdown": "breakdown: {card}",
    "no_effect": "no effect",
    "finish": "finishes",
    "knocked_back": "goes back to {space}",
    "lap": "completes lap {laps}",
    "armour": "armour is now {armour}",
    "under_fire": "ends under a turret",
}
_UNNAMED = ("hit", "miss", "no_effect")
"""Events that read well without saying whom they befall."""


def story(race: Race, data: Data) -> list[str]:
    teller = _Teller(race)
    lines = [f"{race.name}: {race.circuit.name}, {counted(race.rules.laps, 'lap')}", *map(teller.seat, data["seats"])]
    heading = "Round 1"
    for number, played in groupby(data["turns"], lambda turn: turn["round"]):
        turns = list(played)
        lines += ["", heading, *map(teller.turn, turns)]
        heading = f"Round {number + 1}{_lead(turns[-1]['to_go'])}"
    return [*lines, "", *_ending(data)]


def _lead(to_go: Sequence[int]) -> str:
    if len(to_go) == 1:
        return ""
    least, second, *_ = sorted(to_go)
    seats = [str(seat) for seat, own in enumerate(to_go, 1) if own == least]
    if second > least:
        return f": seat {seats[0]} leads by {counted(second - least, 'point')}, with {least} to go"
    return f": seats {all_of(seats)} share the lead, with {least} to go"


def _ending(data: Data) -> Iterator[str]:
    if data["stalled"]:
        yield f"Nobody has finished after {data['rounds']:,} rounds: the race is stalled."
    if not data["winners"]:
        return
    verb = "wins" if len(data["winners"]) == 1 else "shares the win"
    for rank, seat, to_go in sorted(zip(data["ranks"], range(1, len(data["ranks"]) + 1), data["to_go"], strict=True)):
        fate = f"is {counted(to_go, 'point')} from the finish" if to_go else f"{verb} in round {data['rounds']}"
        yield f"{rank}. Seat {seat} {fate}."


def _condensed(events: Sequence[Data]) -> Iterator[Data]:
    """A stretch of road is one event, up to where something happens on it. So is a drift with its price."""
    by_shortcut = False
    for before, (event, following) in zip([{}, *events], pairwise([*events, {}]), strict=False):
        match event["event"], following.get("event"):
            case "shortcut", _:
                by_shortcut = True
            case "enter", "enter" | "shortcut":
                pass
            case "enter", _:
                yield {**event, "by_shortcut": by_shortcut}
                by_shortcut = False
            case "boosts", _ if before.get("event") == "drift" and before["paid"]:
                pass
            case _:
                yield event


class _Teller:
    def __init__(self, race: Race) -> None:
        words = load_words()
        self.cards = {card.id: card_name(card, words) for card in race.pitstop_deck}
        self.breakdowns = {card.id: card_name(card, words) for card in race.breakdown_deck}
        self.vehicles = {vehicle.id: (vehicle_name(vehicle, words), vehicle.armour) for vehicle in race.vehicles}

    def _titles(self, cards: Sequence[str]) -> str:
        return ", ".join(self.cards[card] for card in cards)

    def seat(self, seat: Data) -> str:
        name, armour = self.vehicles[seat["vehicle"]]
        boosts = f", {counted(seat['boosts'], 'boost')}" if seat["boosts"] else ""
        driving = f"drives {name} (armour {armour}{boosts})"
        return f"Seat {seat['seat']} ({seat['bot']}) {driving} and holds {self._titles(seat['hand']) or 'no cards'}."

    def turn(self, turn: Data) -> str:
        phrases: list[str] = []
        for (kind, seat), run in groupby(_condensed(turn["events"]), lambda event: (event["event"], event["seat"])):
            events = list(run)
            who = "" if seat == turn["seat"] or kind in _UNNAMED else f"seat {seat} "
            if kind == "draw":
                phrases.append(f"{who}draws {self._titles([event['card'] for event in events])}")
            elif kind == "die":
                verb = "counts" if all(event["set"] for event in events) else "rolls"
                phrases.append(f"{verb} {' + '.join(str(event['die']) for event in events)}")
            elif kind == "pending" and not who and phrases[-1].startswith(("plays", "breakdown")):
                phrases[-1] += f" ({events[0]['change']:+})"
            else:
                phrases += [who + self._phrase(event) for event in events]
        return f"  Seat {turn['seat']}: {'; '.join(phrases) or 'is to move'}."

    def _phrase(self, event: Data) -> str:
        match event:
            case {"event": "play", "card": card}:
                return f"plays {self.cards[card]}" + (f" on seat {event['rival']}" if "rival" in event else "")
            case {"event": "drift", "paid": paid}:
                return f"drifts for {counted(paid, 'boost') if paid else 'free'}"
            case {"event": "points", "points": points, "from_boosts": bonus}:
                return f"has {counted(points, 'point')}" + (f" ({bonus} from boosts)" if bonus else "")
            case {"event": "enter", "space": space, "by_shortcut": by_shortcut}:
                return f"{'takes the shortcut' if by_shortcut else 'drives'} to {space}"
            case {"event": "boosts", "change": change}:
                return f"{'gains' if change > 0 else 'loses'} {counted(abs(change), 'boost')}"
            case {"event": "pending", "change": change}:
                return f"is slowed by {-change}" if change < 0 else f"gains {counted(change, 'point')}"
            case {"event": "hit" | "miss" as result, "die": die, "aim": aim}:
                return f"{'hits' if result == 'hit' else 'misses'} with {die}" + (f" + {aim}" if aim else "")
        titles = self.breakdowns if event["event"] == "breakdown" else self.cards
        return _PHRASES[event["event"]].format_map({**event, "card": titles.get(event.get("card", ""))})
