"""Reading aloud, with a stand-in for the browser's voice."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from companion.dialogue.inputs import Telling
from companion.telling.beats import says
from companion.telling.pacing import estimate
from companion.telling.prompts.turns import how_to_play
from companion.web.labels import TEXT
from companion.web.table.clicks import ButtonClick, OptionClick, StackClick
from simulation.scenes import SCENES, TWO, resume
from simulation.visitor import PATIENCE_S
from tests.web.sitting import Sitting
from tests.web.staging import sentences

LOST = TEXT["offline"].text


def greeting(staged):
    return [staged.page.inner_text(".headline"), how_to_play(staged.told).text]


@pytest.fixture
def sitting(big_screen):
    """A move has just been made, and the page has begun to tell it."""
    sitting = Sitting("apple", "pear", seed=3).play_until(lambda view: any(view.game.basket.values()))
    big_screen.show(sitting.views[-2])
    big_screen.fingers.click(".read-aloud")
    big_screen.fingers.click_again(0.15)  # which must not switch it off again
    big_screen.heard()
    big_screen.tell(sitting.view)
    return sitting


def test_each_cue_is_said_once(big_screen, sitting):
    big_screen.tell(sitting.view)
    assert big_screen.heard() == says(sitting.view)
    big_screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it connects afresh
    big_screen.tell(sitting.view)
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
        big_screen.tell(sitting.view)
    script = sentences(big_screen.told)
    assert big_screen.heard() == sorted(script, key=lambda text: text != first)
    assert big_screen.page.evaluate("voice.begun").count(first) == 1


def test_an_undo_while_the_connection_is_lost_ends_the_instructions_of_its_move(big_screen, sitting):
    big_screen.page.expected_errors = ("net::ERR_",)
    first, *unsaid = says(sitting.view)
    with big_screen.out_of_touch() as publish:
        assert big_screen.heard() == [first, LOST]
        sitting.choose("undo", "confirm")
        publish(sitting.view)
    heard = big_screen.heard()
    assert heard == says(sitting.view)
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
        view = big_screen.with_beats(
            sitting.play_until(lambda view, before=sitting.view.game: view.game != before).view
        )
        big_screen.clock.hear(Telling(view.cue.number, 0, 0))
        publish(view)
    assert big_screen.heard() == greeting(big_screen)


def test_after_a_restart_it_says_the_new_lines_although_their_numbers_were_used(big_screen, sitting):
    big_screen.page.expected_errors = ("net::ERR_",)
    big_screen.restart_server()
    big_screen.heard()
    resumed = resume(*TWO).plays("apple play apple").view
    big_screen.tell(resumed)
    assert big_screen.heard()[: len(says(resumed))] == says(resumed)


def test_the_greeting_names_a_fault_and_how_to_answer(big_screen):
    big_screen.show(view := replace(SCENES["turn-load"], faults=("reader",)))
    big_screen.fingers.click(".read-aloud")
    fault, question, how = big_screen.heard()
    assert [fault, question] == big_screen.page.locator(".faults p, .headline").all_text_contents()
    assert how == how_to_play(view).text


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


def test_after_a_reload_it_asks_for_a_touch_and_any_will_do(big_screen, sitting):
    plea = big_screen.page.locator(".touch-me")
    expect(plea).to_be_hidden()
    list(big_screen.each_beat())
    big_screen.reload()
    expect(plea).to_be_visible()
    big_screen.fingers.click(".seats")
    expect(plea).to_be_hidden()
    assert big_screen.heard() == greeting(big_screen)

    big_screen.fingers.click(".read-aloud")
    big_screen.reload()
    big_screen.fingers.click(".seats")
    sitting.follow_the_hint()
    big_screen.tell(sitting.view)
    expect(plea).to_be_hidden()
    assert big_screen.heard() == []


def test_a_voice_that_never_reports_an_end_is_not_waited_for(big_screen, sitting):
    page = big_screen.page
    big_screen.heard()
    big_screen.stop_the_clock()
    page.evaluate("() => { voice.begun = []; speechSynthesis.speak = (utterance) => voice.begun.push(utterance.text) }")
    sitting.choose("undo", "confirm")
    big_screen.tell(sitting.view)
    page.clock.run_for(11_000)
    assert page.evaluate("voice.begun")[:2] == says(sitting.view)[:2]


def test_the_tables_voice_leads_the_devices_clock_from_beat_to_beat(table):
    sitting = Sitting("apple", "gentle pear", seed=3)
    table.show(sitting.view)
    table.fingers.click(".read-aloud")
    table.heard()
    table.tell(sitting.play_until(lambda view: view.game.last_move).view)
    script, on, seconds = table.told.beats, [], []
    table.heard()
    while not seconds or seconds[-1]:
        if (telling := table.tellings.get(timeout=PATIENCE_S)).cue == sitting.view.cue.number:
            table.clock.hear(telling)
            on += table.clock.with_beats(sitting.view).beats[:1]
            seconds.append(telling.seconds)
    assert tuple(on) == script
    assert table.clock.with_beats(sitting.view).beats == ()
    assert seconds[0] > sum(estimate(beat, "en") for beat in script)
    assert seconds == sorted(seconds, reverse=True)


def test_the_table_speaks_from_the_first_click_until_its_sound_is_off(table):
    table.set_to(Sitting().state)
    table.click(".option")
    table.tell(table.view)
    assert table.heard() == says(table.view)
    table.set_to(Sitting("apple", "pear", sound=False).state)
    table.click(".ring")
    table.tell(table.view)
    assert table.heard() == []
