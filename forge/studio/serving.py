"""Running the server until Ctrl-C."""

import gc
import os
import secrets
import signal
import socket
from collections.abc import Callable
from types import FrameType
from urllib.parse import urlencode

import uvicorn

from forge.diagnostics import UsageError
from forge.studio.app import studio_app
from forge.studio.folder import Folder
from forge.studio.guards import HOST, Guard


class _Server(uvicorn.Server):
    folder: Folder

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Open pages hold streams, which the server would wait for."""
        self.folder.closing.set()
        super().handle_exit(sig, frame)


def serve(folder: Folder, track: str | None, port: int, announce: Callable[[str], None]) -> None:
    """`announce` gets the whole address, once it can be opened. Port 0 is any free one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as cause:
        reason = os.strerror(cause.errno or 0)
        raise UsageError(f"Port {port} cannot be used: {reason}. Leave out --port for a free one.") from cause
    # A small answer would otherwise wait for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    app = Guard(studio_app(folder), port, token)
    server = _Server(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off", timeout_graceful_shutdown=3))
    server.folder = folder
    # Any polite end clears the scratch folder away, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The libraries' objects need not be searched for garbage during each edit.
    gc.freeze()
    with listener, folder.painter:
        announce(f"http://{HOST}:{port}/?{urlencode({'token': token} | ({'track': track} if track else {}))}")
        server.run([listener])
