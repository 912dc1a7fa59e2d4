"""One sheet for the whole table, with what a playtester notes about a race."""

from forge.draw.fonts import Face
from forge.draw.scene import Figure, Items, group, placed
from forge.draw.style import Style, Words
from forge.draw.typeset import Type
from forge.games.smash.printing.cars import SEATS
from forge.games.smash.printing.motifs import hazard_band, logo
from forge.games.smash.track.race import Race
from forge.games.smash.track.schema import SmashOptions
from forge.geometry import Box
from forge.press.forms import CAPTIONS, FormCell, RuleBox, ScoreForm, centred, field, small, split, stacked
from forge.press.piece import Part

_HEAD, _LOGO = 28.0, 42.0
_SEAT, _ROUND = 8.4, 6.0
_ROUNDS, _ROUNDS_IN_A_ROW = 75, 25
_COLUMNS = {"seat": 14, "player": 62, "vehicle": 52, "breakdowns": 32, "place": 22}


def scoresheet_part(race: Race | None, style: Style) -> Part:
    """Blank without a race."""
    words, theme = style.words, style.theme

    def word(key: str) -> str:
        return words(f"smash_kit.score.{key}")

    def head(box: Box, title: str) -> Items:
        left, width = box.x + _LOGO, box.width - _LOGO
        return (
            placed(logo(style), box.x + _LOGO / 2 - 2.5, box.centre[1], 0.6),
            Type(30, theme("common.ink"), Face.TITLE_ITALIC).line(title, left, box.y + 14, width),
            hazard_band(Box(left, box.y + 18, width, 2.5), theme),
        )

    form = ScoreForm(style, theme("smash_kit.accent"), theme("smash_kit.panel"), head, _HEAD)
    track, circuit, code = (race.name, words.own(race.circuit.name), race.fingerprint) if race else ("", "", "")
    played = [
        FormCell(2, word("track"), track),
        FormCell(2, word("circuit"), circuit),
        FormCell(1, word("fingerprint"), code),
    ]
    noted = [FormCell(2, word("date")), *(FormCell(1, word(key)) for key in ("players", "rounds", "minutes"))]
    options = form.options([_option(name, race, words) for name in SmashOptions.model_fields])
    opening = [
        form.row(played, 13),
        form.row(noted),
        form.section(word("options"), word("changed") * bool(race), options),
    ]
    captions = form.row([FormCell(share, word(key)) for key, share in _COLUMNS.items()], CAPTIONS, shaded=True)
    number, *blank = (FormCell(share) for share in _COLUMNS.values())
    seats = (form.row([number._replace(value=str(seat)), *blank], _SEAT) for seat in SEATS)
    return form.part(
        words("smash_kit.parts.scoresheet.title"),
        words("smash_kit.parts.scoresheet.advice"),
        opening=stacked(opening),
        table=[form.section(word("players"), word("order"), captions), *seats],
        closing=form.section(word("rounds"), word("counter"), _rounds(form)),
        remarks=(word("remarks"), ""),
    )


def _option(name: str, race: Race | None, words: Words) -> RuleBox:
    title, value = words(f"smash_kit.options.{name}"), getattr(race.rules, name) if race else ""
    if SmashOptions.model_fields[name].annotation is bool:
        choices = {False: words("smash_kit.score.no"), True: words("smash_kit.score.yes")}
        return RuleBox(title, list(choices.values()), choices[bool(value)] if race else "")
    unlimited = value == 0 and name in ("weapon_range", "weapons_per_turn")
    return RuleBox(title, (), words("smash_kit.score.any") if unlimited else str(value))


def _rounds(form: ScoreForm) -> Figure:
    theme, width, rows = form.style.theme, form.body.width, _ROUNDS // _ROUNDS_IN_A_ROW
    boxes = (box for row in range(rows) for box in split(Box(0, row * _ROUND, width, _ROUND), [1] * _ROUNDS_IN_A_ROW))
    art = group((field(box, "", theme), centred(str(n), box, small(theme))) for n, box in enumerate(boxes, 1))
    return Figure(art, width, rows * _ROUND)
