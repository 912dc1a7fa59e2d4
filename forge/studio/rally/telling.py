"""A rally on screen. Nothing here gives away the route ahead: that is for the roadbook to tell."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from forge.diagnostics import counted
from forge.game import Json
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally
from forge.studio.pictures import STYLE
from forge.studio.telling import Teller, colour, colours

_WINDS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class RallyTeller(Teller):
    @cached_property
    def rally(self) -> Rally:
        assert isinstance(self.match.playable.setup, Rally)
        return self.match.playable.setup

    @cached_property
    def places(self) -> PlaceNames:
        return PlaceNames(self.rally.layout, styled(self.rally, STYLE).words)

    def beats(self) -> Iterator[Json]:
        turns = count()
        for stage, played in zip(self.rally.stages, self.replay["stages"], strict=False):
            way = f"{stage.length} steps from {self.places.dot(stage.start)} to {self.places.dot(stage.finish)}"
            pawns = [stage.start] * self.rally.players
            yield {"turn": next(turns), "text": f"{stage.name}: {way}.", "pawns": pawns, "weight": "large"}
            for turn, number in zip(played["turns"], turns, strict=False):
                yield from ({"turn": number, "seat": turn["seat"], **beat} for beat in self._turn(turn))
            if played["points"]:
                points = ", ".join(f"{colour(seat)} {own}" for seat, own in enumerate(played["points"], 1))
                text = f"{colour(played['winner'])} wins {stage.name}. Penalty points: {points}."
                yield {"turn": next(turns), "text": text, "weight": "large"}

    def _turn(self, turn: Json) -> Iterator[Json]:
        hazard = turn.get("hazard") and self.places.words(f"rally_signs.hazards.{turn['hazard']}").lower()
        if not turn["dice"]:
            yield {"text": f"Misses a turn ({hazard})."}
            return
        yield {"text": "Rolls {} and {}.".format(*turn["dice"]), "dice": turn["dice"]}
        if "under_way" not in turn:
            yield from self._move(turn)
        if "stamp" in turn:
            yield {"text": f"Gets the stamp at {self.places.name(turn['stamp'])}."}
        if "finished" in turn:
            yield {"text": "Crosses the finish!"}
        if "owes" in turn:
            yield {"text": f"Must miss {counted(turn['owes'], 'turn')} ({hazard})."}
        if turn["chip"] is not None:
            chip = {"spot": turn["chip_dot"], "kind": "chip", "seat": turn["seat"]}
            yield {"text": "Blocks the road behind with a chip.", "lays": chip, "weight": "large"}
        for loss in turn.get("lost_cps", ()):
            yield {"text": f"{colour(loss['seat'])} loses the CP at {self.places.name(loss['cp'])}."}

    def _move(self, turn: Json) -> Iterator[Json]:
        if "lost" in turn:
            yield {"text": "Takes a wrong road!", "path": turn["strayed"], "weight": "large"}
            yield {"text": f"Goes back to {self.places.dot(turn['to'])}.", "path": [turn["to"]], "weight": "large"}
        elif "waits" in turn:
            yield {"text": f"Waits: the CP needs exactly {turn['waits']['needs']}."}
        elif not turn["path"]:
            yield {"text": "Is stuck in traffic." if "jam" in turn else "Stands on the goal already."}
        else:
            detour = ", on a detour" * ("detour_steps" in turn)
            held = f", {turn['jam']['steps_lost']} short because of traffic" if "jam" in turn else ""
            yield {"text": f"Drives {counted(len(turn['path']), 'step')}{detour}{held}.", "path": turn["path"]}

    def standing(self, seat: int) -> Json:
        driver, cps = self.view["drivers"][seat - 1], len(self.view["stage"]["cps"])
        total = counted(driver["total"], "point")
        if self.match.over:
            return {"facts": [total]}
        stamps = f"{driver['stamps']} of {counted(cps, 'CP')}" if cps else ""
        return {"facts": [f"{driver['gap']} to go", stamps, counted(driver["chips"], "chip"), total]}

    def table(self) -> Json:
        view, stage = self.view, self.view["stage"]
        number = f"Stage {stage['number']}"
        return {
            "heading": number if stage["name"] == number else f"{number}: {stage['name']}",
            "pawns": [driver["dot"] for driver in view["drivers"]],
            "tokens": [{"spot": chip["dot"], "kind": "chip", "seat": chip["seat"]} for chip in view["chips"]],
            "stage": stage["number"],
            "junction": view["junction"],
        }

    def question(self) -> str:
        if junction := self.view["junction"]:
            return f"Which road? The roadbook's entry at {junction['entry']['total']} tells you."
        return "Block the road behind you with a chip?"

    def offer(self, choice: Json) -> Json:
        if choice["kind"] == "road":
            wind = _WINDS[round(choice["cap"] / 45) % len(_WINDS)]
            return {"label": wind.capitalize(), "spot": choice["to"], "from": self.view["junction"]["dot"]}
        if choice["kind"] == "pass":
            return {"label": "Keep the chip"}
        costs = [f"{colour(seat)} {extra:+}" for seat, extra in enumerate(choice["extra"], 1) if extra]
        losers = [seat for seat, lost in enumerate(choice["cps_lost"], 1) if lost]
        label = f"Chip: {', '.join(costs)} steps" if costs else "Chip: costs nobody a step"
        return {"label": label + (f". A CP is lost to {colours(losers)}" if losers else ""), "spot": choice["dot"]}

    def misled(self, choice: Json) -> Json | None:
        if not (junction := self.view["junction"]):
            return None
        return {
            "stage": self.view["stage"]["name"],
            "spot": junction["dot"],
            "place": self.places.dot(junction["dot"]),
            "total": junction["entry"]["total"],
            "wrong": choice != self.match.hint("plain"),
        }
