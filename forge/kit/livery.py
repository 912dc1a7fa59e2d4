"""What is printed on the faces of a kit's boxes, at any size. Each face's background bleeds."""

from collections.abc import Iterator, Sequence

from forge.checking import Playable
from forge.draw.figures import within
from forge.draw.fonts import Face, cap_height, text_width
from forge.draw.icons import icon
from forge.draw.scene import WASH, Colour, Group, Items, Path, group, mix, placed
from forge.draw.shapes import rect
from forge.draw.typeset import BODY_MIN_PT, Type, joined
from forge.geometry import Box
from forge.kit.glance import at_a_glance
from forge.paper import BLEED, CARD_HEIGHT
from forge.press.sheet import Press
from forge.press.strip import shortened

_MARGIN = 5.0
_LONGEST_NAME = 60
_LEAST_PT = 5.0
"""For a long name, or a wordy language. The box must not be what stops a kit from being printed."""


class Livery:
    def __init__(self, playable: Playable, press: Press) -> None:
        self._playable, self._words, name = playable, press.style.words, press.kit
        self._name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"
        self._art = playable.game.printing.box_art(playable.setup, press.style)

    @property
    def ground(self) -> Colour:
        return self._art.ground

    def front(self, width: float, height: float) -> Group:
        return self._art.front(self._name, width, height)

    def side(self, width: float, height: float, holds: str = "") -> Group:
        """The kit's name along its width, and what the box holds, or else the game's title."""
        size = min(26, (height - 3) / cap_height(1) * 0.62, width / 4)
        if size < _LEAST_PT:
            return group(self._ground(width, height))
        room, small, base = width - 2 * _MARGIN, max(BODY_MIN_PT, size * 0.55), (height + cap_height(size)) / 2
        aside = holds or self._playable.game.title
        if text_width(aside, small, Face.NARROW_BOLD) > room * 0.42:
            aside = ""
        room -= text_width(aside, small, Face.NARROW_BOLD) + 3 * bool(aside)
        name = shortened(self._name, room, min(size, BODY_MIN_PT), Face.TITLE_ITALIC)
        return group(
            self._ground(width, height),
            Type(size, self._art.accent, Face.TITLE_ITALIC, 0).line(name, _MARGIN, base, room),
            Type(small, self._art.ink, Face.NARROW_BOLD, anchor="end").line(aside, width - _MARGIN, base, width),
        )

    def title(self, width: float, height: float, text: str) -> Group:
        """A band with one line in its middle."""
        size = (height / 2.6) / cap_height(1)
        lettering = Type(size, self._art.accent, Face.TITLE_ITALIC, 0, "middle")
        line = lettering.line(text, width / 2, (height + cap_height(size)) / 2, width - 2 * _MARGIN)
        return group(self._ground(width, height), line)

    def back(self, width: float, height: float, contents: Sequence[str] = ()) -> Group:
        """A look at the game, a few words on it, and what the box holds. A wide one has the picture beside the text."""
        art, zoom = self._art, min(max(1, min(width, height) / CARD_HEIGHT), 1.6)
        inner = Box(0, 0, width / zoom, height / zoom).inset(_MARGIN)
        facts = Box(inner.x, inner.bottom - 5, inner.width, 5)
        body = Box(inner.x, inner.y + 9, inner.width, inner.height - 17)
        if width > height:
            picture = body._replace(width=body.width * 0.6)
            text = Box(picture.right + 5, body.y, body.width - picture.width - 5, body.height)
        else:
            picture = body._replace(height=body.height * 0.56)
            text = Box(body.x, picture.bottom + 2, body.width, body.height - picture.height - 2)
        shown = within(art.sample(), picture.width, picture.height)
        listed = self._words.rich("common.box.holds", contents=", ".join(contents)) if contents else ()
        told = joined(filter(None, (art.blurb, listed)), "\n\n" if width > height else "\n")
        face: list[Items] = [
            Type(17, art.accent, Face.TITLE_ITALIC, _LEAST_PT).block(
                self._name, inner._replace(height=8), "The track's name"
            ),
            placed(shown.art, *Box.about(picture.centre, shown.width, shown.height)[:2]),
            Type(9, art.ink, Face.NARROW, _LEAST_PT).block(told, text, "The text on the box", "middle"),
            list(self._facts(facts)),
        ]
        return group(self._ground(width, height), placed(face, scale=zoom))

    def _facts(self, box: Box) -> Iterator[Items]:
        art, half, y = self._art, min(box.width / 2, 40), box.centre[1]
        yield Path(rect(Box(box.x, box.y - 1.5, box.width, 0.25)), mix(art.ground, art.accent, 0.6))
        lettering = Type(BODY_MIN_PT, art.ink, Face.NARROW_BOLD, _LEAST_PT)
        # The time is never a playtest's, so that a box is the same with and without one.
        facts = at_a_glance(self._playable, self._words).items()
        for x, (symbol, text) in zip((box.x, box.x + half * 0.94), facts, strict=True):
            yield icon(symbol, x + 2, y, 4, art.accent)
            yield lettering.line(text, x + 5, y + 1, half * (0.94 if x == box.x else 1.06) - 5.5)

    def _ground(self, width: float, height: float) -> Group:
        return group(Path(rect(Box(0, 0, width, height).inset(-BLEED)), self.ground), name=WASH)
