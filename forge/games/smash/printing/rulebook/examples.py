"""Worked examples, on the race's own circuit and with its own cards."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from forge.draw.figures import in_a_row
from forge.draw.scene import Figure
from forge.draw.typeset import Rich, joined
from forge.games.smash.printing import wording
from forge.games.smash.printing.rulebook import figures
from forge.games.smash.printing.rulebook.figures import Stretch
from forge.games.smash.printing.rulebook.teller import Teller
from forge.games.smash.printing.tokens import token_face
from forge.games.smash.track.cards import DIE, Effect, When
from forge.games.smash.track.circuit import Circuit, Space
from forge.games.smash.track.schema import Mark
from forge.press.document import Beside, Block, Paragraph, Picture

ROLL = 4
DRIFT_ROLL = (5, 4)
BOOSTS = 2
FUEL = 2
"""The original's example is a 4, two boosts and fuel worth 2."""
"""The weapons that need a roll."""
MOST_FUEL = 4
STARTS_TRIED = 200
BOOST_SIZE = 10.0


def drive(circuit: Circuit, start: int, points: int) -> Stretch:
    """Along the main line, up to the first space that the points do not pay for."""
    spaces, notes = [circuit.spaces[start]], [str(points)]
    while True:
        spaces.append(circuit.spaces[(start + len(spaces)) % circuit.main_length])
        if spaces[-1].cost > points:
            return Stretch(spaces, [*notes, "×"], len(spaces) - 2)
        points -= spaces[-1].cost
        notes.append(str(points))


def _best_drive(circuit: Circuit, points: int, starts: Sequence[int], pit: bool) -> Stretch:
    """One that teaches: a few spaces, points left over, no fork or finish to explain, and a pit stop if asked."""

    def merit(stretch: Stretch) -> tuple[bool, ...]:
        entered = stretch.spaces[1:-1]
        return (
            len(entered) >= 2,
            circuit.spaces[0] not in entered,
            not any(space.branches for space in stretch.spaces[:-1]),
            stretch.notes[-2] != "0",
            any(Mark.PIT in space.marks for space in entered) == pit,
            len(entered) >= 4,
        )

    return max((drive(circuit, start, points) for start in starts[:STARTS_TRIED]), key=merit)


def _sum(spaces: Sequence[Space]) -> str:
    costs = [space.cost for space in spaces]
    return "\xa0+\xa0".join(map(str, costs)) + (f"\xa0=\xa0{sum(costs)}" if costs[1:] else "")


def _told(teller: Teller, topic: str, story: list[Rich], things: list[Figure], stretch: Stretch) -> Block:
    """`story` and `things` say where the points come from."""
    circuit, theme, entered = teller.race.circuit, teller.style.theme, stretch.spaces[1:-1]
    points, left = int(stretch.notes[0]), stretch.notes[-2]
    outcome = teller.rich(
        "examples.total",
        bool(entered) and "examples.drives",
        "examples.stuck" if not entered else "examples.exact" if left == "0" else "examples.rest",
        any(Mark.PIT in space.marks for space in entered) and "examples.pit",
        points=teller.counted("points", points),
        spaces=teller.counted("spaces", len(entered)),
        costs=_sum(entered),
        cost=stretch.spaces[-1].cost,
        left=left,
    )
    plus = figures.sign_figure("+", theme)
    terms = [term for thing in things for term in (plus, thing)][1:]
    equation = in_a_row([*terms, figures.sign_figure(f"= {points}", theme)], 1)
    tile = stretch.spaces[0].node.tile
    caption = teller.rich(
        "examples.where" if tile else "examples.left", tile=tile, circuit=teller.style.words.own(circuit.name)
    )
    return _example(
        teller,
        topic,
        Beside([Paragraph(joined([*story, outcome]))], [Picture(equation)], 0.6),
        Picture(figures.stretch_figure(stretch, teller.style), caption),
    )


def _example(teller: Teller, topic: str, *blocks: Block) -> Block:
    return teller.box("example", teller.plain("boxes.example", topic=teller.plain(f"examples.{topic}_topic")), *blocks)


def move_example(teller: Teller) -> Block:
    race, style, theme = teller.race, teller.style, teller.style.theme
    story, things, points = [teller.rich("examples.roll", roll=ROLL)], [figures.die_figure(ROLL, theme)], ROLL
    fuels = wording.cards_with(race.pitstop_deck, Effect.SPEED) if race.rules.cards_per_turn else []
    if fuels := [
        card for card in fuels if card.when is When.MOVEMENT and not card.joined and 0 < card.amount <= MOST_FUEL
    ]:
        fuel = min(fuels, key=lambda card: abs(card.amount - FUEL))
        story.append(teller.rich("examples.fuel", card=wording.card_name(fuel, style.words), amount=fuel.amount))
        things.append(figures.card_figure(teller.front(fuel), 22, theme))
        points += fuel.amount
    starts = [index for index, space in enumerate(race.circuit.main) if Mark.NO_TURBO not in space.marks]
    if boosts := min(BOOSTS, race.rules.boost_limit) * bool(starts):
        key = "examples.spent" if race.rules.spend_boosts else "examples.held"
        story.append(teller.rich(key, boosts=teller.counted("boosts", boosts), amount=boosts))
        things.append(in_a_row([figures.token_figure(token_face("boost", 0, style), BOOST_SIZE)] * boosts, 0.4))
    return _told(teller, "move", story, things, _best_drive(race.circuit, points + boosts, starts or [0], pit=True))


def sample_move(teller: Teller) -> Figure:
    """A roll alone, and how far it goes."""
    circuit = teller.race.circuit
    road = figures.stretch_figure(_best_drive(circuit, DIE, range(circuit.main_length), pit=True), teller.style)
    return in_a_row([figures.die_figure(DIE, teller.style.theme), road], 4)


def drift_example(teller: Teller) -> Iterator[Block]:
    """Paid for, if the rules allow that. Otherwise from an accelerator, if there is one."""
    circuit, rules = teller.race.circuit, teller.race.rules
    affordable = rules.drift_cost <= rules.boost_limit
    starts = [index for index, space in enumerate(circuit.main) if (Mark.ACCELERATOR in space.marks) != affordable]
    if starts:
        key = "examples.paid" if affordable and rules.drift_cost else "examples.free"
        story = [teller.rich(key, roll=DRIFT_ROLL[0], other=DRIFT_ROLL[1])]
        dice = [figures.die_figure(face, teller.style.theme) for face in DRIFT_ROLL]
        yield _told(teller, "drift", story, dice, _best_drive(circuit, sum(DRIFT_ROLL), starts, pit=False))


def attack_example(teller: Teller) -> Iterator[Block]:
    race, words, theme = teller.race, teller.style.words, teller.style.theme
    weapons = teller.fired
    targets = [vehicle for vehicle in race.vehicles if 1 < vehicle.armour <= DIE]
    for weapon, target in zip(weapons[:1], targets, strict=False):
        names = {"card": wording.card_name(weapon, words), "vehicle": wording.vehicle_name(target, words)}
        story = teller.paragraph("examples.attack", armour=target.armour, less=target.armour - 1, **names)
        played, hit = (figures.card_figure(teller.front(row), 46, theme) for row in (weapon, target))
        row = in_a_row([played, figures.die_figure(target.armour, theme), hit], 3)
        effect = Paragraph(weapon.text or wording.effect_text(weapon, race.rules, words))
        yield _example(teller, "attack", Beside([story, effect], [Picture(row)], 0.46))


def ramp_example(teller: Teller, circuits: Sequence[Circuit]) -> Iterator[Block]:
    dead_ends = [(circuit, shortcut) for circuit in circuits for shortcut in circuit.shortcuts if shortcut.dead_end]
    for circuit, shortcut in dead_ends[:1]:
        landing = shortcut.laps * circuit.main_length + shortcut.rejoins
        fork, *counted = (circuit.spaces[index % circuit.main_length] for index in range(shortcut.fork, landing + 1))
        sums = map(str, accumulate(space.cost for space in counted))
        figure = figures.stretch_figure(Stretch([fork, *counted], ["", *sums], len(counted)), teller.style, jump=True)
        story = teller.paragraph("examples.ramp", circuit=teller.style.words.own(circuit.name), costs=_sum(counted))
        yield _example(teller, "ramp", story, Picture(figure, teller.rich("examples.sums")))
