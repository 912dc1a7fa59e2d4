"""The banner that opens the rulebook and the kit."""

from pathlib import Path as File

from forge.draw.fonts import Face
from forge.draw.pictures import load_picture
from forge.draw.scene import WASH, Figure, Path, group, mix, placed
from forge.draw.shapes import circle, rect
from forge.draw.style import Style
from forge.draw.typeset import Type
from forge.games.smash.printing.card_art import fitted
from forge.games.smash.printing.motifs import burst, hazard_band, logo
from forge.games.smash.track.race import Race
from forge.geometry import Box
from forge.press.document import TEXT_WIDTH

HEIGHT = 45.0


def title_banner(race: Race, style: Style) -> Figure:
    """The track's own logo takes the car's place."""
    title, own = race.name, race.track.file.graph.logo
    theme, words, box = style.theme, style.words, Box(0, 0, TEXT_WIDTH, HEIGHT)
    dark, white = theme("smash_kit.border"), theme("smash_art.white")
    small, column = Type(9, white, Face.NARROW, 7), Box(64, 3, 64, 21)
    art = group(
        burst(box, dark, mix(dark, theme("smash_kit.accent"), 0.28), (31, 21)),
        placed(logo(style), 32, 21, 0.95),
        group(Path(circle(153, 24, 23), white if own else theme("smash_kit.glow.vehicle")), name=WASH),
        hazard_band(Box(0, HEIGHT - 3, TEXT_WIDTH, 3), theme),
        load_picture(File(own)).fitted(Box.about((153, 24), 34, 28))
        if own
        else fitted("vehicles", "inflame", Box(129, 11.5, 47, 33), theme),
        Type(26, theme("smash_kit.hazard"), Face.TITLE_ITALIC).block(title, column, "The track's name", "bottom"),
        small.line(words("smash_kit.tagline"), column.x, 29.5, column.width),
        small.line(words("smash_kit.credit"), column.x, 34, column.width),
        clip=rect(box, 3),
    )
    return Figure(
        group(art, Path(rect(box.inset(0.2), 3), stroke=theme("smash_art.ink"), width=0.4)), TEXT_WIDTH, HEIGHT
    )
