"""A race on screen. A card in a hand is named only to its holder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby

from forge.diagnostics import counted
from forge.game import Json
from forge.games.smash.printing.cars import CAR_HEIGHT, CAR_WIDTH, car_side
from forge.games.smash.printing.wording import card_name, vehicle_name
from forge.games.smash.track.race import Race
from forge.geometry import Box
from forge.studio.pictures import STYLE, svg_address
from forge.studio.telling import Teller, colour

PHRASES = {
    "stuck": "cannot move",
    "shortcut": "turns off the main road",
    "mine": "lays a mine",
    "clear_mine": "clears the mine",
    "turret": "sets up a turret",
    "radiation": "makes this space no-turbo",
    "discard": "loses {card}",
    "breakdown": "has a breakdown: {card}",
    "no_effect": "nothing comes of it",
    "finish": "crosses the finish",
    "knocked_back": "is knocked back",
    "lap": "completes lap {laps}",
    "armour": "now has armour {armour}",
    "under_fire": "ends under a turret",
}
QUESTIONS = {
    "before_roll": "Play a card before you roll?",
    "after_roll": "You have rolled. Play a card before you drive?",
    "attack": "Attack?",
    "after_move": "Play a card before your turn ends?",
    "shield": "{rival} fires {weapon} at you. Shield yourself?",
    "drift": "Roll one die, or drift with two?",
    "spend": "How many boosts do you spend?",
    "fork": "The road forks, and you have {points} left. Which way?",
    "mine": "Where does the mine go?",
    "search": "Which card do you take from the deck?",
    "recycle": "Which card do you take from the discards?",
    "discard": "Which card do you give up?",
}
_TOKENS = {"mine": "mines", "turret": "turrets", "radiation": "radiation"}
_SHOTS = ("hit", "miss", "no_effect")
_LARGE = ("play", "breakdown", "hit", "miss", "knocked_back", "finish")


class SmashTeller(Teller):
    hides_hands = True

    @cached_property
    def race(self) -> Race:
        assert isinstance(self.match.playable.setup, Race)
        return self.match.playable.setup

    @cached_property
    def names(self) -> dict[str, str]:
        return {card.id: card_name(card, STYLE.words) for card in self.race.pitstop_deck}

    def beats(self) -> Iterator[Json]:
        race = self.race
        text = f"{race.circuit.name}: {counted(race.rules.laps, 'lap')}."
        yield {"turn": 0, "text": text, "pawns": [race.circuit.start] * race.players, "weight": "large"}
        for number, turn in enumerate(self.replay["turns"], 1):
            for (kind, seat), run in groupby(
                filter(partial(_is_news, turn), turn["events"]), lambda event: (event["event"], event["seat"])
            ):
                events = list(run)
                for some in [events] if kind in ("enter", "draw", "die") else ([event] for event in events):
                    phrase = self._phrase(some)
                    own = seat == turn["seat"] or kind in _SHOTS
                    text = f"{phrase[0].upper()}{phrase[1:]}." if own else f"{colour(seat)} {phrase}."
                    yield {"turn": number, "seat": turn["seat"], "text": text, **_shown(some)}

    def _phrase(self, events: Sequence[Json]) -> str:
        event = events[0]
        match event:
            case {"event": "enter"}:
                return f"drives {counted(len(events), 'space')}"
            case {"event": "draw" | "take" as kind}:
                seen = self.people == [event["seat"]] or not any(each["secret"] for each in events)
                cards = ", ".join(self.names[each["card"]] for each in events)
                return f"{kind}s {cards if seen else counted(len(events), 'card')}"
            case {"event": "die"}:
                verb = "counts" if all(each["set"] for each in events) else "rolls"
                return f"{verb} {' and '.join(str(each['die']) for each in events)}"
            case {"event": "play", "card": card}:
                return f"plays {self.names[card]}" + (f" on {colour(event['rival'])}" if "rival" in event else "")
            case {"event": "drift"}:
                return "drifts" if event["paid"] else "drifts for free"
            case {"event": "points", "points": points, "from_boosts": bonus}:
                return f"has {counted(points, 'point')} to drive" + (f", {bonus} from boosts" if bonus else "")
            case {"event": "boosts" | "pending" as kind, "change": change}:
                noun = "boost" if kind == "boosts" else "movement point"
                return f"{'gains' if change > 0 else 'loses'} {counted(abs(change), noun)}"
            case {"event": "hit" | "miss" as result, "die": die, "aim": aim}:
                return f"{'a hit' if result == 'hit' else 'a miss'}, with {die}" + (f" + {aim}" if aim else "")
        deck = self.race.breakdown_deck if event["event"] == "breakdown" else self.race.pitstop_deck
        name = next((card_name(card, STYLE.words) for card in deck if card.id == event.get("card")), "")
        return PHRASES[event["event"]].format_map({**event, "card": name})

    def standing(self, seat: int) -> Json:
        car, laps = self.view["cars"][seat - 1], self.race.rules.laps
        vehicle = next(vehicle for vehicle in self.race.vehicles if vehicle.id == car["vehicle"])
        facts = [
            "Finished" if car["finished"] else f"Lap {min(max(car['laps'], 0) + 1, laps)} of {laps}",
            counted(car["boosts"], "boost"),
            counted(car["cards"], "card"),
            f"armour {car['armour']}",
            f"next move {car['pending']:+}".replace("-", "−") if car["pending"] else "",
        ]
        return {
            "facts": facts,
            "pawn": _car(seat),
            "vehicle": {"art": f"vehicles {vehicle.id}", "name": vehicle_name(vehicle, STYLE.words)},
        }

    def table(self) -> Json:
        return {
            "heading": f"{self.race.circuit.name}, round {self.view['round']}",
            "circuit": self.race.circuit.name,
            "pawns": [car["space"] for car in self.view["cars"]],
            "tokens": [{"spot": spot, "kind": kind} for kind, key in _TOKENS.items() for spot in self.view[key]],
        }

    def question(self) -> str:
        turn = self.view["turn"]
        weapon, points = self.names.get(turn["weapon"]), counted(turn["points"] or 0, "point")
        return QUESTIONS[self.view["question"]].format(rival=colour(turn["seat"]), weapon=weapon, points=points)

    def offer(self, choice: Json) -> Json:
        where = {"spot": choice["space"]} if "space" in choice else {}
        match choice:
            case {"kind": "pass"}:
                label = {"before_roll": "Go on to the roll", "after_roll": "Drive", "shield": "Take the shot"}.get(
                    self.view["question"], "No, go on"
                )
            case {"kind": "play", "rival": rival}:
                car = self.view["cars"][rival - 1]
                label, where = f"On {colour(rival)}, armour {car['armour']}", {"spot": car["space"]}
            case {"kind": "play" | "mine", "space": space}:
                label = f"On {space}"
            case {"kind": "roll"}:
                label = "Roll one die"
            case {"kind": "drift", "cost": cost}:
                label = f"Drift for {counted(cost, 'boost') if cost else 'free'}"
            case {"kind": "spend", "boosts": boosts}:
                label = f"Spend {boosts or 'none'}"
            case {"kind": "shortcut"}:
                label = "Turn off here"
            case _:
                label = choice["kind"].replace("_", " ").capitalize()
        return {"label": label, **where, "card": choice.get("card")}

    def cards(self) -> list[Json]:
        offered = [choice["card"] for choice in self.match.choices if choice["kind"] == "take"]
        return [
            {"id": card, "art": f"pitstop_deck {card}", "name": self.names[card], "count": count}
            for card, count in Counter(offered or self.view["hand"]).items()
        ]


@cache
def _car(seat: int) -> str:
    return svg_address(car_side(seat, STYLE), Box(0, 0, CAR_WIDTH, CAR_HEIGHT))


def _is_news(turn: Json, event: Json) -> bool:
    return bool(event["event"] != "points" or event["points"] != sum(turn["dice"]))


def _shown(events: Sequence[Json]) -> Json:
    """What a beat does on the table."""
    event, kind = events[0], events[0]["event"]
    beat: Json = {"weight": "large" if kind in _LARGE else "usual" if kind in ("die", "enter") else "small"}
    if kind in ("enter", "knocked_back"):
        beat |= {"path": [each["space"] for each in events], "mover": event["seat"]}
    elif "die" in event:
        beat["dice"] = [each["die"] for each in events]
    elif kind in _TOKENS:
        beat["lays"] = {"spot": event["space"], "kind": kind}
    elif kind == "clear_mine":
        beat["lifts"] = {"spot": event["space"], "kind": "mine"}
    elif kind in ("play", "breakdown"):
        beat["art"] = f"{'pitstop' if kind == 'play' else 'breakdown'}_deck {event['card']}"
    return beat
