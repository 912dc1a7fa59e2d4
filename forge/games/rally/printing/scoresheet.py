"""One sheet for the whole table, with what a playtester notes."""

from forge.draw.fonts import Face
from forge.draw.scene import Figure, Items, group
from forge.draw.style import Style, Words
from forge.draw.typeset import Type
from forge.game import MAX_PLAYERS
from forge.games.rally.printing.options import option_choices
from forge.games.rally.printing.stationery import MASTHEAD, codes, masthead, name_height, stage_badge, stage_title
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.schema import RallyOptions
from forge.games.rally.track.stage import Stage
from forge.geometry import Box
from forge.press.forms import CAPTIONS, FIELD, HAIRLINE, FormCell, RuleBox, ScoreForm, stacked
from forge.press.piece import Part
from forge.track.schema import option_text

_NAMES, _HIGHEST_ROW, _BADGE = 14.0, 22.0, 6.0
_STAGE_WIDTH, _MINUTES_WIDTH = 48.0, 16.0
_LOST = {"stage": 1, "entry": 1.6, "seat": 1, "why": 8}
_LOST_LINES, _LOST_LINE = 4, 7.0
_BLANK_STAGES = 6


def scoresheet_part(rally: Rally | None, style: Style) -> Part:
    words, theme = style.words, style.theme

    def word(key: str, **values: object) -> str:
        return words(f"rally_paper.sheet.{key}", **values)

    def titled(key: str, *blocks: Figure) -> Figure:
        return form.section(word(f"{key}.title"), word(f"{key}.hint"), *blocks)

    def head(box: Box, title: str) -> Items:
        return masthead(box, rally, title, "The title", style)

    foot = codes(rally, style) if rally else ""
    form = ScoreForm(style, theme("rally_signs.red"), theme("rally_paper.shade"), head, MASTHEAD + 1.5, foot)
    facts = ({} if rally else {"track": 3, "code": 1.8}) | {"date": 2, "players": 1.2, "variant": 2, "noted_by": 3}
    options = form.options([_option(name, rally, words) for name in RallyOptions.model_fields])
    opening = stacked(
        [form.row([FormCell(share, word(key)) for key, share in facts.items()]), titled("options", options)]
    )
    seats = rally.players if rally else MAX_PLAYERS
    each = (form.body.width - _STAGE_WIDTH - _MINUTES_WIDTH) / seats
    columns = [
        FormCell(_STAGE_WIDTH, words("rally_roadbook.facts.stage")),
        *(FormCell(each, word("seat", number=seat)) for seat in range(1, seats + 1)),
        FormCell(_MINUTES_WIDTH, word("minutes")),
    ]
    blank = [FormCell(cell.share) for cell in columns]
    stages = [_stage_row(stage, blank, form) for stage in rally.stages] if rally else [form.row(blank)] * _BLANK_STAGES
    sums = (FormCell(_STAGE_WIDTH, value=words(f"rally_paper.score.{key}")) for key in ("total", "rank"))
    table = [
        titled("points", form.row(columns, _NAMES, shaded=True)),
        *stages,
        *(form.row([name, *blank[1:]], shaded=True) for name in sums),
    ]
    captions = form.row([FormCell(share, word(f"lost.{key}")) for key, share in _LOST.items()], CAPTIONS, shaded=True)
    lost = titled(
        "lost", captions, *[form.row([FormCell(share) for share in _LOST.values()], _LOST_LINE)] * _LOST_LINES
    )
    return form.part(word("title"), word("advice"), opening, table, lost, (word("remarks.title"), word("remarks.hint")))


def _option(name: str, rally: Rally | None, words: Words) -> RuleBox:
    """With all its values. That of the kit is filled in."""
    value = option_text(getattr(rally.rules, name)) if rally else ""
    choices = {choice: words(f"rally_options.{name}.short.{choice}") for choice in option_choices(name)}
    return RuleBox(words(f"rally_options.{name}.name"), list(choices.values()), choices.get(value, value))


def _stage_row(stage: Stage, cells: list[FormCell], form: ScoreForm) -> Figure:
    theme, title, width = form.style.theme, stage_title(stage, form.style), _STAGE_WIDTH - _BADGE - 2
    row = form.row(cells, max(FIELD, name_height(title, width, theme) + 1))
    badge = stage_badge(stage, Box(0, 0, _BADGE, row.height).inset(HAIRLINE / 2), 11, theme)
    name, box = (
        Type(10, theme("common.ink"), Face.NARROW_BOLD),
        Box(_BADGE + 1, 0, width, min(row.height, _HIGHEST_ROW)),
    )
    return row._replace(
        art=group(row.art, badge, name.block(title, box, f"The name of stage {stage.number}", "middle"))
    )
