"""Who may talk to the server: this machine's user, from the studio's own page."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    # Another local port is the same site to a browser, and gets the cookie sent along with its requests.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """The token comes once in the address, and then in a cookie that no script can read."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app, self.token = app, token
        self.host = HOST if port == 80 else f"{HOST}:{port}"
        self.cookie = f"forge-studio-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            await PlainTextResponse(refusal, 403, _HEADERS)(scope, receive, send)
            return

        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if "token" in request.query_params:
                    headers.append("Set-Cookie", f"{self.cookie}={self.token}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        await self.app(scope, receive, guarded)

    def _refusal(self, request: HTTPConnection) -> str | None:
        if request.headers.getlist("host") != [self.host]:
            return f"The studio answers only at {self.host}."
        if any(origin != f"http://{self.host}" for origin in request.headers.getlist("origin")):
            return "The studio answers only its own page."
        given = request.query_params.get("token", request.cookies.get(self.cookie, ""))
        if not secrets.compare_digest(given.encode(errors="replace"), self.token.encode()):
            return "Open the whole address that 'forge studio' printed, with its token."
        return None
