"""What an entry's third cell says: about its own dot, and about the dots before the next entry."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from forge.draw.icons import icon
from forge.draw.scene import Group
from forge.draw.style import Style
from forge.draw.typeset import Rich, Span
from forge.games.rally.printing import signs
from forge.games.rally.printing.board.grid import grid_square
from forge.games.rally.printing.board.stage_signs import posts
from forge.games.rally.printing.roadbook.tulip import Tulip, tulip_at
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import Hazard
from forge.games.rally.track.stage import Stage

SIGN_MM = 4.4
CONTROL_MM = 6.2
_FORK_DEGREES = 40
"""A road this near the right one could be taken for it."""


class Sign(NamedTuple):
    art: Group
    """Centred on the origin."""
    size: float
    meaning: Rich
    """What the lexicon says."""


class Remark(NamedTuple):
    sign: Sign | None
    text: Rich
    field: str = ""
    """If the words are the designer's: where they come from, for an error. They may be of any length."""
    brief: bool = False
    """A sign and one word. Such remarks share a line."""


def remarks_at(rally: Rally, stage: Stage, index: int, style: Style) -> list[Remark]:
    """For the entry with this index."""
    here, *following = stage.entry_positions[index : index + 2]
    between = range(here + 1, following[0] if following else here)
    ahead = [*_hazards_ahead(rally, stage, between, style), *_notes_ahead(stage, between, style)]
    return [*_about(rally, stage, here, style), *(remark for _, remark in sorted(ahead, key=lambda found: found[0]))]


def hazard_meaning(hazard: Hazard, rally: Rally, style: Style) -> Rich:
    name, turns = style.words(f"rally_signs.hazards.{hazard}"), rally.rules.missed_turns(hazard)
    return style.words.rich("rally_roadbook.lexicon.hazard", name=name, turns=turns)


def _about(rally: Rally, stage: Stage, position: int, style: Style) -> Iterator[Remark]:
    words, node = style.words, stage.board.nodes[stage.route[position]]
    yield from _control(stage, position, style)
    if position == 0:
        yield Remark(None, words.rich("rally_roadbook.square", square=grid_square(rally.layout, node.id)))
    danger = _danger(node.danger, style) if node.danger else None
    if node.label:
        yield Remark(danger, (Span(words.own(node.label), "bold"),), f"The label of '{node.id}'")
    elif danger:
        yield Remark(danger, words("rally_signs.danger"))
    if node.landmark and not signs.pictured(node.landmark, style.theme):
        yield Remark(None, signs.landmark_name(node.landmark, words), f"The landmark of '{node.id}'")
    if node.hazard:
        yield _hazard(node.hazard, words("rally_roadbook.here"), rally, style)
    if side := _side_to_keep(tulip_at(stage, position)):
        yield Remark(None, words.rich(f"rally_roadbook.keep.{side}"))
    if note := words.own(stage.written.notes.get(node.id, "")):
        yield Remark(None, (Span(note, "italic"),), _note_field(stage, node.id))


def _control(stage: Stage, position: int, style: Style) -> Iterator[Remark]:
    for post in posts([stage]):
        if post.position == position:
            sign = Sign(post.symbol(0, 0, CONTROL_MM, style.theme), CONTROL_MM, style.words(f"rally_signs.{post.kind}"))
            text = style.words.rich(f"rally_roadbook.control.{post.kind}", number=post.number or stage.number)
            yield Remark(sign, text)


def _side_to_keep(tulip: Tulip) -> str | None:
    """At a narrow fork the picture alone is not enough. Off to one side, left and right would mislead."""
    if not tulip.departure:
        return None
    turn = _signed(tulip.departure.angle)
    offsets = [_signed(arm.angle - turn) for arm in tulip.others]
    if all(abs(offset) >= _FORK_DEGREES for offset in offsets):
        return None
    to_the_right = {offset > 0 for offset in offsets if abs(offset) < 2 * _FORK_DEGREES}
    if len(to_the_right) > 1:
        return "middle"
    if abs(turn) < _FORK_DEGREES:
        return "left" if True in to_the_right else "right"
    return "wider" if (turn > 0) in to_the_right else "sharper"


def _signed(angle: float) -> float:
    """From -180 at the left to 180 at the right."""
    return (angle + 180) % 360 - 180


def _hazards_ahead(rally: Rally, stage: Stage, between: range, style: Style) -> Iterator[tuple[int, Remark]]:
    lying = [(distance, stage.board.hazards.get(stage.route[at])) for distance, at in enumerate(between, 1)]
    for hazard, dots in groupby(lying, lambda dot: dot[1]):
        if hazard:
            run = [distance for distance, _ in dots]
            yield run[0], _hazard(hazard, _distances(run), rally, style)


def _notes_ahead(stage: Stage, between: range, style: Style) -> Iterator[tuple[int, Remark]]:
    """A node that is no entry has no row of its own."""
    for distance, position in enumerate(between, 1):
        dot = stage.route[position]
        node, note = stage.board.nodes.get(dot), style.words.own(stage.written.notes.get(dot, ""))
        if node and (node.danger or note):
            art = icon("rally_note", 0, 0, SIGN_MM * 0.9, style.theme("common.ink"))
            plain = Sign(art, SIGN_MM, style.words("rally_roadbook.lexicon.note"))
            text = Span(_distances([distance]), "bold"), Span(f" {note}", "italic")
            sign = _danger(node.danger, style) if node.danger else plain
            yield distance, Remark(sign, text, _note_field(stage, dot) if note else "")


def _hazard(hazard: Hazard, where: str, rally: Rally, style: Style) -> Remark:
    sign = Sign(signs.hazard_sign(hazard, 0, 0, SIGN_MM, style.theme), SIGN_MM, hazard_meaning(hazard, rally, style))
    return Remark(sign, (Span(where, "bold"),), brief=" " not in where)


def _danger(level: int, style: Style) -> Sign:
    art = signs.danger_sign(level, 0, 0, SIGN_MM, style.theme)
    return Sign(art, SIGN_MM, style.words("rally_roadbook.lexicon.danger"))


def _distances(run: Sequence[int]) -> str:
    return f"+{run[0]}–{run[-1]}" if len(run) > 1 else f"+{run[0]}"


def _note_field(stage: Stage, node: str) -> str:
    return f"The note at '{node}' on stage {stage.number}"
