"""Plain functions as the server's routes. A function takes the folder and a model of what the page asks."""

import json
import traceback
from collections.abc import Callable
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from forge.checking import Playable
from forge.diagnostics import InputError, UsageError
from forge.files import MB
from forge.game import MAX_PLAYERS, Choice
from forge.games.rally.designing.importing.formats import MAX_IMPORT_BYTES
from forge.studio.document import Conflict
from forge.studio.folder import Folder

Json = dict[str, Any]
Handler = Callable[..., Json | Response]

_MAX_JSON_BYTES = 2 * MB


class Ask(BaseModel):
    """The query of a GET or of an upload, or the JSON of any other POST."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Upload(Ask):
    name: Annotated[str, Field(max_length=255)]
    content: bytes


class AboutTrack(Ask):
    track: str
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] = 4
    variant: str | None = None
    section: str | None = None

    @property
    def choice(self) -> Choice:
        return Choice({}, self.variant, self.players)

    def playable(self, folder: Folder) -> Playable:
        playable = folder.open(self.track).now().checked(self.choice).playable()
        return playable.choosing(section=self.section) if self.section else playable


class TooLarge(UsageError):
    pass


def route(method: str, path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            answer = await run_in_threadpool(handler, request.app.state.folder, await asked(request, handler))
        except Exception as failure:
            return as_response(*refusal(failure))
        return answer if isinstance(answer, Response) else as_response(answer)

    return Route(f"/api/{path}", endpoint, methods=[method])


def as_response(answer: Json, status: int = 200) -> Response:
    return Response(json.dumps(answer, separators=(",", ":")), status, media_type="application/json")


async def asked(request: Request, handler: Handler) -> Any:
    model: type[Ask] = get_type_hints(handler)["ask"]
    query = {name: value for name, value in request.query_params.items() if name != "token"}
    if issubclass(model, Upload):
        return model.model_validate(query | {"content": await _body(request, MAX_IMPORT_BYTES)})
    if request.method == "POST":
        return model.model_validate_json(await _body(request, _MAX_JSON_BYTES))
    return model.model_validate(query)


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(f"This is larger than the limit of {limit // MB} MB.")
    return bytes(body)


def refusal(failure: Exception) -> tuple[Json, int]:
    """What the page is told, and the status."""
    match failure:
        case Conflict():
            return {"error": "The file was changed elsewhere first, so this was not done. Here is that change."}, 409
        case ValidationError():
            faults = (f"{'.'.join(map(str, e['loc']))[:80] or 'The request'}: {e['msg']}" for e in failure.errors()[:3])
            return {"error": "; ".join(faults)[:600] + "."}, 400
        case InputError():
            first = failure.diagnostics[0]
            problems = [found.as_json() for found in failure.diagnostics]
            return {"error": f"{first.message} {first.hint}", "diagnostics": problems}, 422
        case UsageError():
            return {"error": str(failure)}, 413 if isinstance(failure, TooLarge) else 400
        case OSError():
            return {"error": f"The file cannot be used: {failure.strerror or failure}."}, 507
    traceback.print_exception(failure)
    return {"error": "This is a fault in forge. Your file is safe, and the terminal has the details."}, 500
