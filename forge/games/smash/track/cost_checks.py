"""Costs that cars cannot pay, and shortcuts that do not pay."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice, repeat

from forge.diagnostics import Diagnostic, KeyPath, error, warning
from forge.games.smash.track.cards import DIE, Card, Effect, Vehicle
from forge.games.smash.track.circuit import Circuit, Space, cost_of
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import MAX_AMOUNT, Mark

_MOST = 50
"""Of each kind of problem."""


def shortcut_problems(race: Race) -> Iterator[Diagnostic]:
    return islice(_long_shortcuts(race), _MOST)


def _long_shortcuts(race: Race) -> Iterator[Diagnostic]:
    reported = set()
    for circuit in (*race.circuits, *race.track.spare_tiles):
        for shortcut in circuit.shortcuts:
            own = [circuit.spaces[index] for index in shortcut.spaces]
            ids = tuple(space.id for space in own)
            # A faulty cost, which has its own error, would make the sums wrong.
            if not shortcut.open or shortcut.saves > 0 or ids in reported or not circuit.priced:
                continue
            reported.add(ids)
            way = f"With the ramp of '{circuit.name}', the" if shortcut.dead_end else "The"
            message = (
                f"{way} shortcut from '{circuit.spaces[shortcut.fork].id}' to '{circuit.spaces[shortcut.rejoins].id}' "
                f"costs {shortcut.cost}, and the line that it leaves costs {shortcut.bypassed}."
            )
            hint = "Lower the shortcut's cost, or let it leave out more of the main line."
            yield warning("shortcut-saves-nothing", message, hint, own[0].node.at("cost"), spots=ids)


class Purse:
    """The points of a move at the very best, under a race's rules, decks and vehicles."""

    def __init__(self, race: Race) -> None:
        self.rules = rules = race.rules
        self.plays = rules.cards_per_turn if rules.hand_limit else 0
        self.cards = [card for card in race.pitstop_deck if card.count and card.in_time and self.plays]
        # A car that stands still draws a breakdown, which may speed its next move.
        self.push = max((card.total(Effect.SPEED) for card in race.breakdown_deck if card.count), default=0)
        fuels = [card for card in self.cards if card.has(Effect.SPEED)]
        abilities = {(vehicle.card, vehicle.amount): vehicle for vehicle in race.vehicles}.values()
        tanks = [self._tank(fuels, vehicle) for vehicle in abilities]
        self.fuel = max(map(sum, tanks), default=0)
        plays = self.plays - (not any(card.has(Effect.FREE_DRIFT) for card in fuels))
        self.fuel_with_co_driver = max((sum(tank[:plays]) for tank in tanks), default=0)
        self.co_driver = self.has(Effect.FREE_DRIFT)
        self.start_boosts = max((vehicle.start_boosts for vehicle in race.vehicles), default=0)
        spins = any(card.count and card.has(Effect.KNOCK_BACK) for card in race.breakdown_deck)
        self.refills = spins or self.has(Effect.KNOCK_BACK) or self.has(Effect.STEAL_BOOST)
        """Whether a car can gain boosts without driving on."""

    def _tank(self, fuels: list[Card], vehicle: Vehicle) -> list[int]:
        """The strongest fuel cards that one turn can play."""
        amounts = (
            vehicle.version_of(card).total(Effect.SPEED) for card in fuels for _ in range(min(card.count, self.plays))
        )
        return sorted(amounts, reverse=True)[: self.plays]

    def has(self, effect: Effect) -> bool:
        return any(card.has(effect) for card in self.cards)

    def most(self, marks: frozenset[Mark], boosts: int = MAX_AMOUNT) -> int:
        """From a space with these marks, if a car has had the chance of so many boosts."""
        boosts, bonus = min(boosts, self.rules.boost_limit), Mark.NO_TURBO not in marks
        price = 0 if Mark.ACCELERATOR in marks else self.rules.drift_cost
        moves = [DIE + bonus * boosts + self.fuel]
        if price <= boosts:
            moves.append(2 * DIE + bonus * (boosts - price) + self.fuel)
        if self.co_driver:
            moves.append(2 * DIE + bonus * boosts + self.fuel_with_co_driver)
        return max(moves) + self.push

    def bare(self, marks: frozenset[Mark]) -> int:
        """The same for a car with no boosts and no cards."""
        return DIE * (2 if Mark.ACCELERATOR in marks or not self.rules.drift_cost else 1) + self.push


def cost_problems(race: Race) -> Iterator[Diagnostic]:
    if max(race.track.dearest, race.rules.mine_cost) <= DIE:
        return
    purse, nodes = Purse(race), race.track.file.nodes
    circuits = (*race.circuits, *race.track.spare_tiles)
    problems = (found for circuit in circuits for found in _dear_spaces(circuit, purse, circuit in race.circuits))
    # Of a space in several circuits, an error outweighs a warning.
    found = {problem.spots: problem for problem in sorted(problems, key=lambda p: p.severity, reverse=True)}
    anywhere = max(map(purse.most, {frozenset(), *(frozenset(node.marks) for node in nodes)}))
    # Where errors hide the way to a space, or no chosen circuit has it, it is measured by the best move of all.
    for node in nodes:
        for problem in _too_dear(f"The space '{node.id}'", cost_of(node), anywhere, anywhere, node.at("cost"), node.id):
            found.setdefault(problem.spots, problem)
    yield from sorted(found.values(), key=lambda problem: problem.severity)[:_MOST]
    if purse.has(Effect.MINE):
        at = race.track.file.graph.rules.at("mine_cost")
        yield from _too_dear("A space with a mine", race.rules.mine_cost, anywhere, purse.bare(frozenset()), at)


def _first_lap_boosts(circuit: Circuit, purse: Purse) -> list[int]:
    """For each space, no fewer than a car can have there on lap 1. A shortcut's pit stops count from its fork."""
    gains = [int(index > 0 and Mark.PIT in space.marks) for index, space in enumerate(circuit.main)]
    for shortcut in circuit.shortcuts:
        gains[shortcut.fork] += sum(Mark.PIT in circuit.spaces[index].marks for index in shortcut.spaces)
    main = [purse.start_boosts + gained for gained in accumulate(gains)]
    return main + [main[shortcut.fork] for shortcut in circuit.shortcuts for _ in shortcut.spaces]


def _most_for_each(circuit: Circuit, purse: Purse, boosts: Iterable[int], laps: int) -> list[int]:
    """For each space, the most points that a car has for it: its move may begin just before, or further back."""
    points = [purse.most(space.marks, held) for space, held in zip(circuit.spaces, boosts, strict=False)]
    # The second round carries what is left over the start, and from the shortcuts back onto the main line.
    for index, space in 2 * list(enumerate(circuit.spaces)):
        for onward in _ways_on(space) if space.laps < laps else space.branches:
            points[onward] = max(points[onward], points[index] - circuit.spaces[onward].cost)
    most = [points[space.back] for space in circuit.spaces]
    for shortcut in circuit.shortcuts:
        if shortcut.open:
            most[shortcut.rejoins] = max(most[shortcut.rejoins], points[shortcut.spaces[-1]])
    return most


def _ways_on(space: Space) -> tuple[int, ...]:
    return space.branches if space.next is None else (space.next, *space.branches)


def _dear_spaces(circuit: Circuit, purse: Purse, raced: bool) -> Iterator[Diagnostic]:
    most = _most_for_each(circuit, purse, repeat(MAX_AMOUNT), MAX_AMOUNT)
    if raced and not purse.refills:
        # What every car must enter on lap 1, it must pay with the boosts that it has by then.
        first_lap = _most_for_each(circuit, purse, _first_lap_boosts(circuit, purse), 1)
        most = [(most if index in circuit.bypassed else first_lap)[index] for index in range(len(most))]
    for index, space in enumerate(circuit.spaces):
        before = circuit.spaces[space.back]
        # Nobody is forced onto a shortcut, so its first space strands no car.
        optional = space.shortcut is not None and before.shortcut is None
        bare = space.cost if optional else purse.bare(before.marks)
        yield from _too_dear(f"The space '{space.id}'", space.cost, most[index], bare, space.node.at("cost"), space.id)


def _too_dear(what: str, cost: int, most: int, bare: int, at: KeyPath, *spots: str) -> Iterator[Diagnostic]:
    hint = f"Lower the cost. Up to {DIE}, any car can pay it with one die."
    if cost > most:
        message = f"{what} costs {cost}, and with these rules and cards no car has more than {most} points for it."
        yield error("cost-unpayable", message, hint, at, spots=spots)
    elif cost > bare:
        message = f"{what} costs {cost}. A car with no boosts or cards has at most {bare} points, and may never get by."
        yield warning("cost-strands-cars", message, hint, at, spots=spots)
