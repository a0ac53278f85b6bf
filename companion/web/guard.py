"""Keeps other sites in the same browser from watching or playing."""

from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class OriginGuard:
    """ASGI middleware that refuses a request for another host, or from another site's page."""

    def __init__(self, app: ASGIApp, is_own_host: Callable[[str], bool], advice: str) -> None:
        self._app, self._is_own_host, self._advice = app, is_own_host, advice

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, answer = Headers(scope=scope), self._app
        host = headers.get("host", "").lower()
        if not self._is_own_host(host):
            answer = PlainTextResponse(self._advice, 400)
        elif headers.get("origin") not in (None, f"http://{host}"):  # a browser names it in every POST
            answer = PlainTextResponse("only this server's own page may ask", 403)
        await answer(scope, receive, send)
