"""Printing into a folder of the server's own, from which the page shows the pages and downloads the files."""

import secrets
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from starlette.responses import FileResponse, Response

from forge.diagnostics import Diagnostic, InputError, UsageError, listing
from forge.draw.style import LANGUAGES, THEMES, load_theme, load_words, on_offer
from forge.files import read_bytes, write_bytes
from forge.game_folders import own_flags
from forge.games.rally.track.schema import LANDSCAPES
from forge.kit.building import Playtest, build_kit
from forge.kit.exports import TTS, export_kit, targets
from forge.kit.order import DUPLEX_MODES, SHEETS, Order
from forge.kit.updates import Earlier
from forge.studio.asking import AboutTrack, Ask, Json, Upload, route
from forge.studio.drawing import Pixels
from forge.studio.editor import named
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.painter import jpeg, page_count

Token = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]

_KEPT = 6
"""So many printouts can be leafed through and downloaded. An older one must be printed again."""
_MOST_FILES = 60
_MEND = "Before you put it on paper, press Mend on the Draw page."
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
    two_sided: bool = False
    box: bool = False

    def order(self, folder: Folder) -> Order:
        """A language or a theme of the user's own is a file in the folder."""
        values: dict[str, Any] = self.model_dump(include=set(Order.__dataclass_fields__))
        for key, kind in (("lang", LANGUAGES), ("theme", THEMES)):
            values[key] = values[key] if values[key] in on_offer(kind) else str(folder.inside(values[key]))
        if self.forms.get("landscape", LANDSCAPES[0]) not in LANDSCAPES:
            values["forms"]["landscape"] = str(folder.inside(self.forms["landscape"]))
        return Order(**values)


class UpdateRequest(Print):
    earlier: Token | None = None
    """An upload. Without one, the track as the studio found it."""

    def since(self, folder: Folder) -> Earlier:
        first = folder.open(self.track).first
        if not self.earlier:
            return first.checked().source
        if not (path := Path(folder.scratch.name, "earlier", self.earlier)).is_file():
            raise UsageError("The earlier kit is no longer here. Choose it again.")
        if (content := path.read_bytes()).startswith(b"%PDF-"):
            return path
        # An earlier track names its decks and pictures from the place of this one.
        checked = replace(first, content=content).checked()
        if not checked.ok:
            raise UsageError(f"That is neither a kit's PDF nor a sound track. {checked.diagnostics[0].message}")
        return checked.source


class Export(Print):
    to: str
    base_url: str | None = None


class PrintResult(Ask):
    printout: Token
    file: str | None = None
    """Without one, all of them in a zip."""

    def path(self, folder: Folder) -> Path:
        place = Path(folder.scratch.name, "printed", self.printout)
        files = {path.relative_to(place).as_posix(): path for path in place.rglob("*") if path.is_file()}
        if not files or (self.file and self.file not in files):
            raise UsageError("That printout is no longer here. Print it again.")
        return files[self.file] if self.file else place


class Page(PrintResult):
    file: str
    page: Annotated[int, Field(ge=1)] = 1
    pixels: Pixels


def offers(folder: Folder, ask: AboutTrack) -> Json:
    game = ask.playable(folder).game
    flags = own_flags("printing", game.key)
    return {
        "forms": {name: flag._asdict() for name, flag in flags.items() if flag.choices},
        "targets": targets(),
        "papers": SHEETS,
        "languages": [*on_offer(LANGUAGES), *_own(folder, load_words)],
        "themes": [*on_offer(THEMES), *_own(folder, load_theme)],
        "duplex": DUPLEX_MODES,
    }


def _own(folder: Folder, load: Callable[[str], object]) -> Iterator[str]:
    """The folder's files that can be read so."""
    for name in list(folder.files(".yaml", ".yml"))[:_MOST_FILES]:
        with suppress(InputError, UsageError):
            if b"nodes:" not in read_bytes(path := folder.path / name):
                load(str(path))
                yield name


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
    problems = [found.as_json() | ({"hint": _MEND} if found.code == "unfair-game" else {}) for found in diagnostics]
    return {"printout": place.name, "files": listed, "problems": problems}


def kit(folder: Folder, ask: Print, job: Job) -> Json:
    playable, order = ask.playable(folder), ask.order(folder)
    with _new_place(folder, job) as place:
        built = build_kit(playable, place, order, Playtest(), job)
        return _printout(place, built.files, built.diagnostics)


def earlier(folder: Folder, ask: Upload) -> Json:
    write_bytes(path := Path(folder.scratch.name, "earlier", secrets.token_hex(8)), ask.content)
    return {"earlier": path.name}


def update(folder: Folder, ask: UpdateRequest, job: Job) -> Json:
    playable, order, since = ask.playable(folder), ask.order(folder), ask.since(folder)
    with _new_place(folder, job) as place:
        built = build_kit(playable, place, order, None, job, since)
        assert built.update
        notes = [
            f"{verb}: {listing((f'{change.count} × {change.label}' for change in changes), 12)}."
            for verb, changes in zip(("Add", "Swap", "Take out"), built.update, strict=True)
            if changes
        ]
        return _printout(place, built.files, built.diagnostics) | {"notes": notes or ["Nothing has changed."]}


def export(folder: Folder, ask: Export, job: Job) -> Json:
    playable, order, to = ask.playable(folder), ask.order(folder), named({t: t for t in targets()}, ask.to, "target")
    with _new_place(folder, job) as place:
        if to == TTS and not ask.base_url:
            # The save names its images by their place on this computer, so they must stay.
            made = export_kit(playable, folder.out(playable.stem, to).parents[1], to, order, None, job)
            files = [place / playable.stem / to / file.relative_to(made.folder) for file in made.files]
            for file, copy in zip(made.files, files, strict=True):
                write_bytes(copy, file.read_bytes())
            notes = [f"It is saved in {made.folder}, where its images must stay. Put the .json among your saves."]
        else:
            made = export_kit(playable, place, to, order, ask.base_url, job)
            products = "; ".join(f"{n} × {product} ({what})" for product, what, n in made.products)
            files, notes = list(made.files), [f"Order {products}."] if products else []
        notes += [f"Left out: {each.quantity} × {each.piece}. {each.why}" for each in made.left_out]
        return _printout(place, files, made.diagnostics) | {"notes": notes}


def page(folder: Folder, ask: Page) -> Response:
    if (path := ask.path(folder)).suffix != ".pdf":
        raise UsageError("Only a PDF has pages.")
    return Response(folder.painter(jpeg, str(path), ask.page - 1, ask.pixels), media_type="image/jpeg")


def download(folder: Folder, ask: PrintResult) -> Response:
    if (path := ask.path(folder)).is_file():
        return FileResponse(path, filename=path.name)
    stem = next(path.iterdir()).name
    return FileResponse(
        shutil.make_archive(str(Path(folder.scratch.name, path.name)), "zip", path), filename=f"{stem}.zip"
    )


ROUTES = [
    route("GET", "print/offers", offers),
    job_route("print/kit", kit),
    route("POST", "print/earlier", earlier),
    job_route("print/update", update),
    job_route("print/export", export),
    route("GET", "print/page", page),
    route("GET", "print/download", download),
]
