"""What a user asks to have printed, and how."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from forge.diagnostics import UsageError, suggest
from forge.draw.style import Style, load_theme, load_words
from forge.paper import PAPERS

FORMATS = ("pdf", "svg", "png")
DUPLEX_MODES = ("long", "short", "fold", "none")
MAX_COPIES = 100
MAX_BACK_OFFSET = 10.0
# No part is drawn for a sheet narrower than A4.
SHEETS = tuple(name for name, paper in PAPERS.items() if paper.width >= PAPERS["a4"].width)


@dataclass(frozen=True)
class Order:
    """Raises UsageError for a value that is not on offer. Keywords may be in any letter case."""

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
    """Millimetres to the right and down, as the page of backs is seen."""
    forms: Mapping[str, str] = field(default_factory=dict)
    press: bool = False
    copies: int = 1
    """Of the parts that get written on."""
    two_sided: bool = False
    """The pages of the job on paper that are read lie on both sides of their sheets."""
    box: bool = False
    """The job on card holds the boxes too."""

    def __post_init__(self) -> None:
        self._choose("paper", SHEETS)
        self._choose("format", FORMATS)
        self._choose("duplex", DUPLEX_MODES)
        if self.two_sided and self.press:
            raise UsageError("--two-sided lays out sheets for your own printer, and --press pages for a shop.")
        if isinstance(self.only, str):
            object.__setattr__(self, "only", (self.only,))
        if not (isinstance(self.copies, int) and 1 <= self.copies <= MAX_COPIES):
            raise UsageError(f"There can be 1 to {MAX_COPIES} copies, not {self.copies}.")
        if len(self.back_offset) != 2 or not all(abs(shift) <= MAX_BACK_OFFSET for shift in self.back_offset):
            raise UsageError(f"The back offset is X,Y in millimetres, each at most {MAX_BACK_OFFSET:g} either way.")

    def _choose(self, name: str, known: Iterable[str]) -> None:
        value = str(getattr(self, name))
        if value.lower() not in known:
            raise UsageError(f"There is no {name} '{value}' to print with. {suggest(value, known)}")
        object.__setattr__(self, name, value.lower())

    def style(self) -> Style:
        """Raises InputError for a language or theme file with errors."""
        return Style(load_words(self.lang), load_theme(self.theme), PAPERS[self.paper], self.low_ink, self.forms)
