"""The virtual table as a visitor uses it."""

import math
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from companion import screens
from companion.telling.beats import says
from tests.sampling import RUNS_ALL
from tests.web.fingers import Fingers
from tests.web.sitting import Sitting
from tests.web.staging import STAND_IN_VOICE

ROBOT_SEED = 73  # a short game, since the robot takes its time
MOST_MOVES = math.inf if RUNS_ALL else 2
DRAWLING, BRISK = 7, 60  # letters a second, where the device reckons with 14
POLLING_MS = 20  # without it, the browser makes a frame for each look
LIT_PIXELS = """() => {
    const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64);
    return [...data.filter((_, at) => at % 4 === 3)].map(Boolean);
}"""
NOTE_TONES = """
    window.tones = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, when) {
        tones.push(value);
        return set.call(this, value, when);
    };
"""


class Visitor:
    """Each action waits for the screen that the same action gives on a table without a page."""

    def __init__(self, page, table, seed):
        self.page, self.twin, self.fingers = page, Sitting(seed=seed), Fingers(page)
        page.goto(table.url)
        self.sees("setup")

    def sees(self, screen):
        expect(self.page.locator("body")).to_have_attribute("data-screen", screen)

    def catch_up(self):
        is_drawn = "cue => Number(document.body.dataset.cue) >= cue"
        self.page.wait_for_function(is_drawn, arg=self.twin.view.cue.number, polling=POLLING_MS)

    def choose(self, *options):
        for option in options:
            self.fingers.click(f'.option[data-value="{option}"]')
            self.twin.choose(option)
            self.catch_up()

    def follow_the_hint(self):
        self.fingers.click(".stack" if self.twin.view.screen == "tile" else ".ring")
        self.twin.follow_the_hint()
        self.catch_up()

    def play_until(self, holds):
        while not holds(self.twin.view):
            self.follow_the_hint()

    def lying(self):
        """All that lies on the table."""
        return self.page.evaluate("""() => [
            [...document.querySelectorAll(".seats use, .piles use, .tiles use")].map((use) => use.getAttribute("href")),
            document.querySelector(".seats").innerText + document.querySelector(".piles").innerText,
        ]""")


@pytest.fixture
def visit(page, open_table):
    yield lambda seed: Visitor(page, open_table("--seed", seed), seed)
    page.close()  # before its table goes


def test_a_whole_game_by_clicks_with_an_undo_and_a_reload(page, visit):
    visitor = visit(3)
    visitor.fingers.click(".seat.plum .take-seat")
    visitor.twin.choose("plum")
    visitor.catch_up()
    visitor.choose("apple", "start")
    visitor.play_until(lambda view: len(view.game.tiles) == 3)

    before, moves = visitor.lying(), len(visitor.twin.view.match.entries)
    visitor.play_until(lambda view: len(view.match.entries) > moves)
    assert visitor.lying() != before
    visitor.fingers.click("[data-button=back]")
    visitor.twin.press("back")
    visitor.choose("confirm")
    assert visitor.lying() == before

    page.reload()
    visitor.catch_up()
    assert visitor.lying() == before
    if not RUNS_ALL:
        return

    visitor.play_until(lambda view: view.screen == "winner")
    game = visitor.twin.view.game
    expect(page.locator(".headline")).to_have_text(f"{game.winners[0].title()} wins!")
    expect(page.locator(".seat .basket")).to_have_text([str(count) for count in game.basket.values()])
    expect(page.locator(".finale .winner")).to_have_count(1)
    expect(page.locator(".board .tile")).to_have_count(9)
    visitor.choose("again")
    expect(page.locator(".board .tile")).to_have_count(0)


def test_in_a_game_against_the_robot_a_voice_that_takes_its_time_is_never_cut_off(page, visit):
    page.add_init_script(STAND_IN_VOICE + "voice.pace = 200;")
    visitor = visit(ROBOT_SEED)
    twin = visitor.twin
    visitor.choose("apple", "robot", "clever", "pear", "start")
    expect(page.locator('.seat.pear [data-picture="card-back"]')).to_have_count(6)
    page.wait_for_function("last => !voice.saying && voice.ended.includes(last)", arg=says(twin.view)[-1])
    page.evaluate("voice.ended = []; voice.cutOff = []")
    begun = len(twin.views)
    while twin.view.screen != "winner" and len(twin.view.match.entries) < MOST_MOVES:
        page.evaluate("pace => voice.pace = pace", DRAWLING if not twin.view.match.entries else BRISK)
        visitor.follow_the_hint()
        while twin.view.match.robot_to_move and twin.view.screen != "tile":
            twin.wait()
            visitor.catch_up()
        told = [view for before, view in pairwise(twin.views[begun - 1 :]) if view.cue != before.cue]
        sentences = [text for view in told for text in says(view)]
        # Silence is not the end: the voice also rests for a pause or a sound.
        has_ended = "count => voice.cutOff.length || voice.ended.length >= count"
        page.wait_for_function(has_ended, arg=len(sentences), polling=POLLING_MS)
        assert page.evaluate("voice.cutOff") == []
        assert page.evaluate("voice.ended") == sentences

    assert any(view.screen == "tile" and view.match.robot_to_move for view in told)
    expect(page.locator(".seat .basket")).to_have_text([str(count) for count in twin.view.game.basket.values()])


def test_the_oleds_own_pixels_and_the_buzzers_tones(page, visit):
    page.add_init_script(NOTE_TONES)
    visitor = visit(3)
    visitor.choose("plum")
    view = visitor.twin.view
    lit = [bool(dot) for dot in screens.draw(view, 60).convert("L").tobytes()]
    page.wait_for_function(f"lit => String(({LIT_PIXELS})()) === String(lit)", arg=lit)
    last_note = [hertz for hertz, _ in screens.tune(view) if hertz][-1]
    page.wait_for_function("hertz => tones.includes(hertz)", arg=last_note)
