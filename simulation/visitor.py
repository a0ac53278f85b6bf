"""The `table` command in a process of its own, and a page's side of its HTTP."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

HOST = "127.0.0.1"
PATIENCE_S = 30


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def request(port, method="GET", path="/", body=None, headers=None):
    """The status and the body. An iterator as `body` is sent in chunks."""
    with closing(http.client.HTTPConnection(HOST, port, timeout=PATIENCE_S)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def not_reading(port):
    """A page that asks for the events and never reads one."""
    page = socket.socket()
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    page.connect((HOST, port))
    page.sendall(f"GET /events HTTP/1.1\r\nHost: {HOST}:{port}\r\n\r\n".encode())
    return page


class Events:
    def __init__(self, port):
        self._connection = http.client.HTTPConnection(HOST, port, timeout=PATIENCE_S)
        self._connection.request("GET", "/events")
        self._response = self._connection.getresponse()
        self.status = self._response.status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._response.close()
        self._connection.close()

    def until(self, holds=lambda message: True, topic="scene"):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            name, data, _ = (self._response.readline().decode().partition(": ")[2].strip() for _ in range(3))
            assert name, "the stream has ended"
            assert time.monotonic() < deadline, f"waited in vain for a {topic}"
            if name == topic and holds(message := json.loads(data)):
                return message


def command(state_dir, *arguments):
    return [sys.executable, "-m", "companion", "table", "--state-dir", str(state_dir), *map(str, arguments)]


class Table:
    def __init__(self, state_dir, *arguments, port=0, env=None):
        self.state_dir, self.log = state_dir, ""
        self._process = subprocess.Popen(
            command(state_dir, *([] if port is None else ["--port", port]), *arguments)
            + ([] if env and "BROWSER" in env else ["--no-browser"]),
            env=os.environ | {"LANGUAGE": "en"} | (env or {}),
            stderr=subprocess.PIPE,
            text=True,
        )
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)", self.log)):
            line = self._process.stderr.readline()
            assert line, f"the table did not open:\n{self.log}"
            self.log += line
        self.url, self.port = address[0], int(address[1])

    def click(self, **click):
        assert request(self.port, "POST", "/click", json.dumps(click))[0] == 204

    def start(self, *players):
        for option in (*players, "start"):
            self.click(do="choose", screen="setup", option=option)

    def interrupt(self):
        """Ctrl-C. The exit status, and what was logged since the address."""
        self._process.send_signal(signal.SIGINT)
        _, log = self._process.communicate(timeout=PATIENCE_S)
        return self._process.returncode, log

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stderr.close()
