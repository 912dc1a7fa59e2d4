"""Printing into a folder of the server's own, from which the page shows the pages and downloads the files."""

import secrets
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from starlette.responses import FileResponse, Response

from forge.diagnostics import Diagnostic, UsageError
from forge.draw.style import LANGUAGES, THEMES, on_offer
from forge.kit.building import Playtest, build_kit
from forge.kit.order import DUPLEX_MODES, SHEETS, Order
from forge.studio.asking import AboutTrack, Ask, Json, route
from forge.studio.drawing import Pixels
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.painter import jpeg, page_count

_KEPT = 6
"""So many printouts can be leafed through and downloaded. An older one must be printed again."""
_PRESS = threading.Lock()
"""The PDF libraries serve one thread at a time."""


class Print(AboutTrack):
    paper: str = "a4"
    lang: str = "en"
    theme: str = "classic"
    low_ink: bool = False
    duplex: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    forms: dict[str, str] = Field(default_factory=dict)
    press: bool = False
    copies: int = 1

    def order(self, folder: Folder) -> Order:
        """A language or a theme of the user's own is a file in the folder."""
        values: dict[str, Any] = self.model_dump(include=set(Order.__dataclass_fields__))
        for key, kind in (("lang", LANGUAGES), ("theme", THEMES)):
            values[key] = values[key] if values[key] in on_offer(kind) else str(folder.inside(values[key]))
        return Order(**values)


class Printed(Ask):
    printout: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    file: str | None = None
    """Without one, all of them in a zip."""

    def path(self, folder: Folder) -> Path:
        place = Path(folder.scratch.name, "printed", self.printout)
        files = {path.relative_to(place).as_posix(): path for path in place.rglob("*") if path.is_file()}
        if not files or (self.file and self.file not in files):
            raise UsageError("That printout is no longer here. Print it again.")
        return files[self.file] if self.file else place


class Page(Printed):
    file: str
    page: Annotated[int, Field(ge=1)] = 1
    pixels: Pixels


def offers(folder: Folder, ask: Ask) -> Json:
    return {
        "papers": SHEETS,
        "languages": list(on_offer(LANGUAGES)),
        "themes": list(on_offer(THEMES)),
        "duplex": DUPLEX_MODES,
    }


@contextmanager
def _new_place(folder: Folder, job: Job) -> Iterator[Path]:
    job.show("Waiting for the last print", 0, 0)
    with _PRESS:
        shelf = Path(folder.scratch.name, "printed")
        for old in sorted(shelf.glob("*/"), key=lambda place: -place.stat().st_mtime)[_KEPT - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
        yield shelf / secrets.token_hex(8)


def _printout(place: Path, files: Sequence[Path], diagnostics: Sequence[Diagnostic]) -> Json:
    listed = [
        {
            "file": path.relative_to(place).as_posix(),
            "pages": page_count(path) if path.suffix == ".pdf" else 0,
            "bytes": path.stat().st_size,
        }
        for path in files
    ]
    return {"printout": place.name, "files": listed, "problems": [found.as_json() for found in diagnostics]}


def kit(folder: Folder, ask: Print, job: Job) -> Json:
    playable, order = ask.playable(folder), ask.order(folder)
    with _new_place(folder, job) as place:
        built = build_kit(playable, place, order, Playtest(), job)
        return _printout(place, built.files, built.diagnostics)


def page(folder: Folder, ask: Page) -> Response:
    if (path := ask.path(folder)).suffix != ".pdf":
        raise UsageError("Only a PDF has pages.")
    return Response(folder.painter(jpeg, str(path), ask.page - 1, ask.pixels), media_type="image/jpeg")


def download(folder: Folder, ask: Printed) -> Response:
    if (path := ask.path(folder)).is_file():
        return FileResponse(path, filename=path.name)
    stem = next(path.iterdir()).name
    return FileResponse(
        shutil.make_archive(str(Path(folder.scratch.name, path.name)), "zip", path), filename=f"{stem}.zip"
    )


ROUTES = [
    route("GET", "print/offers", offers),
    job_route("print/kit", kit),
    route("GET", "print/page", page),
    route("GET", "print/download", download),
]
