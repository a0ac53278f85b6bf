"""The big screen beside the real `run`, on simulated chips."""

import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from companion.web.big_screen import serving
from companion.web.labels import CANNOT_RUN
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from simulation.chips.pi import SimulatedPi
from simulation.visitor import HOST, Events, free_port
from tests.web.sitting import Sitting
from tests.web.staging import STAND_IN_VOICE

NOTE_WAKE_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1];
"""


def play(pi, card):
    pi.until(lambda view: view["screen"] == "turn")
    pi.press("right")
    pi.until(lambda view: view["screen"] == "which-card")
    pi.choose(card)
    pi.until(lambda view: view["screen"] != "which-card")


@pytest.mark.skipif(sys.platform != "linux", reason="the device runs on Linux")
def test_it_follows_a_game_through_a_restart_and_says_that_the_connection_is_lost(page, tmp_path):
    address = f"{HOST}:{free_port()}"
    page.expected_errors = ("net::ERR_",)
    page.add_init_script(STAND_IN_VOICE)
    headline, lost = page.locator(".headline"), page.locator(".lost")

    def device():
        return SimulatedPi("run", "--json", "--watch", address, "--state-dir", tmp_path, env={"LANGUAGE": "da"})

    with device() as pi:
        pi.until()
        page.goto(f"http://{address}")
        expect(page).to_have_title("Det stædige æsel")
        for player in "apple", "pear":
            pi.choose(player)
            pi.until(lambda view, seated=player: seated not in view["options"])
        pi.choose("start")
        play(pi, "apple")
        expect(headline).to_contain_text("Pære")
        assert page.evaluate("voice.begun") == []
        page.get_by_role("button", name="Læs højt").click()
        assert page.evaluate("voice.saying.lang") == "da_DK"
        assert headline.text_content() in page.evaluate("voice.finishAll()")

    expect(lost).to_be_visible()
    assert page.evaluate("voice.finishAll()") == [lost.inner_text()]
    page.get_by_role("button", name="Læs højt").hover()  # nothing covers it
    with device() as pi:
        expect(lost).to_be_hidden()
        expect(page.locator(".seat .basket")).to_have_text(["1", "0"])
        page.wait_for_function("() => voice.saying")
        assert headline.text_content() in page.evaluate("voice.finishAll()")
        play(pi, "bridge")
        pi.choose("broken")
        expect(page.locator(".board .stuck")).to_be_visible()


def test_it_gets_in_after_a_503_and_keeps_a_surprise(page):
    port = free_port()
    page.expected_errors = ("503",)
    sitting = Sitting("apple", "pear", seed=3, surprise=True).play_until(lambda view: len(view.game.tiles) == 4)
    with serving(HOST, port) as (url, publish):
        publish(sitting.view)
        with ExitStack() as crowd:
            for _ in range(50):
                crowd.enter_context(Events(port))
            page.goto(url())
            expect(page.locator(".lost")).to_be_visible()
        expect(page.locator(".seat .basket")).to_have_text(["?", "?"])
        expect(page.locator(".tray .picture")).to_have_count(0)

        publish(sitting.play_until().view)
        expect(page.locator(".seat .basket")).to_have_text([str(count) for count in sitting.view.game.basket.values()])
        expect(page.locator(".finale .winner")).to_be_visible()
        page.close()  # before its server goes


def test_a_browser_that_cannot_run_the_script_is_told_so_in_every_language(big_screen):
    page, excuses = big_screen.page, big_screen.page.locator(".cannot-run p:visible")
    big_screen.show(Sitting().view)
    expect(excuses).to_have_count(0)
    page.expected_errors = ("Unexpected",)
    page.route("**/main.js", lambda route: route.fulfill(body="a ?!? b", content_type="text/javascript"))
    page.reload()
    expect(excuses).to_have_text([translate(CANNOT_RUN, language) for language in LANGUAGES])


def test_the_screen_is_kept_awake_again_after_the_browser_has_taken_that_back(big_screen):
    page = big_screen.page
    page.add_init_script(NOTE_WAKE_LOCKS)
    big_screen.show(Sitting().view)
    big_screen.reload()
    big_screen.fingers.click(".seats")
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].dispatchEvent(new Event('release')); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.length") == 2
