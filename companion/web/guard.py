"""Keeps other sites in the same browser from watching or playing."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class OriginGuard:
    """ASGI middleware that refuses a request for another host, or from another site's page."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = [name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, answer = Headers(scope=scope), self._app
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            answer = PlainTextResponse(f"the table is at http://{self._hosts[0]}", 400)
        elif headers.get("origin") not in (None, f"http://{host}"):  # a browser names it in every POST
            answer = PlainTextResponse("only the table's own page may ask", 403)
        await answer(scope, receive, send)
