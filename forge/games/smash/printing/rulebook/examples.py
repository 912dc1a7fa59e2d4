"""Worked examples, on the race's own circuit and with its own cards. The rules play them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice
from operator import sub
from typing import NamedTuple

from forge.draw.figures import in_a_row
from forge.draw.scene import Figure
from forge.draw.typeset import Rich, joined
from forge.game import Json
from forge.games.smash.printing import wording
from forge.games.smash.printing.rulebook import figures
from forge.games.smash.printing.rulebook.book import SmashBook
from forge.games.smash.printing.rulebook.figures import Stretch
from forge.games.smash.printing.tokens import token_face
from forge.games.smash.rules.rehearsal import Rehearsal
from forge.games.smash.track.cards import DIE, Card, Effect, Vehicle, When
from forge.games.smash.track.circuit import Circuit, Space
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import Mark
from forge.press.document import Beside, Block, Paragraph, Picture

ROLL = 4
DRIFT_ROLL = (5, 4)
BOOSTS = 2
FUEL = 2
"""The original's example is a 4, two boosts and fuel worth 2."""
MOST_FUEL = 4
STARTS_TRIED = 40
ENDLESS = 100
BOOST_SIZE = 10.0


class ExampleMove(NamedTuple):
    stretch: Stretch
    dice: Sequence[int]
    points: int
    from_boosts: int


def _rehearsal(race: Race, *vehicles: Vehicle) -> Rehearsal:
    """Between two cars, with no breakdown, range or finish to upset an example."""
    rules = race.rules.changed({"weapon_range": 0, "laps": ENDLESS})
    rehearsal = Rehearsal(replace(race, players=2, breakdown_deck=(), rules=rules))
    for seat, vehicle in enumerate(vehicles, 1):
        rehearsal.drive(seat, vehicle.id)
    return rehearsal


def drive(race: Race, start: int, dice: Sequence[int], boosts: int = 0, fuel: Card | None = None) -> ExampleMove:
    """A move along the main line, as the rules play it. Two dice are a drift."""
    circuit, wishes = race.circuit, list[Json]([{"kind": "drift"}] * (len(dice) > 1))
    usual = min(race.vehicles, key=lambda vehicle: bool(fuel and vehicle.amount_of(fuel) != fuel.amount))
    rehearsal = _rehearsal(race, usual).place(1, circuit.spaces[start].id, boosts=boosts)
    if fuel:
        rehearsal.give(1, fuel.id)
        wishes.append({"card": fuel.id})
    turn = rehearsal.turn(1, dice, [*wishes, {"kind": "spend", "boosts": boosts}])
    spaces = [circuit.spaces[start], *(circuit.spaces[circuit.index[space]] for space in turn["path"])]
    left = accumulate((space.cost for space in spaces[1:]), sub, initial=turn["points"])
    stretch = Stretch([*spaces, circuit.spaces[spaces[-1].next or 0]], [*map(str, left), "×"], len(spaces) - 1)
    from_boosts = next(event["from_boosts"] for event in turn["events"] if event["event"] == "points")
    return ExampleMove(stretch, turn["dice"], turn["points"], from_boosts)


def _telling(moves: Iterable[ExampleMove], circuit: Circuit, pit: bool) -> ExampleMove:
    """One that teaches: a few spaces, points left over, no fork or finish to explain, and a pit stop if asked."""

    def merit(move: ExampleMove) -> tuple[bool, ...]:
        spaces, entered = move.stretch.spaces, move.stretch.spaces[1:-1]
        return (
            circuit.spaces[0] not in entered,
            len(entered) >= 2,
            not any(space.branches for space in spaces[:-1]),
            move.stretch.notes[-2] != "0",
            any(Mark.PIT in space.marks for space in entered) == pit,
            len(entered) >= 4,
        )

    tried = []
    for move in islice(moves, STARTS_TRIED):
        if all(merit(move)):
            return move
        tried.append(move)
    return max(tried, key=merit)


def _sum(spaces: Sequence[Space]) -> str:
    costs = [space.cost for space in spaces]
    return "\xa0+\xa0".join(map(str, costs)) + (f"\xa0=\xa0{sum(costs)}" if costs[1:] else "")


def _told(book: SmashBook, topic: str, story: Sequence[Rich], things: list[Figure], stretch: Stretch) -> Block:
    """`story` and `things` say where the points come from."""
    circuit, theme, entered = book.race.circuit, book.style.theme, stretch.spaces[1:-1]
    points, left = int(stretch.notes[0]), stretch.notes[-2]
    outcome = book.say(
        "examples.total",
        bool(entered) and "examples.drives",
        "examples.stuck" if not entered else "examples.exact" if left == "0" else "examples.rest",
        any(Mark.PIT in space.marks for space in entered) and "examples.pit",
        points=book.counted("points", points),
        spaces=book.counted("spaces", len(entered)),
        costs=_sum(entered),
        cost=stretch.spaces[-1].cost,
        left=left,
    )
    plus = figures.sign_figure("+", theme)
    terms = [term for thing in things for term in (plus, thing)][1:]
    equation = in_a_row([*terms, figures.sign_figure(f"= {points}", theme)], 1)
    tile = stretch.spaces[0].node.tile
    caption = book.say(
        "examples.where" if tile else "examples.left", tile=tile, circuit=book.style.words.own(circuit.name)
    )
    return _example(
        book,
        topic,
        Beside([Paragraph(joined([*story, outcome]))], [Picture(equation)], 0.6),
        Picture(figures.stretch_figure(stretch, book.style), caption),
    )


def _example(book: SmashBook, topic: str, *blocks: Block) -> Block:
    return book.box("example", book.plain("boxes.example", topic=book.plain(f"examples.{topic}_topic")), *blocks)


def move_example(book: SmashBook) -> Block:
    race, style, theme = book.race, book.style, book.style.theme
    fuels = wording.cards_with(race.pitstop_deck, Effect.SPEED) if race.rules.cards_per_turn else []
    simple = (card for card in fuels if card.when is When.MOVEMENT and not card.joined and 0 < card.amount <= MOST_FUEL)
    fuel = min(simple, key=lambda card: abs(card.amount - FUEL), default=None)
    starts = [index for index, space in enumerate(race.circuit.main) if Mark.NO_TURBO not in space.marks] or [0]
    held = min(BOOSTS, race.rules.boost_limit)
    move = _telling((drive(race, start, [ROLL], held, fuel) for start in starts), race.circuit, pit=True)
    story, things = [book.say("examples.roll", roll=ROLL)], [figures.die_figure(ROLL, theme)]
    if fuel and (amount := move.points - ROLL - move.from_boosts):
        story.append(book.say("examples.fuel", card=wording.card_name(fuel, style.words), amount=amount))
        things.append(figures.card_figure(book.front(fuel), 22, theme))
    if boosts := move.from_boosts:
        key = "examples.spent" if race.rules.spend_boosts else "examples.held"
        story.append(book.say(key, boosts=book.counted("boosts", boosts), amount=boosts))
        things.append(in_a_row([figures.token_figure(token_face("boost", 0, style), BOOST_SIZE)] * boosts, 0.4))
    return _told(book, "move", story, things, move.stretch)


def drift_example(book: SmashBook) -> Iterator[Block]:
    """Paid for, if the rules allow that. Otherwise from an accelerator, if there is one."""
    circuit, rules = book.race.circuit, book.race.rules
    affordable = rules.drift_cost <= rules.boost_limit
    starts = [index for index, space in enumerate(circuit.main) if (Mark.ACCELERATOR in space.marks) != affordable]
    if starts:
        paid = rules.drift_cost * affordable
        move = _telling((drive(book.race, start, DRIFT_ROLL, paid) for start in starts), circuit, pit=False)
        story = [book.say("examples.paid" if paid else "examples.free", roll=move.dice[0], other=move.dice[1])]
        dice = [figures.die_figure(face, book.style.theme) for face in move.dice]
        yield _told(book, "drift", story, dice, move.stretch)


def _hits(race: Race, weapon: Card, target: Vehicle, die: int) -> bool:
    turn = _rehearsal(race, target, target).give(1, weapon.id).turn(1, [1, die], [{"card": weapon.id}])
    return any(event["event"] == "hit" for event in turn["events"])


def attack_example(book: SmashBook) -> Iterator[Block]:
    race, words, theme = book.race, book.style.words, book.style.theme
    weapons = book.fired
    targets = [vehicle for vehicle in race.vehicles if 1 < vehicle.armour <= DIE]
    for weapon, target in zip(weapons[:1], targets, strict=False):
        if not (die := next((die for die in range(1, DIE + 1) if _hits(race, weapon, target, die)), None)):
            return
        names = {"card": wording.card_name(weapon, words), "vehicle": wording.vehicle_name(target, words)}
        story = book.paragraph("examples.attack", armour=target.armour, less=die - 1, **names)
        played, hit = (figures.card_figure(book.front(row), 46, theme) for row in (weapon, target))
        row = in_a_row([played, figures.die_figure(die, theme), hit], 3)
        effect = Paragraph(words.own(weapon.text) or wording.effect_text(weapon, race.rules, words))
        yield _example(book, "attack", Beside([story, effect], [Picture(row)], 0.46))


def ramp_example(book: SmashBook, circuits: Sequence[Circuit]) -> Iterator[Block]:
    dead_ends = [(circuit, shortcut) for circuit in circuits for shortcut in circuit.shortcuts if shortcut.dead_end]
    for circuit, shortcut in dead_ends[:1]:
        landing = shortcut.laps * circuit.main_length + shortcut.rejoins
        fork, *counted = (circuit.spaces[index % circuit.main_length] for index in range(shortcut.fork, landing + 1))
        sums = map(str, accumulate(space.cost for space in counted))
        figure = figures.stretch_figure(Stretch([fork, *counted], ["", *sums], len(counted)), book.style, jump=True)
        story = book.paragraph("examples.ramp", circuit=book.style.words.own(circuit.name), costs=_sum(counted))
        yield _example(book, "ramp", story, Picture(figure, book.say("examples.sums")))
