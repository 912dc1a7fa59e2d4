"""What is kept of a track's games on screen. It is a file, so it outlasts the page, the server and its port."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from forge.files import write_bytes
from forge.game import Json

_WRITING = threading.Lock()


class Turning(BaseModel):
    """A junction of a stage, and how often the people at the screen went wrong there."""

    stage: str
    spot: str
    place: str
    total: int
    """Of its entry in the roadbook."""
    asked: int = 1
    wrong: int


class Kept(BaseModel):
    game: Json | None = None
    """The one in hand: its seats, its seed and its choices."""
    recorded: Json | None = None
    """Its place in the results, once it has one."""
    turnings: list[Turning] = Field(default_factory=list)
    """Of all games, the worst first."""

    def count(self, turning: Turning) -> None:
        """It stays counted if it is taken back: the entry misled all the same."""
        for earlier in self.turnings:
            if (earlier.stage, earlier.spot) == (turning.stage, turning.spot):
                turning.asked += earlier.asked
                turning.wrong += earlier.wrong
                self.turnings.remove(earlier)
                break
        self.turnings = sorted([*self.turnings, turning], key=lambda each: -each.wrong)


@contextmanager
def keeping(path: Path) -> Iterator[Kept]:
    """It is written if it was changed. A file that is missing or damaged holds nothing."""
    with _WRITING:
        try:
            before = Kept.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            before = Kept()
        yield (kept := before.model_copy(deep=True))
        if kept != before:
            write_bytes(path, kept.model_dump_json().encode())
