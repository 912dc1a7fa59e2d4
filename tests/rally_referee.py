"""The rally's rules once more, slowly and dot by dot with networkx. It shares no code with the simulator."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

import networkx as nx

DETOUR = 10**6


@lru_cache(maxsize=1024)
def reachable(stage, chips):
    return nx.node_connected_component(nx.restricted_view(stage.board.dots, chips, []), stage.finish)


class Ways:
    """The ways of one stage past some chips. A place is a dot and a position, which is None off the route."""

    def __init__(self, stage, chips):
        self.stage, self.prices, self.known = stage, {}, {}
        self.reachable = reachable(stage, frozenset(chips))
        self.steps = nx.DiGraph()
        for dot in self.reachable:
            for neighbour in self.reachable.intersection(stage.board.dots[dot]):
                for here in self.places(dot):
                    for there in self.places(neighbour):
                        roadbook = here[1] is not None and there[1] == here[1] + 1
                        self.steps.add_edge(here, there, weight=1 if roadbook else DETOUR + 1)

    def places(self, dot):
        return [(dot, k) for k, on_route in enumerate(self.stage.route) if on_route == dot] or [(dot, None)]

    def way(self, place, goal):
        """The places after this one, up to the goal's position."""
        if (place, goal) not in self.known:
            self.known[place, goal] = self.search(place, goal)
        return self.known[place, goal]

    def search(self, place, goal):
        target, way = (self.stage.route[goal], goal), [place]
        if goal not in self.prices:
            self.prices[goal] = nx.shortest_path_length(self.steps, target=target, weight="weight")
        price = self.prices[goal]
        while way[-1] != target:
            steps = self.steps[way[-1]]
            way.append(min(steps, key=lambda there: (steps[there]["weight"] + price[there], there)))
        return way[1:]


@dataclass
class Pawn:
    place: tuple
    chips: int
    to_stamp: list
    stamped: list = field(default_factory=list)
    owed: int = 0
    finished: bool = False


class StageReferee:
    def __init__(self, rally, stage, seen):
        self.stage, self.rules, self.seen = stage, rally.rules, seen
        self.pawns = {s: Pawn((stage.start, 0), rally.rules.chips, [*stage.cps]) for s in range(1, rally.players + 1)}
        self.chips, self.ways = [], Ways(stage, [])

    def racing(self, but=None):
        return [pawn for pawn in self.pawns.values() if not pawn.finished and pawn is not but]

    def goals(self, pawn):
        return [*(cp for cp in pawn.to_stamp if self.stage.route[cp] in self.ways.reachable), self.stage.length]

    def way(self, pawn):
        return self.ways.way(pawn.place, self.goals(pawn)[0])

    def progress(self, pawn):
        return next(k - steps for steps, (_, k) in enumerate([pawn.place, *self.way(pawn)]) if k is not None)

    def points(self, pawn):
        missed = len(self.stage.cps) - len(pawn.stamped)
        ahead = len(self.goals(pawn)) - 1 if self.rules.cps_ahead == "free" else 0
        return self.stage.length - self.progress(pawn) + self.rules.cp_penalty * (missed - ahead)

    def rolled(self, pawn, dice):
        way, rules = self.way(pawn), self.rules
        entries = {self.stage.route[k] for k in self.stage.entry_positions} if rules.stop_at_entries else ()
        stop = next((steps for steps, (dot, _) in enumerate(way, 1) if dot in entries), len(way))
        if not way or stop < len(way) or self.goals(pawn)[0] == self.stage.length:
            return min(sum(dice), stop)
        if len(way) in dice:
            return len(way)
        if sum(dice) <= len(way):
            return sum(dice)
        if rules.single_die == "approach" and (short := [die for die in dice if die < len(way)]):
            return max(short)
        if rules.overshoot == "pass":
            return len(way) if rules.stop_at_entries else sum(dice)
        return 0

    def taken(self, mover, dot, entered_from):
        there = [pawn for pawn in self.racing(but=mover) if pawn.place[0] == dot != self.stage.start]
        oncoming = [pawn for pawn in there if self.way(pawn) and self.way(pawn)[0][0] == entered_from]
        self.seen["oncoming"] += len(oncoming)
        return len(there) > len(oncoming)

    def move(self, pawn, dice):
        """The places driven, from where the pawn stands, and at which of them each goal lies."""
        move, path, goals = self.rolled(pawn, dice), [pawn.place], {}
        for goal in self.goals(pawn):
            path += self.ways.way(path[-1], goal)
            goals[goal] = len(path) - 1
            if len(path) > move:
                break
        steps = 0
        for step in range(1, min(move + 1, len(path))):
            dot = path[step][0]
            if not self.taken(pawn, dot, path[step - 1][0]):
                steps = step
            elif self.rules.overtaking == "hazards" and dot not in self.stage.board.hazards:
                break
        return path[: steps + 1], goals

    def drive(self, pawn, path, goals):
        steps, pawn.place = len(path) - 1, path[-1]
        for goal, step in goals.items():
            if step <= steps and goal in pawn.to_stamp:
                pawn.to_stamp.remove(goal)
                self.seen["passed"] += step < steps
                pawn.stamped += [goal] * (step == steps)
            self.seen["goal underfoot"] += step == 0
        pawn.finished = goals.get(self.stage.length) == steps
        self.seen["over the finish"] += not pawn.finished and pawn.place[0] == self.stage.finish
        self.seen["on a crossing"] += len(self.ways.places(pawn.place[0])) > 1
        if steps and (hazard := self.stage.board.hazards.get(pawn.place[0])):
            pawn.owed = self.rules.dune_turns if hazard == "dune" else self.rules.blue_turns

    def go_back(self, pawn):
        taken = {other.place[0] for other in self.racing(but=pawn)} - {self.stage.start}
        behind = [(dot, k) for k, dot in enumerate(self.stage.route[: max(pawn.stamped, default=0) + 1])]
        free = [place for place in behind if place[0] not in taken and place[0] in self.ways.reachable]
        self.seen["lost" if free else "lost and staying"] += 1
        pawn.place = free[-1] if free else pawn.place

    def legal_chips(self, pawn):
        ahead, route = self.progress(pawn), self.stage.route
        behind = [progress for rival in self.racing() if (progress := self.progress(rival)) < ahead]
        dots = {other.place[0] for other in self.racing()}
        for position in range(ahead - 1, max([*behind, 0]), -1) if behind and pawn.chips else ():
            barred = route[position] in {*dots, *self.chips} or (
                position in self.stage.cps and not self.rules.chip_on_cp
            )
            if not barred and dots <= reachable(self.stage, frozenset([*self.chips, route[position]])):
                yield position

    def lay(self, pawn, bot, position):
        if bot == "eager":
            assert position == next(self.legal_chips(pawn), None)
        if position is not None:
            assert bot != "plain" and position in self.legal_chips(pawn)
            pawn.chips -= 1
            self.chips.append(self.stage.route[position])
            self.ways = Ways(self.stage, self.chips)
            self.seen[f"{bot} chip"] += 1

    def turn(self, turn, bot):
        pawn = self.pawns[turn["seat"]]
        assert (turn["dice"] is None) == (pawn.owed > 0)
        may_lay = False
        if pawn.owed:
            pawn.owed -= 1
        else:
            path, goals = self.move(pawn, turn["dice"])
            if turn.get("lost"):
                assert bot == "novice" and any(self.stage.board.is_junction(dot) for dot, _ in path[:-1])
                self.go_back(pawn)
            else:
                assert turn["path"] == [dot for dot, _ in path[1:]]
                self.drive(pawn, path, goals)
                may_lay = not pawn.finished
        assert turn["to"] == pawn.place[0]
        if may_lay:
            self.lay(pawn, bot, turn["chip"])
        else:
            assert turn["chip"] is None

    def play(self, turns, order, bots):
        """Gives the winner, or None if the stage stalled."""
        turns, finishers = iter(turns), []
        for _ in range(1000):
            for seat in order:
                if not (finishers and self.rules.stage_end == "at_once"):
                    turn = next(turns)
                    assert turn["seat"] == seat
                    self.turn(turn, bots[seat - 1])
                    finishers += [seat] * self.pawns[seat].finished
            if finishers:
                break
        assert next(turns, None) is None
        return finishers[0] if finishers else None


def referee(rally, bots, data):
    """Fails unless each turn and score of a replay keeps the rules. Gives a count of the rare things it saw."""
    order, totals, seen = list(range(1, rally.players + 1)), [0] * rally.players, Counter()
    for number, stage in enumerate(rally.stages):
        played, watching = data["stages"][number], StageReferee(rally, stage, seen)
        winner = watching.play(played["turns"], order, bots)
        if winner is None:
            assert played["points"] is None and played is data["stages"][-1]
            seen["stalled"] += 1
            break
        points = {seat: watching.points(pawn) for seat, pawn in watching.pawns.items()}
        assert played["points"] == list(points.values())
        totals = [total + more for total, more in zip(totals, points.values(), strict=True)]
        order = [winner, *sorted((seat for seat in order if seat != winner), key=points.get)]
        order = order[::-1] if rally.rules.start_order == "winner_last" else order
    assert data["totals"] == totals
    return seen


def referee_at(rally, stage, *positions):
    referee = StageReferee(rally, stage, Counter())
    for pawn, position in zip(referee.pawns.values(), positions, strict=False):
        pawn.place = (stage.route[position], position)
        pawn.stamped = [cp for cp in stage.cps if cp <= position]
        pawn.to_stamp = [cp for cp in stage.cps if cp > position]
    return referee


def steps_to_finish(referee, seat, chip):
    """With one chip, on this position."""
    referee.ways = Ways(referee.stage, [referee.stage.route[chip]])
    place, steps = referee.pawns[seat].place, 0
    for goal in referee.goals(referee.pawns[seat]):
        way = referee.ways.way(place, goal)
        place, steps = way[-1], steps + len(way)
    return steps
