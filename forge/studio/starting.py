"""The opening page: the tracks that there are, and ways to make one. No file is ever replaced."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from pydantic import AfterValidator, Field

from forge.checking import bundled_tracks, game_of
from forge.diagnostics import InputError, UsageError
from forge.draw.pictures import load_picture
from forge.game import chosen, refuse_foreign
from forge.games import all_games
from forge.games.rally.designing.importing import import_rally
from forge.games.rally.track.schema import LANDSCAPES, PICTURE_FILES
from forge.playtest.mending import made_fair
from forge.playtest.running import MAX_SEED, SEED
from forge.reading.values import Text
from forge.reading.yaml_file import read_yaml
from forge.studio.asking import Ask, Json, Upload, route
from forge.studio.editor import named
from forge.studio.folder import TRACK_SUFFIXES, Folder
from forge.studio.jobs import Job, job_route
from forge.track.editing import Put, edited_file
from forge.track.writing import track_text

Title = Annotated[Text, Field(min_length=1, max_length=60)]
Landscape = Annotated[str, AfterValidator(lambda name: named({key: key for key in LANDSCAPES}, name, "landscape"))]
"""A bundled one: no path."""
_MOST_FILES = 300
_SKETCH = {
    "nodes": [
        {"id": "camp", "pos": [0, 0], "landmark": "camp"},
        {"id": "well", "pos": [112, 84], "landmark": "well"},
        {"id": "oasis", "pos": [224, 0], "landmark": "oasis"},
    ],
    "edges": [
        {"source": "camp", "target": "well", "steps": 10},
        {"source": "well", "target": "oasis", "steps": 10},
        {"source": "camp", "target": "oasis", "steps": 16},
    ],
}


class Named(Ask):
    name: Title


class Generate(Named):
    game: str
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 1
    sizes: dict[str, int] = Field(default_factory=dict)
    landscape: Landscape | None = None
    mend: bool = True


class Copy(Named):
    track: str


class Import(Upload):
    stages: Annotated[int, Field(ge=1)] | None = None
    mend: bool = True


class PictureRequest(Upload):
    track: str


def tracks(folder: Folder, ask: Ask) -> Json:
    bundled = bundled_tracks()
    own = [name for name in folder.files(*TRACK_SUFFIXES) if name not in bundled][:_MOST_FILES]
    return {
        "folder": str(folder.path),
        "bundled": [_listed(name, path) for name, path in bundled.items()],
        "own": [found for name in own if (found := _listed(name, folder.path / name))],
        "games": [{"key": key, "title": game.title, "sizes": game.sizes} for key, game in all_games().items()],
        "landscapes": LANDSCAPES,
    }


def _listed(name: str, path: Path) -> Json | None:
    """None for a file that is plainly something else, such as a deck."""
    try:
        source = read_yaml(path)
    except InputError as refusal:
        with suppress(OSError):
            if refusal.diagnostics[0].code != "file-too-large" and b"nodes" in path.read_bytes():
                return {"track": name, "name": path.stem, "game": None}
        return None
    try:
        game = game_of(source)
    except InputError:
        return None
    graph = source.data.get("graph", {})
    return {"track": name, "name": str(graph.get("name") or path.stem), "game": game.title}


def _made(folder: Folder, stem: str, text: str, job: Job, seed: int | None = None, remarks: Sequence[str] = ()) -> Json:
    """With a seed, it is mended first."""
    mended = None if seed is None else made_fair(text, folder.path / "new.yaml", seed, job)
    job.show("Saving", 0, 0)
    path = folder.add(stem, ".yaml", (mended.text() if mended else text).encode())
    return {
        "track": folder.name_of(path),
        "remarks": [*remarks, *([mended.verdict] if mended and not mended.fair else [])],
    }


def generate(folder: Folder, ask: Generate, job: Job) -> Json:
    game = chosen("game", ask.game, all_games())
    flags = {"landscape": ask.landscape} if ask.landscape else {}
    refuse_foreign("new", flags, game)
    for size in ask.sizes:
        named(game.sizes, size, "size")
    job.show("Drawing the roads", 0, 0)
    text = game.designing.generate(ask.name, ask.seed, ask.sizes, game.designing.setting(folder.path, flags))
    return _made(folder, ask.name, text, job, ask.seed if ask.mend else None)


def sketch(folder: Folder, ask: Named, job: Job) -> Json:
    """The least that can be played, to draw on from."""
    graph = {
        "game": "rally",
        "name": ask.name,
        "stages": [{"name": "Stage 1", "route": ["camp", "well", "oasis"], "cps": ["well"]}],
    }
    return _made(folder, ask.name, track_text({"graph": graph, **_SKETCH}), job)


def copy(folder: Folder, ask: Copy, job: Job) -> Json:
    """Beside the original, so that the paths in it hold."""
    document = folder.open(ask.track)
    version = document.now()
    track = version.checked().track
    content = edited_file(version.content, [Put(track.file.graph.at("name"), ask.name)]) if track else version.content
    beside = None if document.bundled else document.path.parent
    return {"track": folder.name_of(folder.add(ask.name, document.path.suffix, content, beside))}


def _received(ask: Upload, place: str) -> Path:
    """Under the last part of its own name, which messages show."""
    name = "".join(letter for letter in ask.name.replace("\\", "/").split("/")[-1] if letter.isprintable())
    path = Path(place, name.strip(". ")[-60:] or "upload")
    path.write_bytes(ask.content)
    return path


def import_(folder: Folder, ask: Import, job: Job) -> Json:
    job.show("Reading the file", 0, 0)
    with TemporaryDirectory(dir=folder.scratch.name) as place:
        path = _received(ask, place)
        text, notes = import_rally(path, path.stem.title(), {"stages": ask.stages} if ask.stages else {}, SEED)
    return _made(folder, path.stem, text, job, SEED if ask.mend else None, [note.message for note in notes])


def picture(folder: Folder, ask: PictureRequest) -> Json:
    """Keeps a picture beside a track, if forge can print it."""
    document = folder.open(ask.track)
    with TemporaryDirectory(dir=folder.scratch.name) as place:
        path = _received(ask, place)
        if path.suffix.lower() not in PICTURE_FILES:
            raise UsageError(f"A picture's name ends in {', '.join(PICTURE_FILES)}.")
        found = load_picture(path)
    beside = folder.path if document.bundled else document.path.parent
    kept = folder.add(path.stem, path.suffix.lower(), ask.content, beside)
    return {"image": kept.name, "width": found.width, "height": found.height}


ROUTES = [
    route("GET", "tracks", tracks),
    job_route("generate", generate),
    job_route("sketch", sketch),
    job_route("copy", copy),
    job_route("import", import_),
    route("POST", "picture", picture),
]
