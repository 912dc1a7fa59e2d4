"""The names of features and of the largest stretches of country, lettered as on a survey map."""

from collections.abc import Iterator

from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.scene import Group, Item, Path, Text, group, placed
from forge.draw.shapes import rect
from forge.draw.style import Style
from forge.draw.typeset import BODY_MIN_PT, Type, centred_text
from forge.games.rally.printing.board.ground import tint_at
from forge.games.rally.printing.board.land import Land
from forge.games.rally.printing.board.sites import LABEL_FACE, LABEL_PT, Site
from forge.games.rally.track.landscapes.looks import paint
from forge.games.rally.track.landscapes.reading import REGIONS
from forge.games.rally.track.landscapes.schema import RIVER
from forge.geometry import Box

_POINTS = 9.5
_SPACING = 0.55


def region_names(land: Land, style: Style) -> Group:
    texts = (placed(list(_lettered(site, land, style)), *site.box.centre, turn=site.turn) for site in land.names)
    return group((text for text in texts if text.items), name="region-names")


def _lettered(site: Site, land: Land, style: Style) -> Iterator[Item]:
    """About the origin."""
    theme, box, country = style.theme, Box.about((0, 0), *site.box[2:]), land.landscape.countries.get(site.kind)
    colour = paint(country.lettering if country else "oasis.shore" if site.kind == RIVER else "region_name", theme)
    if not site.kind:
        yield Path(rect(box, 1), tint_at(land, site.box.centre, theme))
        yield centred_text(site.label, (0, 0), BODY_MIN_PT, colour, Face.NARROW_ITALIC)
    elif site.label:
        # It may have found room only beside its feature, over a road or on the designer's picture.
        yield Path(rect(box, box.height / 2), theme("rally_board.parchment"))
        lettering = Type(LABEL_PT, theme("rally_board.ink"), LABEL_FACE, 6, "middle")
        yield lettering.line(
            style.words.own(site.label), 0, cap_height(LABEL_PT) / 2, box.width - 0.9, "A feature's label"
        )
    elif REGIONS + site.kind in style.words:
        names, first = style.words(REGIONS + site.kind).split(","), land.chance.of(site.kind).dice().randrange(60)
        name = names[(first + site.number) % len(names)].strip().upper()
        if site.number < len(names) and name not in land.labels:
            scale = box.width / max(text_width(name, _POINTS, LABEL_FACE, _SPACING), box.width / land.unit)
            yield Text(
                name,
                0,
                cap_height(_POINTS * scale) / 2,
                _POINTS * scale,
                colour,
                LABEL_FACE,
                "middle",
                _SPACING * scale,
            )
