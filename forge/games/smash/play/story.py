"""A replayed race, told for a person to read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from forge.games.smash.race import Race

Data = Mapping[str, Any]

_PHRASES = {
    "stuck": "cannot move",
    "shortcut": "takes the shortcut",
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
    lines = [f"{race.name}: {race.circuit.name}, {_counted(race.rules.laps, 'lap')}", *map(teller.seat, data["seats"])]
    for number, turns in groupby(data["turns"], lambda turn: turn["round"]):
        lines += ["", f"Round {number}", *map(teller.turn, turns)]
    return [*lines, "", *_ending(data)]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _ending(data: Data) -> Iterator[str]:
    if data["stalled"]:
        yield f"Nobody has finished after {data['rounds']:,} rounds: the race is stalled."
        return
    verb = "wins" if len(data["winners"]) == 1 else "shares the win"
    for rank, seat, to_go in sorted(zip(data["ranks"], range(1, len(data["ranks"]) + 1), data["to_go"], strict=True)):
        fate = f"is {_counted(to_go, 'point')} from the finish" if to_go else f"{verb} in round {data['rounds']}"
        yield f"{rank}. Seat {seat} {fate}."


class _Teller:
    def __init__(self, race: Race) -> None:
        self.cards = {card.id: card.title for card in race.pitstop_deck}
        self.breakdowns = {card.id: card.title for card in race.breakdown_deck}
        self.vehicles = {vehicle.id: vehicle for vehicle in race.vehicles}

    def _titles(self, cards: Sequence[str]) -> str:
        return ", ".join(self.cards[card] for card in cards)

    def seat(self, seat: Data) -> str:
        vehicle = self.vehicles[seat["vehicle"]]
        boosts = f", {_counted(seat['boosts'], 'boost')}" if seat["boosts"] else ""
        driving = f"drives {vehicle.title} (armour {vehicle.armour}{boosts})"
        return f"Seat {seat['seat']} ({seat['bot']}) {driving} and holds {self._titles(seat['hand']) or 'no cards'}."

    def turn(self, turn: Data) -> str:
        told = (event for event in turn["events"] if event["event"] not in ("enter", "die"))
        phrases = []
        for (kind, seat), run in groupby(told, lambda event: (event["event"], event["seat"])):
            events = list(run)
            who = "" if seat == turn["seat"] or kind in _UNNAMED else f"seat {seat} "
            if kind == "draw":
                phrases.append(f"{who}draws {self._titles([event['card'] for event in events])}")
            else:
                phrases += [who + self._phrase(turn, event) for event in events]
        return f"  Seat {turn['seat']}: {'; '.join(phrases)}."

    def _phrase(self, turn: Data, event: Data) -> str:
        match event:
            case {"event": "play", "card": card}:
                return f"plays {self.cards[card]}" + (f" on seat {event['rival']}" if "rival" in event else "")
            case {"event": "drift", "paid": paid}:
                return "drifts" if paid else "drifts for free"
            case {"event": "points", "points": points}:
                drives = f", and drives to {turn['path'][-1]}" if turn["path"] else ""
                return f"rolls {' + '.join(map(str, turn['dice']))}, has {_counted(points, 'point')}{drives}"
            case {"event": "boosts", "change": change}:
                return f"{'gains' if change > 0 else 'loses'} {_counted(abs(change), 'boost')}"
            case {"event": "pending", "change": change}:
                return f"gets {change:+} to move"
            case {"event": "hit" | "miss" as result, "die": die, "aim": aim}:
                return f"{'hits' if result == 'hit' else 'misses'} with {die}" + (f" + {aim}" if aim else "")
        titles = self.breakdowns if event["event"] == "breakdown" else self.cards
        return _PHRASES[event["event"]].format_map({**event, "card": titles.get(event.get("card", ""))})
