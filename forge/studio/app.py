"""The routes, and the page's own files."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from forge.draw.fonts import Face
from forge.draw.icons import icon_set
from forge.studio import drawing, jobs, judging, mending, playing, printing, starting
from forge.studio.asking import Ask, Json, as_response, route
from forge.studio.folder import Folder
from forge.studio.rally import routes as rally

PAGE = Path(__file__).parent / "page"


def icons(folder: Folder, ask: Ask) -> Json:
    return icon_set()


def _missing(request: Request, failure: Exception) -> Response:
    assert isinstance(failure, HTTPException)
    return as_response({"error": f"{failure.detail}: {request.method} {request.url.path[:80]}"}, failure.status_code)


def studio_app(folder: Folder) -> Starlette:
    # Windows may list scripts as plain text, which browsers do not run.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        *(
            found
            for module in (starting, drawing, judging, mending, playing, printing, rally)
            for found in module.ROUTES
        ),
        route("POST", "stop", jobs.stop),
        route("GET", "icons", icons),
        Mount("/fonts/wide", StaticFiles(directory=Face.REGULAR.file.parent)),
        Mount("/fonts/narrow", StaticFiles(directory=Face.NARROW.file.parent)),
        Mount("/", StaticFiles(directory=PAGE, html=True)),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _missing})
    app.state.folder = folder
    return app
