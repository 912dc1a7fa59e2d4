"""What a user asks to have printed, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forge.draw.style import Style, load_theme, load_words
from forge.paper import PAPERS


@dataclass(frozen=True)
class Order:
    paper: str = "a4"
    lang: str = "en"
    """A bundled language, or the path of a language file."""
    theme: str = "classic"
    """A bundled theme, or the path of a theme file."""
    only: tuple[str, ...] = ()
    format: str = "pdf"
    low_ink: bool = False
    duplex: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    forms: Mapping[str, str] = field(default_factory=dict)
    press: bool = False
    copies: int = 1
    """Of the parts that get written on."""

    def style(self) -> Style:
        return Style(load_words(self.lang), load_theme(self.theme), PAPERS[self.paper], self.low_ink, self.forms)
