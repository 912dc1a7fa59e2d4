"""Showing a track, changing it, and following its file."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field
from starlette.responses import Response, StreamingResponse

from forge.diagnostics import UsageError
from forge.export.pdf import figures_pdf
from forge.game import Choice
from forge.geometry import Box
from forge.studio.asking import AboutTrack, Ask, Json, route
from forge.studio.document import Version
from forge.studio.editor import Editor
from forge.studio.folder import Folder
from forge.studio.painter import jpeg
from forge.studio.pictures import STYLE
from forge.studio.state import readable_part, state_of
from forge.studio.studios import studio_of
from forge.track.editing import edited_file
from forge.track.schema import MAX_BOARD_MM

_WATCH_SECONDS = 0.08
_MOST_ACTIONS = 30
_LEAST_PIXELS = 4
Pixels = Annotated[int, Field(ge=16, le=4096)]


class Seen(AboutTrack):
    revision: str
    """Of the file as the page shows it."""


class Action(Seen):
    kind: str
    values: dict[str, Any] = Field(default_factory=dict)


class Travel(Seen):
    back: bool


class Watch(Ask):
    track: str | None = None
    """Without one, the stream only shows that the server is there."""


class Art(Ask):
    track: str
    name: str
    variant: str | None = None
    revision: str | None = None
    pixels: Pixels
    x: Annotated[float, Field(ge=0, le=MAX_BOARD_MM)] = 0
    y: Annotated[float, Field(ge=0, le=MAX_BOARD_MM)] = 0
    width: Annotated[float, Field(ge=1, le=MAX_BOARD_MM)] | None = None
    height: Annotated[float, Field(ge=1, le=MAX_BOARD_MM)] | None = None


def show(folder: Folder, ask: AboutTrack) -> Json:
    return state_of(folder.open(ask.track), ask)


def edit(folder: Folder, ask: Action) -> Json:
    document = folder.open(ask.track)
    version = document.seen(ask.revision)
    editor = _editor(edited := version, ask)
    label, remarks = editor.do(ask.kind, ask.values), editor.remarks
    for _ in range(_MOST_ACTIONS):
        edited = replace(edited, content=edited_file(edited.content, editor.edits))
        if not (then := editor.then):
            break
        (editor := _editor(edited, ask)).do(*then)
    if edited != version:
        document = folder.editable(document)
        document.write(label, edited.content, ask.revision)
    return state_of(document, ask) | {"label": label, "made": editor.made, "remarks": remarks}


def _editor(version: Version, ask: Action) -> Editor:
    checked = version.checked(ask.choice)
    if not (studio := studio_of(checked)):
        raise UsageError("Too little of this file can be read to change it here. Mend it in a text editor first.")
    return studio.editor(checked)


def travel(folder: Folder, ask: Travel) -> Json:
    document = folder.open(ask.track)
    label = document.travel(ask.back, ask.revision)
    return state_of(document, ask) | {"label": f"{'Undo' if ask.back else 'Redo'}: {label}"}


def watch(folder: Folder, ask: Watch) -> Response:
    stamp = folder.open(ask.track).stamp if ask.track else tuple
    return StreamingResponse(_changes(folder, stamp), media_type="text/event-stream")


async def _changes(folder: Folder, stamp: Callable[[], object]) -> AsyncIterator[str]:
    """An event at once, and whenever the files have changed and then lain still: an editor may write in two steps."""
    last = told = stamp()
    yield "retry: 1000\ndata: open\n\n"
    while not folder.closing.is_set():
        await asyncio.sleep(_WATCH_SECONDS)
        if (now := stamp()) == last != told:
            told = now
            yield "data: changed\n\n"
        last = now


def revision(folder: Folder, ask: AboutTrack) -> Json:
    return {"revision": folder.open(ask.track).now().revision}


def art(folder: Folder, ask: Art) -> Response:
    document = folder.open(ask.track)
    version = document.seen(ask.revision) if ask.revision else document.now()
    part = Box(ask.x, ask.y, ask.width, ask.height) if ask.width and ask.height else None
    return Response(folder.painter(_painted, version, ask.name, ask.variant, ask.pixels, part), media_type="image/jpeg")


@lru_cache(maxsize=32)
def _painted(version: Version, name: str, variant: str | None, pixels: int, part: Box | None) -> bytes:
    pdf, width, height = _art(version, name, variant)
    if part and min(width - part.x, height - part.y, *part[2:]) * pixels < _LEAST_PIXELS * max(part[2:]):
        raise UsageError("That part is too thin, or lies beside the picture.")
    return jpeg(pdf, 0, pixels, part)


@lru_cache(maxsize=24)
def _art(version: Version, name: str, variant: str | None) -> tuple[bytes, float, float]:
    checked = version.checked(Choice({}, variant)) if variant else readable_part(version)
    if not (studio := studio_of(checked)):
        raise UsageError("This track has no picture.")
    with checked.source.locating():
        figure = studio.art(checked, name, STYLE)
        return figures_pdf([figure]), figure.width, figure.height


ROUTES = [
    route("GET", "track", show),
    route("POST", "edit", edit),
    route("POST", "travel", travel),
    route("GET", "watch", watch),
    route("GET", "revision", revision),
    route("GET", "art", art),
]
