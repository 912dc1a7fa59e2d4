"""What `validate` tells about a Smash track, to scripts and to people."""

from typing import Any

from forge.game import Listing
from forge.games.smash.track.cards import deck_size
from forge.games.smash.track.circuit import Circuit, Shortcut
from forge.games.smash.track.race import Race
from forge.paper import PAPERS


def facts(race: Race) -> dict[str, Any]:
    if not race.circuits:
        return {}
    cards = {"pitstop": deck_size(race.pitstop_deck), "breakdown": deck_size(race.breakdown_deck)}
    found = {
        "fingerprint": race.fingerprint,
        "circuits": [_circuit_facts(circuit) for circuit in race.circuits],
        "cards": cards | {"vehicles": len(race.vehicles)},
    }
    if board := _board(race):
        found["board"] = {"width": round(board[0], 1), "height": round(board[1], 1), "sheets": _sheets(*board)}
    return found


def _circuit_facts(circuit: Circuit) -> dict[str, Any]:
    return {
        "name": circuit.name,
        "lap_cost": circuit.lap_cost if circuit.priced else None,
        "spaces": circuit.main_length,
        "tiles": circuit.tiles,
        "start": circuit.start,
        "ramp": circuit.ramp,
        "shortcuts": [
            {
                "fork": circuit.spaces[shortcut.fork].id,
                "spaces": [circuit.spaces[index].id for index in shortcut.spaces],
                "ramp_lands" if shortcut.dead_end else "merge": circuit.spaces[shortcut.rejoins].id,
                "dead_end": shortcut.dead_end,
                "open": shortcut.open,
                "cost": shortcut.cost,
                "saves": shortcut.saves,
            }
            for shortcut in circuit.shortcuts
        ],
    }


def _board(race: Race) -> tuple[float, float] | None:
    """A plain loop's size on paper."""
    plan = race.track.tiles[""].drawn if race.track.is_loop else None
    return (plan.width, plan.height) if plan else None


def _sheets(width: float, height: float) -> dict[str, int]:
    return {name: PAPERS[name].tiling(width, height).sheets for name in ("a4", "letter", "a3")}


def summary(race: Race) -> list[Listing | str]:
    if not race.circuits:
        return []
    rows = [
        [
            circuit.name,
            " ".join(circuit.tiles) or "one board",
            circuit.start,
            str(circuit.main_length),
            str(circuit.lap_cost) if circuit.priced else "?",
            "\n".join(shortcut_text(circuit, shortcut) for shortcut in circuit.shortcuts) or "none",
        ]
        for circuit in race.circuits
    ]
    lines = [
        f"Cards: {deck_size(race.pitstop_deck)} pit-stop, {deck_size(race.breakdown_deck)} breakdown. "
        f"Vehicles: {len(race.vehicles)}."
    ]
    if board := _board(race):
        sheets = ", ".join(f"{count} {PAPERS[name].name}" for name, count in _sheets(*board).items())
        lines.append(f"Board: {board[0]:.0f} × {board[1]:.0f} mm. Sheets: {sheets}.")
    return [Listing("", ("Circuit", "Tiles", "Start", "Spaces", "Lap cost", "Shortcuts"), rows), *lines]


def shortcut_text(circuit: Circuit, shortcut: Shortcut) -> str:
    fork, end = circuit.spaces[shortcut.fork].id, circuit.spaces[shortcut.rejoins].id
    if not shortcut.dead_end:
        return f"{fork} to {end} saves {shortcut.saves}"
    if shortcut.open:
        return f"{fork}: the ramp lands on {end} and saves {shortcut.saves}"
    return f"{fork}: closed (a ramp would land on {end})"
