"""Both pages in WebKitGTK, which has the engine of an iPad's Safari. WebDriver drives it on a virtual display."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

from companion.web.big_screen import serving
from simulation.scenes import SCENES
from simulation.visitor import HOST, PATIENCE_S, free_port, request
from tests.web.sitting import Sitting
from tests.web.test_sizes_in_chromium import BIG_SCREEN_LIMITS, FIND_FLAWS, TABLE_LIMITS

STOP_ANIMATIONS = """
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("* { animation: none !important; transition: none !important }");
"""


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE_S
    while not holds():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)


class WebKit:
    """A session of the WebDriver that listens on this port."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        wait_until(self._is_listening, "WebKitWebDriver")
        self._path += "/" + self.post("", capabilities={})["sessionId"]

    def _is_listening(self):
        with suppress(ConnectionError):
            return request(self._port, path="/status")[0] == 200
        return False

    def post(self, path, **body):
        status, answer = request(self._port, "POST", self._path + path, json.dumps(body))
        assert status == 200, answer
        return json.loads(answer)["value"]

    def close(self):
        request(self._port, "DELETE", self._path)

    def run(self, script, *arguments):
        return self.post("/execute/sync", script=script, args=arguments)

    def open(self, url):
        """Load a page in a window of the size of an iPad on its side."""
        self.post("/url", url=url)
        self.run(STOP_ANIMATIONS)
        frame_width, frame_height = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.post("/window/rect", width=1024 + frame_width, height=768 + frame_height)
        wait_until(lambda: self.run("return [innerWidth, innerHeight]") == [1024, 768], "the window's size")

    def wait_for(self, view):
        drawn = f"{view.screen} {view.cue.number}"
        script = "return `${document.body.dataset.screen} ${document.body.dataset.cue}`"
        wait_until(lambda: self.run(script) == drawn, drawn)

    def click(self, selector):
        (element,) = self.post("/element", using="css selector", value=selector).values()
        self.post(f"/element/{element}/click")

    def flaws(self, limits):
        return self.run(f"const findFlaws = {FIND_FLAWS}; return findFlaws(arguments[0])", limits)


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKitGTK cannot be driven: install webkit2gtk-driver and xvfb")
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options))
            stack.callback(process.terminate)
            return process

        display = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", stdout=subprocess.PIPE)
        port = free_port()
        env = {"DISPLAY": f":{display.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        start("WebKitWebDriver", f"--port={port}", env={**os.environ, "HOME": str(tmp_path), **env})
        session = WebKit(port)
        stack.callback(session.close)
        yield session


def test_the_big_screen_follows_a_game_and_shows_it_whole(webkit):
    with serving(HOST, 0) as (url, publish):
        webkit.open(url())
        for name in "guide-deal", "turn-broken", "tile-robot", "tiebreak-four", "winner-of-four":
            publish(SCENES[name])
            webkit.wait_for(SCENES[name])
            assert webkit.flaws(BIG_SCREEN_LIMITS) == [], name
        assert webkit.run("return document.querySelector('.seat .portrait use').getBBox().width") > 0


def test_the_table_is_played_by_clicks(webkit, open_table):
    twin = Sitting(seed=3)
    webkit.open(open_table("--seed", 3).url)
    seating = ["apple", "pear", "start"]
    while not (twin.view.game and twin.view.game.tiles):
        webkit.wait_for(twin.view)
        assert webkit.flaws(TABLE_LIMITS) == [], twin.view.screen
        time.sleep(0.5)  # or the page takes the click for the second half of a double click
        if seating:
            webkit.click(f".option[data-value={seating[0]}]")
            twin.choose(seating.pop(0))
        else:
            webkit.click(".ring")
            twin.follow_the_hint()
    webkit.wait_for(twin.view)
    assert webkit.run("return document.querySelectorAll('.tile').length") == 1
