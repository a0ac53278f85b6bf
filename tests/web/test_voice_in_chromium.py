"""Reading aloud, with a stand-in for the browser's voice."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from companion.dialogue.view import Event
from companion.telling.beats import says, seconds
from companion.telling.script import Script
from companion.web.table.clicks import ButtonClick, OptionClick, StackClick
from simulation.scenes import LAST, SCENES, TWO, resume
from simulation.visitor import PATIENCE_S
from tests.web.sitting import Sitting

LOST = "The connection is lost. Trying again…"
GIVES_THE_WINNER_AWAY = "main :is(.winner, [data-picture=crown], .praise span, .confetti, .option)"


def script_after(views):
    script = Script()
    for view in views:
        script.update(view)
    return [line.text for line in script.lines]


@pytest.fixture
def sitting(big_screen):
    """A move has just been made, and the page has begun to tell it."""
    sitting = Sitting("apple", "pear", seed=3).play_until(lambda view: any(view.game.basket.values()))
    big_screen.show(sitting.views[-2])
    big_screen.fingers.click(".read-aloud")
    big_screen.fingers.click_again(0.15)  # which must not switch it off again
    big_screen.heard()
    big_screen.show(sitting.view)
    return sitting


def test_each_cue_is_said_once(big_screen, sitting):
    big_screen.show(sitting.view)
    assert big_screen.heard() == says(sitting.view)
    big_screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it connects afresh
    big_screen.show(sitting.view)
    assert big_screen.heard() == []


@pytest.mark.parametrize(
    "clicks",
    [
        [StackClick()] * 3,
        [ButtonClick("ok"), ButtonClick("right"), ButtonClick("right")],
        [OptionClick("turn", "undo"), OptionClick("undo", "confirm")],
    ],
    ids=["refusals", "arrows", "undo"],
)
def test_it_follows_the_script_and_begins_no_line_twice(big_screen, sitting, clicks):
    first = big_screen.page.evaluate("voice.saying.text")
    for click in clicks:
        sitting.click(click)
        big_screen.show(sitting.view)
    script = script_after(sitting.views[-len(clicks) - 1 :])
    assert big_screen.heard() == sorted(script, key=lambda text: text != first)
    assert big_screen.page.evaluate("voice.begun").count(first) == 1


def test_an_undo_while_the_connection_is_lost_ends_the_orders_of_its_move(big_screen, sitting):
    big_screen.page.expected_errors = ("net::ERR_",)
    first, *unsaid = says(sitting.view)
    with big_screen.out_of_touch() as publish:
        assert big_screen.heard() == [first, LOST]
        sitting.choose("undo", "confirm")
        publish(sitting.view)
    heard = big_screen.heard()
    assert heard == [*says(sitting.view), "Click one of your cards."]
    assert not set(unsaid) & set(heard)


def test_after_a_short_loss_it_goes_on_where_it_was_and_after_a_long_one_it_only_greets(big_screen, sitting):
    page = big_screen.page
    page.expected_errors = ("net::ERR_",)
    _, *unsaid = says(sitting.view)
    with big_screen.out_of_touch():
        big_screen.heard()
    assert big_screen.heard()[: len(unsaid)] == unsaid

    with big_screen.out_of_touch() as publish:
        big_screen.heard()
        page.evaluate("() => { const now = Date.now; Date.now = () => now() + 61000 }")
        publish(sitting.play_until(lambda view, before=sitting.view.game: view.game != before).view)
    assert big_screen.heard() == [page.inner_text(".headline"), "Click one of your cards."]


def test_after_a_restart_it_says_the_new_lines_although_their_numbers_were_used(big_screen, sitting):
    big_screen.page.expected_errors = ("net::ERR_",)
    big_screen.restart_server()
    big_screen.heard()
    resumed = resume(*TWO).plays("apple play apple").view
    big_screen.show(resumed)
    assert big_screen.heard()[: len(says(resumed))] == says(resumed)


def test_the_greeting_names_a_fault_and_how_to_answer(big_screen):
    big_screen.show(replace(SCENES["turn-load"], faults=("reader",)))
    big_screen.fingers.click(".read-aloud")
    fault, question, how = big_screen.heard()
    assert [fault, question] == big_screen.page.locator(".faults p, .headline").all_text_contents()
    assert how.startswith("Find your card with the")


def test_it_picks_a_local_voice_of_the_language_and_says_when_there_is_none(big_screen):
    page, switch = big_screen.page, big_screen.page.locator(".read-aloud")
    install = "voices => { voice.installed = voices; speechSynthesis.onvoiceschanged() }"
    danish = {"name": "danish", "lang": "da-DK", "localService": True, "default": True}
    online = {"name": "online", "lang": "en-US", "localService": False, "default": True}
    local = {"name": "local", "lang": "en_GB", "localService": True}
    big_screen.show(SCENES["turn-load"])
    page.evaluate(install, [danish, online, local])
    big_screen.fingers.click(".read-aloud")
    assert page.evaluate("voice.saying.voice.name") == "local"

    page.evaluate(install, [danish])
    expect(switch).to_have_text("No voice")
    expect(switch).to_have_attribute("aria-pressed", "false")
    expect(switch).to_be_disabled()
    page.evaluate(install, [online])
    expect(switch).to_have_attribute("aria-pressed", "true")


def test_the_count_the_winner_and_the_gift_are_shown_when_they_are_said_and_not_before(big_screen):
    page, family = big_screen.page, resume(*LAST)
    big_screen.show(family.view)
    big_screen.stop_the_clock()
    big_screen.fingers.click(".read-aloud")
    big_screen.show(family.plays("plum play bridge plum").view)

    def listen_until(text, hidden):
        for _ in range(99):
            if page.evaluate("voice.saying && voice.saying.text") == text:
                return
            assert page.locator(hidden).count() == 0 or not page.evaluate("voice.saying")  # a sound may come first
            page.evaluate("voice.finish()") if page.evaluate("voice.saying") else page.clock.run_for(1300)
        raise AssertionError(f"{text} is never said")

    listen_until("Three…", hidden=GIVES_THE_WINNER_AWAY)
    assert page.locator(".finale .sum").all_inner_texts() == ["3", "3", "2"]
    listen_until("Plum wins!", hidden=GIVES_THE_WINNER_AWAY)
    assert page.inner_text(".headline") == "Plum wins!"
    expect(page.locator(".finale .winner")).to_contain_text("Plum")
    gift = "#worn use, [data-picture=gift-party-hat]"
    listen_until("A party hat! Toot, toot!", hidden=gift)
    assert page.locator(gift).count() == 2


def test_without_a_voice_the_winner_and_play_again_wait_for_the_estimated_time(table):
    games = (Sitting("apple", "pear", seed=seed, sound=False).play_until() for seed in range(9))
    *_, before, over = next(game for game in games if not game.view.game.held).states
    table.set_to(before)
    table.stop_the_clock()
    table.set_to(over)
    table.page.clock.run_for(4000)
    assert table.page.locator(GIVES_THE_WINNER_AWAY).count() == 0
    table.fingers.press("Enter")
    assert table.is_silent()
    for _ in range(round(seconds(table.view) / 3)):
        table.page.clock.run_for(3000)
        table.set_to(over)  # or the page would take so long a silence for a lost connection
    table.press("Enter")
    assert table.view.cue.event is Event.STARTED


def test_after_a_reload_it_asks_for_a_touch_and_any_will_do(big_screen, sitting):
    page, plea = big_screen.page, big_screen.page.locator(".touch-me")
    expect(plea).to_be_hidden()
    big_screen.reload()
    expect(plea).to_be_visible()
    big_screen.fingers.click(".seats")
    expect(plea).to_be_hidden()
    assert big_screen.heard() == [page.inner_text(".headline"), "Click one of your cards."]

    big_screen.fingers.click(".read-aloud")
    big_screen.reload()
    big_screen.fingers.click(".seats")
    sitting.follow_the_hint()
    big_screen.show(sitting.view)
    expect(plea).to_be_hidden()
    assert big_screen.heard() == []


def test_a_voice_that_never_reports_an_end_is_not_waited_for(big_screen, sitting):
    page = big_screen.page
    big_screen.heard()
    page.clock.install()
    page.evaluate("() => { voice.begun = []; speechSynthesis.speak = (utterance) => voice.begun.push(utterance.text) }")
    sitting.choose("undo", "confirm")
    big_screen.show(sitting.view)
    page.clock.run_for(10_000)
    assert page.evaluate("voice.begun")[:2] == says(sitting.view)[:2]


def test_the_table_tells_the_device_how_far_its_voice_has_come(table):
    table.set_to(Sitting("apple", "gentle pear", seed=3).state)
    table.fingers.click(".read-aloud")
    table.heard()
    table.click(".ring")
    table.heard()
    told = []
    while not told or told[-1]:
        telling = table.tellings.get(timeout=PATIENCE_S)
        told += [telling.seconds] * (telling.cue == table.view.cue.number)
    assert told[0] > seconds(table.view)
    assert told == sorted(told, reverse=True)


def test_the_table_speaks_from_the_first_click_until_its_sound_is_off(table):
    table.set_to(Sitting().state)
    table.click(".option")
    assert table.heard() == says(table.view)
    table.set_to(Sitting("apple", "pear", sound=False).state)
    table.click(".ring")
    assert table.heard() == []
