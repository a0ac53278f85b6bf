"""Both pages show the beat that is on: the device's, or that of their own voice."""

import pytest
from playwright.sync_api import expect

from companion.dialogue.beats import Act, Secret
from companion.dialogue.instructions import Instruction
from companion.dialogue.view import Event
from companion.telling.prompts.turns import verdict
from companion.web.pictures import for_instruction
from companion.web.wording import words
from simulation.scenes import LAST, SCENES, SURPRISE, TIED, resume
from tests.sampling import sample
from tests.web.sitting import Sitting
from tests.web.staging import is_of, sentences
from tests.web.test_sizes_in_chromium import FIND_FLAWS, TABLE_LIMITS
from tests.web.wanderings import on_a_journey

RESULT = "main :is(.winner, .mover, [data-picture=crown], .praise span, .confetti, .option)"
GIFT = "#worn use, [data-picture=gift-party-hat]"
WIN = [*LAST, "plum play bridge plum"]


def pictures(staged, selector):
    return staged.page.eval_on_selector_all(f"{selector} .picture", "(all) => all.map((one) => one.dataset.picture)")


def at_the_market(big_screen, lines):
    family = resume(*lines[:-1], settings=SURPRISE).plays(lines[-1])
    big_screen.tell(family.view)
    return family


def is_secret(page):
    return page.locator(RESULT).count() == 0 and set(page.locator(".seat .basket").all_inner_texts()) == {"?"}


def listen_until(page, text):
    """Yield before each step of the page's voice, until it has begun this text."""
    while page.evaluate("voice.saying && voice.saying.text") != text:
        yield
        assert page.evaluate("voice.goOn()"), f"{text} is never said"


def test_the_current_instruction_stands_out_without_its_colour(big_screen):
    looks = """(groups) => groups.map((group) => {
        const { opacity, boxShadow } = getComputedStyle(group);
        return [group.matches(".current"), group.getBoundingClientRect().height, Number(opacity), boxShadow !== "none"];
    })"""
    big_screen.tell(view := SCENES["turn-repair"])
    marked = [pictures(big_screen, ".current") for _ in big_screen.each_beat()]
    script = big_screen.told.told
    assert marked == [
        for_instruction(view, each.picture) if isinstance(each.picture, Instruction) else [] for each in script
    ]
    big_screen.tell(SCENES["turn-tile"])
    *others, (_, height, opacity, has_outline) = sorted(
        big_screen.page.eval_on_selector_all(".instructions .group", looks)
    )
    assert (opacity, has_outline) == (1, True)
    assert others
    assert all(other[1] < 0.9 * height and other[2] < 0.5 and not other[3] for other in others)


@pytest.mark.parametrize("name", sample(["turn-repair", "journey-all-at-once", "journey-broken", "winner"], one_in=2))
def test_the_layout_stays_still_from_beat_to_beat(big_screen, name):
    boxes = "(all) => JSON.stringify(all.map((one) => one.getBoundingClientRect()))"
    big_screen.tell(SCENES[name])
    seen = {big_screen.page.eval_on_selector_all(".scenery, .prompt, .seat", boxes) for _ in big_screen.each_beat()}
    assert len(seen) == 1


@pytest.mark.parametrize("name", sample(["turn-broken", "journey-broken", "journey-all-at-once"], one_in=2))
def test_a_broken_tile_and_an_incident_have_a_bubble_for_as_long_as_their_beat(big_screen, name):
    big_screen.tell(view := SCENES[name])
    assert any(beat.is_aside for beat in big_screen.told.beats)
    for beat in big_screen.each_beat():
        assert big_screen.page.inner_text(".notice") == (words(view, beat.sentence) if beat.is_aside else "")


def test_the_customers_thanks_are_shown_while_they_are_said(big_screen):
    big_screen.tell(view := SCENES["journey-won"])
    expect(big_screen.page.locator(".cast")).to_have_count(0)
    big_screen.tell_until(is_of(Act.THANKS))
    assert big_screen.page.inner_text(".instructions") == words(view, view.match.market.thanks)
    assert pictures(big_screen, ".cast")[0] == view.match.market.icon


@pytest.mark.parametrize("either", sample(["table", "big_screen"], one_in=2))
def test_night_falls_when_it_is_told_and_the_trays_show_what_was_missing(request, either):
    staged, view = request.getfixturevalue(either), on_a_journey(markets_won=6).view
    staged.tell(view)
    for _ in staged.each_beat():
        assert staged.page.locator(".night").count() == (Secret.VERDICT not in staged.told.secrets)
        assert staged.page.locator(".supply:visible").count() == len(view.game.trays)
    assert staged.page.locator(".supply b").all_inner_texts() == [
        str(left) for left in view.game.trays.values() if left
    ]


@pytest.mark.parametrize("lines", sample([pytest.param(TIED, id="tie"), pytest.param(WIN, id="win")], one_in=2))
def test_a_surprise_is_kept_until_the_verdict_also_through_a_reload(big_screen, lines):
    page, family = big_screen.page, at_the_market(big_screen, lines)
    for beat in big_screen.each_beat():
        if is_of(Act.TIPPING_OUT)(beat):
            big_screen.reload()
        assert is_secret(page) == (Secret.VERDICT in big_screen.told.secrets)
        if is_of(Act.COUNTING)(beat):
            counted = [str(min(count, beat.picture.count)) for count in family.basket]
            assert page.locator(".finale .sum").all_inner_texts() == counted
    assert page.locator(".seat .basket").all_inner_texts() == list(map(str, family.basket))


def test_a_page_that_is_loaded_in_the_finale_reads_on_from_the_devices_beat(big_screen):
    page, family = big_screen.page, at_the_market(big_screen, WIN)
    big_screen.tell_until(is_of(Act.COUNTING))
    big_screen.reload()
    big_screen.fingers.click(".read-aloud")
    for _ in listen_until(page, words(family.view, verdict(family.game))):
        assert is_secret(page) or not page.evaluate("voice.saying")  # the fanfare belongs to the verdict
    expect(page.locator(".finale .winner")).to_contain_text("Plum")
    assert big_screen.heard()[0] == sentences(big_screen.told)[0]


@pytest.mark.parametrize("device_is_ahead", sample([False, True], one_in=2))
def test_the_count_the_winner_and_the_gift_are_shown_when_the_page_says_them(big_screen, device_is_ahead):
    page = big_screen.page
    big_screen.show(resume(*LAST).view)
    big_screen.fingers.click(".read-aloud")
    view = at_the_market(big_screen, WIN).view
    three = next(beat for beat in big_screen.told.beats if is_of(Act.COUNTING)(beat) and beat.picture.count == 3)
    if device_is_ahead:
        list(big_screen.each_beat())
    assert all(is_secret(page) for _ in listen_until(page, words(view, three.sentence)))
    assert page.locator(".finale .sum").all_inner_texts() == ["3", "3", "2"]
    for _ in listen_until(page, words(view, verdict(view.game))):
        assert is_secret(page) or not page.evaluate("voice.saying")
    assert page.inner_text(".headline") == words(view, verdict(view.game))
    for _ in listen_until(page, words(view, view.memory.new_gift.sentence)):
        assert page.locator(GIFT).count() == 0 or not page.evaluate("voice.saying")
    assert page.locator(GIFT).count() == 2


@pytest.mark.parametrize("presses", sample(["!ok", "!back"], one_in=2))
def test_after_a_press_in_the_finale_the_result_stays_out_and_the_gift_stays_wrapped(big_screen, presses):
    page, family = big_screen.page, at_the_market(big_screen, WIN)
    big_screen.tell_until(is_of(Act.TIPPING_OUT))
    big_screen.tell(family.does(presses).view)
    assert Secret.VERDICT in big_screen.told.beats[0].reveals
    big_screen.tell(family.does("!back").view)
    for _ in big_screen.each_beat():
        assert page.locator(".finale .winner").count() == 1
        assert page.locator(GIFT).count() == 0 or Secret.GIFT not in big_screen.told.secrets


def test_on_the_table_play_again_waits_for_the_verdict(table):
    table.state = Sitting("apple", "pear", seed=3, sound=False).play_until().state
    table.tell(table.view)
    table.tell_until(is_of(Act.COUNTING))
    assert table.page.locator(RESULT).count() == 0
    table.fingers.press("Enter")
    assert table.is_silent()
    table.tell_until(is_of(Act.VERDICT))
    table.press("Enter")
    assert table.view.cue.event is Event.STARTED


@pytest.mark.parametrize(("width", "height"), sample([(390, 844), (1024, 768), (1366, 768)], one_in=3))
def test_the_tables_menu_can_be_read_during_the_finale(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    sitting = Sitting("apple", "pear", seed=3, sound=False).play_until()
    table.tell(sitting.view)
    table.tell_until(is_of(Act.COUNTING))
    sitting.press("ok")
    table.tell(sitting.view)
    for _ in table.each_beat():
        assert table.page.locator(".option").count() == len(sitting.view.options)
        assert table.page.evaluate(FIND_FLAWS, TABLE_LIMITS) == []
