"""The big screen beside the real `run`, on simulated chips."""

import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from companion.web.big_screen import serving
from simulation.chips.pi import SimulatedPi
from simulation.visitor import HOST, Events, free_port
from tests.web.sitting import Sitting

NOTE_SPEECH = """
    window.spoken = [];
    speechSynthesis.speak = (utterance) => spoken.push(`${utterance.lang}: ${utterance.text}`);
"""


def play(pi, card):
    pi.until(lambda view: view["screen"] == "turn")
    pi.press("right")
    pi.until(lambda view: view["screen"] == "which-card")
    pi.choose(card)
    pi.until(lambda view: view["screen"] != "which-card")


@pytest.mark.skipif(sys.platform != "linux", reason="the device runs on Linux")
def test_it_follows_a_game_through_a_restart_and_reads_each_move_once(page, tmp_path):
    address = f"{HOST}:{free_port()}"
    page.expected_errors = ("net::ERR_",)
    page.add_init_script(NOTE_SPEECH)
    headline = page.locator(".headline")

    def device():
        return SimulatedPi("run", "--json", "--watch", address, "--state-dir", tmp_path, env={"LANGUAGE": "da"})

    with device() as pi:
        pi.until()
        page.goto(f"http://{address}")
        expect(headline).to_have_text("Hvem er med?")
        for player in "apple", "pear":
            pi.choose(player)
            pi.until(lambda view, seated=player: seated not in view["options"])
        pi.choose("start")
        expect(headline).to_have_text("Det er Æbles tur.")
        assert page.evaluate("spoken") == []

        page.get_by_role("button", name="Læs højt").click()
        play(pi, "minus")
        page.wait_for_function("() => spoken.length === 2")
        play(pi, "apple")
        expect(headline).to_have_text("Det er Pæres tur.")

    expect(page.locator(".lost")).to_be_visible()
    with device() as pi:
        expect(page.locator(".lost")).to_be_hidden()
        expect(page.locator(".seat .basket")).to_have_text(["1", "0"])
        play(pi, "bridge")
        pi.press("left")
        expect(page.locator(".option.selected")).to_have_text("Ødelagt brostykke")
        pi.press("ok")
        expect(page.locator(".board .stuck")).to_be_visible()

    assert page.evaluate("spoken") == [
        "da: Det er Æbles tur.",
        "da: Ingen andre har frugt i kurven. Prøv et andet kort.",
        "da: Æble spiller et æblekort. Et æble kommer i kurven. Det er Pæres tur.",
        "da: Hvilket brostykke bliver vendt?",
        "da: Pære spiller et brokort. Brostykket er ødelagt, og æslet sidder fast! Det er Æbles tur.",
    ]


def test_it_gets_in_after_a_503_says_nothing_twice_and_keeps_a_surprise(page):
    port = free_port()
    page.expected_errors = ("503",)
    page.add_init_script(NOTE_SPEECH)
    sitting = Sitting("apple", "pear", seed=3, surprise=True).play_until(lambda view: len(view.game.tiles) == 4)
    with serving(HOST, port) as (url, publish):
        publish(sitting.views[-2])
        with ExitStack() as crowd:
            for _ in range(50):
                crowd.enter_context(Events(port))
            page.goto(url())
            expect(page.locator(".lost")).to_be_visible()
        expect(page.locator(".seat .basket")).to_have_text(["?", "?"])
        expect(page.locator(".tray .picture")).to_have_count(0)

        page.get_by_role("button", name="Read aloud").click()
        publish(sitting.view)
        page.wait_for_function("() => spoken.length === 2")
        page.evaluate("document.body.dataset.cue = ''; document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("body")).to_have_attribute("data-cue", str(sitting.view.cue.number))
        assert len(page.evaluate("spoken")) == 2

        publish(sitting.play_until().view)
        expect(page.locator(".seat .basket")).to_have_text([str(count) for count in sitting.view.game.basket.values()])
        expect(page.locator(".finale .winner")).to_be_visible()
        page.close()  # before its server goes
