"""The `table` command in a process of its own, and the HTTP requests that a web page makes to it."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Self

HOST = "127.0.0.1"
PATIENCE_S = 30


def free_port() -> int:
    """Return a port on which nothing listens, and which no other test is given for the next minute.

    A closed connection keeps the port in TIME_WAIT. Linux then gives it only to a server that asks for it by number.
    """
    with socket.create_server((HOST, 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return int(probe.getsockname()[1])


def request(
    port: int,
    method: str = "GET",
    path: str = "/",
    body: str | bytes | Iterable[bytes] | None = None,
    headers: Mapping[str, str] | None = None,
) -> tuple[int, bytes]:
    """Make one HTTP request, and return the answer's status and body. An iterator as `body` is sent in chunks."""
    with closing(http.client.HTTPConnection(HOST, port, timeout=PATIENCE_S)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def not_reading(port: int) -> socket.socket:
    """Open a connection that asks for the events and never reads one, like a frozen page."""
    page = socket.socket()
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    page.connect((HOST, port))
    page.sendall(f"GET /events HTTP/1.1\r\nHost: {HOST}:{port}\r\n\r\n".encode())
    return page


class Events:
    """The stream of server-sent events that a page receives."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection(HOST, port, timeout=PATIENCE_S)
        self._connection.request("GET", "/events")
        self._response = self._connection.getresponse()
        self.status = self._response.status

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the stream, as a page does when it is left."""
        self._response.close()
        self._connection.close()

    def until(self, holds: Callable[[Any], object] = lambda message: True, topic: str = "scene") -> Any:
        """Read events until `holds` is true of a message of this topic, and return that message."""
        deadline = time.monotonic() + PATIENCE_S
        while True:
            name, data, _ = (self._response.readline().decode().partition(": ")[2].strip() for _ in range(3))
            assert name, "the stream has ended"
            assert time.monotonic() < deadline, f"waited in vain for a {topic}"
            if name == topic and holds(message := json.loads(data)):
                return message


def command(state_dir: Path, *arguments: object) -> list[str]:
    """Return the command line that starts the virtual table."""
    return [sys.executable, "-m", "companion", "table", "--state-dir", str(state_dir), *map(str, arguments)]


class TableProcess:
    """The `table` command, running in a process of its own.

    With `port` 0 it takes any free port, and with None its default port. It opens a browser only if `env` has BROWSER.
    """

    def __init__(
        self, state_dir: Path, *arguments: object, port: int | None = 0, env: Mapping[str, str] | None = None
    ) -> None:
        self.state_dir, self.log = state_dir, ""
        env = env or {}
        if port is not None:
            arguments = ("--port", port, *arguments)
        if "BROWSER" not in env:
            arguments = (*arguments, "--no-browser")
        self._process = subprocess.Popen(
            command(state_dir, *arguments),
            env={**os.environ, "LANGUAGE": "en", **env},
            stderr=subprocess.PIPE,
            text=True,
        )
        assert self._process.stderr
        self._stderr = self._process.stderr
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)", self.log)):
            line = self._stderr.readline()
            assert line, f"the table did not open:\n{self.log}"
            self.log += line
        self.url, self.port = address[0], int(address[1])

    def click(self, **click: object) -> None:
        """Send one click, as the page does."""
        assert request(self.port, "POST", "/click", json.dumps(click))[0] == 204

    def start(self, *players: str) -> None:
        """Seat these players and start the game."""
        for option in (*players, "start"):
            self.click(do="choose", screen="setup", option=option)

    def interrupt(self) -> tuple[int, str]:
        """Press Ctrl-C, and return the exit status and what was logged after the address."""
        self._process.send_signal(signal.SIGINT)
        _, log = self._process.communicate(timeout=PATIENCE_S)
        return self._process.returncode, log

    def kill(self) -> None:
        """End the process at once, as a power cut does."""
        self._process.kill()
        self._process.wait()
        self._stderr.close()
