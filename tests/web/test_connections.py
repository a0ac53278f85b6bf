"""Both servers run on `server.running`."""

import select
import socket
from contextlib import ExitStack, contextmanager, suppress

import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from companion.web import connections
from companion.web.broadcast import Broadcast
from companion.web.server import listen, running

HOST = "127.0.0.1"
REQUEST = b"%s HTTP/1.1\r\nHost: donkey\r\n"


async def echo(request):
    return Response(await request.body())


@contextmanager
def server():
    """Yields a way to connect and say something, and one to publish."""
    broadcast = Broadcast()
    publish = broadcast.topic("news", list)
    app = Starlette(routes=[Route("/events", broadcast), Route("/", echo, methods=["GET", "POST"])])
    with listen(HOST, 0) as listener, running(app, listener), ExitStack() as stack:

        def connect(words=b""):
            client = stack.enter_context(socket.create_connection(listener.getsockname(), timeout=30))
            client.sendall(words)
            return client

        yield connect, publish


def hears(client, words):
    heard = b""
    with suppress(ConnectionError):
        while words not in heard and (more := client.recv(4096)):
            heard += more
    return words in heard


@pytest.mark.parametrize(
    "words",
    [b"", b"GET / HT", REQUEST % b"POST /" + b"Content-Length: 9\r\n\r\nhalf", REQUEST % b"GET /" + b"\r\nGET"],
    ids=["nothing", "half a request", "half a body", "half a second request"],
)
def test_a_silent_connection_is_dropped_and_a_watcher_is_not(monkeypatch, words):
    with server() as (connect, publish):
        monkeypatch.setattr(connections, "SILENT_S", 1.0)
        watcher = connect(REQUEST % b"GET /events" + b"\r\n")
        assert hears(watcher, b"200 OK")
        assert not hears(connect(words), b"never said")
        publish("a move")
        assert hears(watcher, b"a move")


def test_a_silent_crowd_keeps_nobody_out_and_is_logged_once(monkeypatch, caplog):
    monkeypatch.setattr(connections.Connection, "_crowd_is_logged", False)
    monkeypatch.setattr(connections, "SILENT_S", 600)
    with server() as (connect, publish):
        watcher = connect(REQUEST % b"GET /events" + b"\r\n")
        assert hears(watcher, b"200 OK")
        crowd = [connect() for _ in range(200)]
        assert hears(connect(REQUEST % b"GET /" + b"\r\n"), b"200 OK")
        assert not any(hears(client, b"never said") for client in crowd[:102])
        assert select.select(crowd[102:], [], [], 0)[0] == []
        publish("a move")
        assert hears(watcher, b"a move")
    assert caplog.text.count("connections are open") == 1
