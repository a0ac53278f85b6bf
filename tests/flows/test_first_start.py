"""A parent with no terminal: the first start, the checks in the menu, and what is wrong."""

import math

import pytest

from companion.dialogue.flows.checks import BUTTONS, PATIENCE_S
from companion.dialogue.flows.menu import STARTING_S
from companion.dialogue.flows.startup_errors import Mistake, NewerFormat, WrongConfig
from companion.dialogue.inputs import Address, ReadResult, Reception
from companion.dialogue.settings import FirstStartStep, Settings
from companion.dialogue.view import Light
from companion.dialogue.waiting import DARK_S, DIM_S
from companion.play.stickers import CARDS
from companion.screens import draw, tune
from companion.store.store import Store
from companion.telling.prompts.checks import PRESSED, STUCK
from companion.telling.prompts.first_start import ENOUGH
from companion.telling.prompts.teaching import ALL_KNOWN
from companion.words.languages import LANGUAGES
from companion.words.sentences import every_sentence
from simulation.family import BOX, Family, sticker
from simulation.standalone import WHOLE_BOX, Parent
from tests.told import pins, told

ALL_BUTTONS = " ".join(f"!{button}" for button in BUTTONS)


def stored(parent):
    return parent.view.memory.settings


def beeps(parent):
    return sum(bool(hertz) for hertz, _ in tune(parent.view))


def in_use(**build):
    return Parent(FirstStartStep.DONE, BOX, **build)


def cut_the_power(parent, directory):
    store = Store(directory)
    store.load()
    assert store.save(parent.state.memory)
    parent.switches_on(Store(directory).load())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_first_start_survives_a_power_cut_after_each_stage(tmp_path, language):
    parent = Parent().listens()

    def comes_to(screen):
        assert parent.sees(screen)
        cut_the_power(parent, tmp_path)
        assert parent.sees(screen)
        return parent

    comes_to("first-language").does(language)
    comes_to("check-upright").does("on")
    comes_to("check-frame").does("sh1106")
    comes_to("check-buttons").does(ALL_BUTTONS)
    comes_to("check-sound").does("heard")
    comes_to("check-sticker").points_at("43").lays_a_sticker(ReadResult.GOOD, 96).presses("ok")
    comes_to("first-box").does("cards")
    for kind in CARDS:
        parent.does(f"+{kind} !ok")
    parent.presses("back")
    comes_to("first-box").does("done")
    comes_to("first-lock").does("on")
    settings = comes_to("setup").view.settings
    assert (settings.language, settings.lock, len(parent.view.memory.stickers)) == (language, True, len(CARDS))
    assert (stored(parent).upside_down, stored(parent).controller, stored(parent).gain) == (True, "sh1106", 43)
    assert all(parent.heard)
    assert {sentence for said in parent.heard[3:] for sentence in said} <= set(every_sentence(language))


def test_skipping_all_changes_nothing_and_offers_no_lock():
    parent = Parent().does("en skip skip").waits(PATIENCE_S).does("skip skip skip skip")
    assert parent.sees("setup")
    assert parent.says[0] == "Hello, I am the stubborn donkey!"
    assert parent.view.settings == Settings().changed("first-start", "done")


def test_each_language_is_said_in_itself():
    parent = Parent()
    assert [parent.points_at(code).says for code in ("de", "da", "en")] == [["Deutsch."], ["Dansk."], ["English."]]


def test_back_goes_a_stage_back_but_not_past_the_language():
    parent = Parent().does("de on !back")
    assert (parent.view.screen, parent.view.selected) == ("check-upright", "on")
    assert (parent.does("!back !back").view.screen, parent.view.selected) == ("first-language", "de")


def test_a_device_that_is_not_standalone_has_no_first_start_and_no_checks():
    family = Family(settings=Settings().changed("first-start", "sound"))
    assert family.sees("setup")
    assert {"checks", "big-screen"}.isdisjoint(family.does("menu").view.options)


def test_a_picture_is_tried_under_the_cursor_and_stored_only_by_ok():
    parent = Parent(FirstStartStep.UPRIGHT).points_at("on")
    assert (parent.view.settings_in_use.upside_down, stored(parent).upside_down) == (True, False)
    assert parent.points_at("skip").view.settings_in_use.upside_down is False
    parent.does("on").points_at("sh1106")
    assert (parent.view.settings_in_use.upside_down, parent.view.settings_in_use.controller) == (True, "sh1106")
    assert parent.does("!back").view.settings_in_use.controller == "ssd1306"


def test_a_key_in_the_config_wins_and_leaves_what_is_stored():
    parent = Parent(
        FirstStartStep.FRAME, settings=Settings().changed("controller", "sh1106"), fixed={"controller": "ssd1306"}
    )
    assert parent.sees("check-frame", "ssd1306", "skip")
    assert "config" in parent.says[-2]
    assert (parent.does("!ok").view.settings_in_use.controller, stored(parent).controller) == ("ssd1306", "sh1106")


def test_crossed_buttons_are_told_and_a_dead_one_times_out_with_its_pin():
    parent = Parent(FirstStartStep.BUTTONS).does("!left !ok")
    assert told(parent.view)[0] == PRESSED["ok"]
    assert parent.waits(PATIENCE_S - 1).does("!back").sees("check-buttons")
    assert parent.waits(1).sees("no-press", "again", "skip")
    assert 31 in pins(parent.view)
    assert parent.does(f"again {ALL_BUTTONS}").sees("check-sound")


def test_a_dead_tick_is_hinted_at_on_the_first_screen():
    assert told(Parent().waits(60).view)[-1].pin == 33


def test_the_sound_is_checked_even_while_it_is_off():
    parent = in_use(settings=Settings(sound=False)).does("menu checks sound")
    assert beeps(parent) == beeps(parent.does("again")) == 4
    assert 32 in pins(parent.does("silent").view)
    assert not beeps(parent.does("skip"))


def test_a_gain_is_taken_only_once_a_sticker_was_read_with_it():
    parent = Parent(FirstStartStep.STICKER).lays_a_sticker(ReadResult.WEAK, 62)
    assert told(parent.view)[0].count == 6
    assert parent.does("18").sees("check-sticker")
    parent.step(Reception("33", ReadResult.GOOD, 100, parent.now))  # begun before the cursor moved
    assert parent.does("!ok").sees("check-sticker")
    assert parent.lays_a_sticker(ReadResult.WEAK, 0).does("!ok").sees("check-sticker")
    assert stored(parent.lays_a_sticker(ReadResult.WEAK, 80).does("!ok")).gain == 18


def test_the_sticker_that_is_tried_is_neither_learned_nor_played():
    parent = in_use().starts().does("!ok checks reader +apple")
    parent.taps("04112233445566")
    assert (parent.view.screen, parent.basket, parent.view.memory.stickers) == ("check-sticker", (0, 0), BOX)


@pytest.mark.parametrize("way_on", ["done", "skip"])
def test_one_card_of_each_kind_is_not_called_a_whole_box(way_on):
    parent = Parent(FirstStartStep.BOX, {sticker(kind): kind for kind in CARDS}).does("cards !back")
    cards, tiles, *_ = told(parent.view)
    assert (parent.view.screen, parent.view.selected, cards.stickers, tiles.count) == ("first-box", "cards", 48, 9)
    assert told(parent.points_at("done").view) == [ENOUGH.sentence]
    assert (parent.does(way_on).view.screen, told(parent.view)[:2]) == ("first-lock", [cards, tiles])


def test_a_whole_box_is_said_to_be_whole():
    parent = Parent(FirstStartStep.BOX, WHOLE_BOX).does("cards !back")
    assert (parent.view.selected, told(parent.view)[0]) == ("done", ALL_KNOWN)
    assert not any("missing" in sentence for sentence in parent.does("done").says)


def test_a_box_that_is_taught_as_one_kind_is_not_called_whole():
    stickers = {uid: "apple" if kind in CARDS else kind for uid, kind in WHOLE_BOX.items()}
    assert ALL_KNOWN not in told(Parent(FirstStartStep.BOX, stickers).does("cards !back").view)


def test_teaching_goes_on_with_the_last_pile_and_half_a_box_gets_no_lock():
    parent = Parent(FirstStartStep.BOX, {sticker("apple"): "apple", sticker("pear"): "pear"})
    assert parent.does("cards").view.selected == "pear"
    assert parent.does("!back skip").sees("setup")
    assert Parent(FirstStartStep.BOX, WHOLE_BOX).does("skip").view.selected == "off"


@pytest.mark.parametrize("check", ["display on sh1106", f"buttons {ALL_BUTTONS}", "sound heard", "reader skip"])
def test_the_menu_offers_each_check_and_it_leads_back(check):
    parent = in_use().starts().does(f"!ok checks {check}")
    assert parent.sees("checks")
    assert parent.does("!back").sees("turn")


def test_the_lock_hides_the_checks_and_the_big_screen():
    parent = in_use(settings=Settings(lock=True))
    assert {"checks", "big-screen"}.isdisjoint(parent.does("menu").view.options)
    assert {"checks", "big-screen"} <= set(parent.holds_both_arrows().view.options)


def test_the_big_screen_is_switched_on_and_shows_its_address_once_it_has_one():
    parent = in_use().does("menu big-screen")
    assert parent.view.selected == "off"
    assert parent.does("on").sees("await-big-screen")
    assert parent.waits(STARTING_S).says[0] == "The big screen did not start."
    parent.step(Address("http://donkey.local:8080", parent.now))
    assert parent.sees("big-screen")
    assert parent.does("!back menu big-screen !ok").sees("big-screen")
    assert stored(parent.does("!back menu big-screen off")).big_screen is False


def test_a_big_screen_in_the_config_has_no_switch():
    parent = in_use(fixed={"big-screen": "on"})
    assert "big-screen" not in parent.does("menu").view.options
    parent.step(Address("http://donkey.local", parent.now))
    assert parent.does("big-screen").sees("big-screen")


def test_missing_parts_are_told_with_their_pins_and_beeps():
    parent = in_use().loses("reader")
    assert [each.wire or each.pin for each in told(parent.view)[-4:]] == ["MISO", 21, "RST", 22]
    assert beeps(parent) == 3
    assert {3, 5, 22} <= set(pins(parent.loses("display").view))
    assert "A display with seven pins must be named in the config file." in parent.says
    assert beeps(parent) == 2 + 3


def test_a_missing_display_is_heard_even_with_the_sound_off():
    assert beeps(in_use(settings=Settings(sound=False)).loses("display")) == 2
    assert not beeps(in_use(settings=Settings(sound=False)).loses("reader"))


@pytest.mark.parametrize("pause", [DIM_S, DARK_S])
def test_whoever_comes_late_hears_of_a_missing_part_until_they_play(pause):
    parent = in_use().loses("display")
    assert 3 in pins(parent.waits(60).view)
    assert 3 in pins(parent.waits(pause).does("!right").view)
    assert 3 not in pins(parent.does("!right").view)
    told_again = 3 in pins(parent.starts().waits(pause).does("!ok").view)
    assert told_again == (pause == DARK_S), "after the dark it may be the next day"


@pytest.mark.parametrize(("trouble", "count"), [(WrongConfig(Mistake.WRONG_VALUE, 7), 4), (NewerFormat(), 5)])
def test_trouble_stays_whatever_is_done_and_each_press_tells_it_again(trouble, count):
    parent = in_use(trouble=trouble, settings=Settings(sound=False))
    memory, said = parent.state.memory, parent.says[1:]
    for button in BUTTONS:
        parent.presses(button)
        assert (parent.says, beeps(parent)) == (said, count)
    parent.holds_both_arrows().loses("reader").shows("apple")
    assert (parent.view.shown, parent.state.memory, parent.says) == (trouble, memory, said)


@pytest.mark.parametrize("trouble", [None, NewerFormat()])
def test_what_waits_for_an_adult_dims_but_never_goes_dark(trouble):
    parent = Parent(trouble=trouble)
    assert {parent.waits(DARK_S / 3).view.light for _ in range(12)} == {Light.DIM}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_mistake_has_a_picture_and_words_of_its_own(language):
    settings = Settings(language=language)
    troubles = [WrongConfig(mistake, line) for mistake in Mistake for line in (None, 1, 99)]
    parents = [Parent(trouble=trouble, settings=settings) for trouble in troubles]
    assert len({draw(parent.view, math.inf).tobytes() for parent in parents}) == len(troubles)
    assert len({tuple(parent.says) for parent in parents}) == len(troubles)
    assert {sentence for parent in parents for sentence in parent.says} <= set(every_sentence(language))


def test_a_huge_line_number_and_key_stay_on_the_glass_and_are_not_said():
    parent = Parent(trouble=WrongConfig(Mistake.UNKNOWN_KEY, 1_000_000, "\x1b日本" + "W" * 9000))
    left, _, right, _ = draw(parent.view, math.inf).getbbox()
    assert 0 <= left < right < 128
    assert set(parent.says) <= set(every_sentence("en"))


def test_the_first_start_names_a_button_on_the_wrong_leg_until_it_is_mended(tmp_path):
    parent = Parent().miswires("ok", "left").does("en skip skip")
    assert parent.sees("wrong-leg", "again", "skip")
    assert told(parent.view)[1:3] == [STUCK["left"], STUCK["ok"]]
    said = parent.says
    assert (parent.does("again").view.screen, parent.says) == ("wrong-leg", said)
    cut_the_power(parent, tmp_path)
    assert parent.miswires("ok").says[1:3] == said[2:4]
    assert parent.miswires().does(f"again {ALL_BUTTONS}").sees("check-sound")


def test_the_wrong_leg_can_be_skipped_and_backed_out_of():
    parent = Parent(FirstStartStep.BUTTONS).miswires(*BUTTONS)
    assert "All four buttons seem pressed all the time." in parent.says
    assert parent.does("!back").sees("check-frame")
    assert parent.does("skip skip").sees("check-sound")


def test_in_use_only_the_check_of_the_buttons_tells_of_the_wrong_leg():
    parent = in_use().starts()
    before = parent.view
    assert parent.miswires("right").view == before
    assert parent.does("!ok checks buttons").sees("wrong-leg")
    assert parent.does("skip").sees("checks")


def warnings_of_power(parent):
    return sum("Tell a grown-up that I am not getting enough power." in said for said in parent.heard)


def test_weak_power_is_told_once_after_the_game_and_its_finale():
    parent = in_use().listens().starts().has_weak_power().waits(DIM_S + 10)
    parent.builds(*["apple"] * 9)
    assert parent.sees("winner")
    finale_ends_at = parent.state.quiet_at
    assert warnings_of_power(parent) == 0
    parent.waits_for(lambda view: view.notice)
    assert parent.now > finale_ends_at
    assert (parent.view.screen, parent.notice, parent.view.faults) == ("winner", "weak-power", ())
    assert parent.waits(8).notice
    assert parent.does("!ok").sees("menu")
    assert warnings_of_power(parent.waits(DARK_S)) == 1


def test_weak_power_waits_while_nobody_is_there():
    parent = in_use().listens().waits(DARK_S).has_weak_power().waits(DARK_S)
    assert (warnings_of_power(parent), parent.view.light) == (0, Light.DARK)
    assert warnings_of_power(parent.does("!ok").waits(20)) == 1
