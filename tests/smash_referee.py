"""Smash's rules once more, in plain Python, to judge a replay: every choice must be legal and every result right."""

from collections import Counter, deque
from dataclasses import dataclass

import networkx as nx

BEFORE = {"before_roll", "before_or_after"}
AFTER = {"after_roll", "before_or_after"}
WEAPONS = {"slow", "mine", "knock_back", "steal_boost"}
HARMS = {"slow", "knock_back", "steal_boost", "lose_boost", "discard"}


@dataclass
class Car:
    seat: int
    vehicle: object
    hand: Counter
    boosts: int
    armour: int
    space: int = 0
    laps: int = 0
    pending: int = 0


class Deck:
    def __init__(self, cards):
        self.cards = {card.id: card for card in cards}
        self.stock, self.discards = +Counter({card.id: card.count for card in cards}), Counter()

    def can_draw(self):
        if not self.stock:
            self.stock, self.discards = self.discards, Counter()
        return bool(self.stock)


def remove(pile, card):
    assert pile[card] > 0
    pile -= Counter([card])


class Referee:
    def __init__(self, race, data):
        self.rules, self.spaces, self.index = race.rules, race.circuit.spaces, race.circuit.index
        self.pitstop, self.breakdown = Deck(race.pitstop_deck), Deck(race.breakdown_deck)
        self.mines, self.radiation, self.turrets = set(), [], []
        self.roads = nx.DiGraph(
            (n, to) for n, space in enumerate(self.spaces) for to in (space.next, *space.branches) if to is not None
        )
        self.ways = None
        self.cars = [self.seated(seat, {v.id: v for v in race.vehicles}[seat["vehicle"]]) for seat in data["seats"]]
        for number, turn in enumerate(data["turns"]):
            assert (turn["round"] - 1, turn["seat"] - 1) == divmod(number, race.players)
            assert not self.winners() or (self.rules.finish_round and turn["seat"] > 1)
            car, self.events = self.cars[turn["seat"] - 1], deque(turn["events"])
            self.turn(car, turn["round"])
            assert not self.events
            assert (turn["to"], turn["laps"], turn["boosts"]) == (self.spaces[car.space].id, car.laps, car.boosts)
        assert data["winners"] == self.winners()
        assert data["winners"] or data["rounds"] == 1000

    def winners(self):
        return [car.seat for car in self.cars if car.laps >= self.rules.laps]

    def seated(self, seat, vehicle):
        for card in seat["hand"]:
            remove(self.pitstop.stock, card)
        boosts = min(vehicle.start_boosts, self.rules.boost_limit)
        return Car(seat["seat"], vehicle, Counter(seat["hand"]), boosts, vehicle.armour)

    def comes(self, kind):
        return bool(self.events) and self.events[0]["event"] == kind

    def expect(self, kind, car, **values):
        event = self.events.popleft()
        assert event == event | {"event": kind, "seat": car.seat, **values}
        return event

    def here(self, car):
        return self.spaces[car.space].id

    def boost(self, car, change):
        change = min(max(car.boosts + change, 0), self.rules.boost_limit) - car.boosts
        car.boosts += change
        if change:
            self.expect("boosts", car, change=change)
        return change

    def slow(self, car, points):
        car.pending -= points
        if points:
            self.expect("pending", car, change=-points)

    def draw(self, car, count):
        for _ in range(min(count, self.rules.hand_limit - car.hand.total())):
            if self.pitstop.can_draw():
                remove(self.pitstop.stock, card := self.expect("draw", car)["card"])
                car.hand[card] += 1

    def turn(self, car, round_number):
        self.plays, self.free, self.set_dice, self.aim, self.entered = 0, False, [], 0, []
        self.weapons, self.mover = 0, car
        self.cards(car, BEFORE)
        rolled = self.roll(car)
        self.cards(car, AFTER | {"movement"})
        self.move(car, self.points(car, rolled))
        if car.seat in self.winners():
            return
        if not self.entered:
            self.break_down(car)
        self.cards(car, AFTER | ({"attack"} if round_number > 1 else set()))
        if turrets := self.turrets_on(car.space):
            self.expect("under_fire", car, turrets=turrets)
            self.boost(car, -turrets)

    def turrets_on(self, space):
        return self.turrets.count(space) + ("turret" in self.spaces[space].marks)

    def no_turbo(self, space):
        return space in self.radiation or "no_turbo" in self.spaces[space].marks

    def roll(self, car):
        dice = 1 + self.comes("drift")
        if dice == 2:
            price = 0 if self.free or "accelerator" in self.spaces[car.space].marks else self.rules.drift_cost
            self.expect("drift", car, paid=price)
            assert self.boost(car, -price) == -price
        fixed = [{"die": face, "set": True} for face in self.set_dice] + [{"set": False}] * 2
        faces = [self.expect("die", car, **values)["die"] for values in fixed[:dice]]
        assert set(faces) <= {1, 2, 3, 4, 5, 6}
        return sum(faces)

    def points(self, car, rolled):
        bonus = 0 if self.no_turbo(car.space) else car.boosts
        if self.rules.spend_boosts:
            bonus = -self.boost(car, self.events[0]["change"]) if bonus and self.comes("boosts") else 0
        points, car.pending = max(0, rolled + bonus + car.pending), 0
        return self.expect("points", car, points=points)["points"]

    def cost(self, space):
        return self.rules.mine_cost if space in self.mines else self.spaces[space].cost

    def move(self, car, points):
        while True:
            ahead, laps = self.spaces[car.space].next, self.spaces[car.space].laps
            if self.comes("shortcut"):
                ahead, laps = self.index[self.expect("shortcut", car)["space"]], 0
                assert ahead in self.spaces[car.space].branches and self.cost(ahead) <= points
            if self.cost(ahead) > points:
                return
            points, car.space = points - self.cost(ahead), ahead
            self.entered.append(ahead)
            self.expect("enter", car, space=self.here(car))
            self.clear_mine(car)
            if laps:
                car.laps = min(car.laps + laps, self.rules.laps)
                self.expect("lap", car, laps=car.laps)
            if car.seat in self.winners():
                self.expect("finish", car)
                return
            self.collect(car)

    def clear_mine(self, car):
        if car.space in self.mines:
            self.mines.remove(car.space)
            self.expect("clear_mine", car, space=self.here(car))

    def collect(self, car):
        if "pit" in self.spaces[car.space].marks and (car.space or car.laps):
            self.boost(car, 1)
            self.draw(car, 2)

    def knock_back(self, car, spaces):
        before = car.space, car.laps
        for _ in range(spaces):
            if car.space or car.laps:
                car.space, car.laps = self.spaces[car.space].back, car.laps - (car.space == 0)
        if before == (car.space, car.laps):
            self.expect("no_effect", car)
            return
        self.expect("knocked_back", car, space=self.here(car), laps=car.laps)
        self.clear_mine(car)
        self.collect(car)

    def cards(self, car, times):
        while self.comes("play"):
            event = self.expect("play", car)
            card = self.pitstop.cards[event["card"]]
            self.plays += 1
            assert card.when in times and self.plays <= self.rules.cards_per_turn
            remove(car.hand, card.id)
            harms = any(effect in HARMS for effect, _ in card.acts)
            if card.effect in WEAPONS or (card.type == "weapon" and harms):
                assert "attack" in times
                self.weapons += 1
                if self.weapons == self.rules.weapons_per_turn:
                    times = times - {"attack"}
                self.attack(car, card, event.get("rival"), harms)
            else:
                self.use(car, car, card)
            self.pitstop.discards[card.id] += 1

    def use(self, car, victim, card):
        """Whether it leaves the deck for good."""
        first = card.amount if card.when is None else car.vehicle.amount_of(card)
        stays = [self.act(car, victim, card, *act) for act in [(card.effect, first), *card.joined]]
        return any(stays)

    def act(self, car, victim, card, effect, amount):  # noqa: C901
        match effect:
            case "free_drift":
                self.free = True
            case "set_die":
                self.set_dice.append(amount)
            case "aim":
                self.aim += amount * (car is self.mover)
            case "speed":
                self.slow(car, -amount)
            case "slow":
                self.slow(victim, amount)
            case "knock_back":
                self.knock_back(victim, amount)
            case "steal_boost":
                self.boost(car, -self.boost(victim, -amount))
            case "lose_boost":
                self.boost(victim, -amount)
            case "shield":
                assert self.boost(car, -amount) == -amount
            case "draw":
                self.draw(car, amount)
            case "discard":
                for _ in range(min(amount, victim.hand.total())):
                    remove(victim.hand, lost := self.expect("discard", victim)["card"])
                    self.pitstop.discards[lost] += 1
            case "search" | "recycle":
                self.take(car, card.finds if effect == "search" else None)
            case "mine":
                self.lay_mine(car)
            case "target":
                car.armour = max(car.armour - 1, min(car.armour, 2))
                return self.expect("armour", car, armour=car.armour)
            case "radiation":
                return self.mark(car, effect, self.radiation, self.no_turbo(car.space))
            case "turret":
                return self.mark(car, effect, self.turrets, self.turrets_on(car.space) == 2)
            case _:
                assert effect == "none"
        return False

    def take(self, car, finds):
        pile = self.pitstop.stock if finds else self.pitstop.discards
        offered = [name for name in pile if finds in (None, self.pitstop.cards[name].type)]
        if offered and car.hand.total() < self.rules.hand_limit:
            taken = self.expect("take", car)["card"]
            assert taken in offered
            remove(pile, taken)
            car.hand[taken] += 1
        else:
            self.expect("no_effect", car)

    def sites(self):
        return set(self.entered) - self.mines if len(self.mines) < 3 else set()

    def lay_mine(self, car):
        if not self.sites():
            self.expect("no_effect", car)
            return
        space = self.index[self.expect("mine", car)["space"]]
        assert space in self.sites()
        self.mines.add(space)

    def mark(self, car, effect, tokens, full):
        if full or len(tokens) == 3:
            self.expect("no_effect", car)
            return False
        tokens.append(car.space)
        return self.expect(effect, car, space=self.here(car))

    def to_go(self, car):
        if self.ways is None:
            roads, last = nx.DiGraph(), self.rules.laps
            for laps in range(last):
                for index, space in enumerate(self.spaces):
                    for to, done in ((space.next or 0, space.laps), *((first, 0) for first in space.branches)):
                        goal = "finish" if laps + done >= last else (to, laps + done)
                        roads.add_edge((index, laps), goal, weight=self.spaces[to].cost)
            self.ways = nx.shortest_path_length(roads, target="finish", weight="weight")
        return self.ways[car.space, car.laps]

    def in_range(self, car, rival):
        ways = (car.space, rival.space), (rival.space, car.space)
        apart = (nx.shortest_path_length(self.roads, *way) for way in ways)
        return not self.rules.weapon_range or min(apart) <= self.rules.weapon_range

    def attack(self, car, card, seat, harms):
        assert len(self.mines) < 3 or all(effect != "mine" for effect, _ in card.acts)
        if not harms:
            assert self.sites()
            self.use(car, car, card)
            return
        others = self.cars[car.seat :] + self.cars[: car.seat - 1]
        racing = [other for other in others if other.seat not in self.winners()]
        rivals = [other for other in racing if self.in_range(car, other)]
        if card.targets != "all":
            assert self.cars[seat - 1] in rivals
            rivals = [self.cars[seat - 1]]
        assert rivals
        assert card.targets != "leader" or self.to_go(rivals[0]) == min(map(self.to_go, racing))
        for rival in rivals:
            hits = self.events[0]["die"] + self.aim >= rival.armour
            self.expect("hit" if hits else "miss", rival)
            if hits and not self.shields(rival):
                self.use(car, rival, card)

    def shields(self, car):
        if not self.comes("play") or self.events[0]["seat"] != car.seat:
            return False
        card = self.pitstop.cards[self.expect("play", car)["card"]]
        assert (card.effect, card.when) == ("shield", "rivals_turn")
        remove(car.hand, card.id)
        self.use(car, car, card)
        self.pitstop.discards[card.id] += 1
        return True

    def break_down(self, car):
        self.expect("stuck", car, space=self.here(car))
        if not self.breakdown.can_draw():
            return
        card = self.breakdown.cards[self.expect("breakdown", car)["card"]]
        remove(self.breakdown.stock, card.id)
        if any(effect == car.vehicle.ignores for effect, _ in card.acts):
            self.expect("no_effect", car)
        elif self.use(car, car, card):
            return
        self.breakdown.discards[card.id] += 1
