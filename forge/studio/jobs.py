"""Long work. Its answer is a stream of JSON lines: its id, how far it is, and last its result or its error."""

import asyncio
import json
import secrets
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from forge.playtest.running import Progress
from forge.studio.asking import Ask, Handler, Json, as_response, asked, refusal
from forge.studio.folder import Folder

_TICK_SECONDS = 0.1


class Job(Progress):
    """Stopping is Ctrl-C at the work's next report, so work that has a best so far can still give it."""

    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.state: Json = {"job": self.id, "what": "Starting", "done": 0, "total": 0}
        self.stopping = self.abandoned = False

    def compiling(self) -> None:
        self.state = self.state | {"what": "Compiling the rules. This happens once, and can take a minute", "total": 0}

    def show(self, what: str, done: int, total: int) -> None:
        if self.stopping or self.abandoned:
            self.stopping = False
            raise KeyboardInterrupt
        self.state = self.state | {"what": what, "done": done, "total": total}


_RUNNING: dict[str, Job] = {}


class Stop(Ask):
    job: str


def stop(folder: Folder, ask: Stop) -> Json:
    if job := _RUNNING.get(ask.job):
        job.stopping = True
    return {"stopping": job is not None}


def job_route(path: str, handler: Handler) -> Route:
    """The handler gets the job as a third argument."""

    async def endpoint(request: Request) -> Response:
        try:
            ask = await asked(request, handler)
        except Exception as failure:
            return as_response(*refusal(failure))
        lines = (json.dumps(line) + "\n" async for line in _run(handler, request.app.state.folder, ask))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    return Route(f"/api/{path}", endpoint, methods=["POST"])


async def _run(handler: Handler, folder: Folder, ask: Ask) -> AsyncIterator[Json]:
    job, loop = Job(), asyncio.get_running_loop()
    ending: asyncio.Future[Json] = loop.create_future()

    def work() -> None:
        last: Json
        try:
            last = {"result": handler(folder, ask, job)}
        except KeyboardInterrupt:
            last = {"stopped": True}
        except Exception as failure:
            last = refusal(failure)[0]
        with suppress(RuntimeError):  # The server has closed.
            loop.call_soon_threadsafe(ending.set_result, last)

    _RUNNING[job.id] = job
    threading.Thread(target=work, daemon=True).start()
    try:
        told = None
        while not (ending.done() or folder.closing.is_set()):
            if job.state != told:
                yield (told := job.state)
            await asyncio.wait([ending], timeout=_TICK_SECONDS)
        yield ending.result() if ending.done() else {"stopped": True}
    finally:
        job.abandoned = True
        del _RUNNING[job.id]
