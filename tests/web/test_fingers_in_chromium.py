"""Double clicks, the golden ring and the keys, on every screen of the table."""

from colorsys import rgb_to_hsv
from dataclasses import replace
from itertools import cycle

import pytest
from playwright.sync_api import expect

from companion.dialogue import machine
from companion.dialogue.flows.turns import GameOver
from companion.dialogue.view import Light, Reason
from companion.telling.beats import says
from tests.sampling import sample
from tests.web.sitting import Sitting
from tests.web.wanderings import fullest_states

TIE_SEED = 37


def outcome(table):
    """Return the view that the page's next input would give. The page is left as it is."""
    return replace(machine.view(machine.step(table.state, table.next_input())), cue=None)


def set_up(table, state):
    """Show a state with all its choices. After a reload, a finale does not wait for its verdict."""
    table.set_to(state)
    if isinstance(table.view.shown, GameOver):
        table.reload()


def test_a_double_click_is_one_click_on_every_choice(table):
    gaps_s = cycle([0.09, 0.22, 0.45])
    first_turn = Sitting("apple", "pear").state
    for state in first_turn, *sample(fullest_states(), one_in=40):
        set_up(table, state)
        targets = [f".option >> nth={at}" for at in range(table.page.locator(".option").count())]
        if state is first_turn:
            targets += [".card:enabled", ".stack", "[data-button=ok]", "[data-button=back]", "[data-tool=undo]"]
        for target in targets:
            set_up(table, state)
            table.click(target)
            table.fingers.click_again(next(gaps_s))
            assert table.is_silent(), (machine.view(state).screen, target)


def test_a_triple_click_and_a_double_enter_count_once_but_arrows_and_a_later_click_count(table):
    table.set_to(Sitting().state)
    table.click(".option")
    for _ in range(2):
        table.fingers.click_again(0.24)
    assert table.is_silent()
    table.fingers.click_again(1)
    table.answer()
    assert list(table.view.seats) == ["apple", "pear"]

    table.press("Enter")
    table.fingers.press("Enter", after_s=0.15)
    assert table.is_silent()

    table.click("[data-button=right]")
    table.fingers.click_again(0.09)
    assert table.next_input().button == "right"


def test_of_steady_presses_every_one_counts_that_is_half_a_second_after_the_last_that_counted(table):
    table.set_to(Sitting().state)
    table.fingers.click("[data-button=ok]")
    for _ in range(5):
        table.fingers.click_again(0.35)
    assert [table.next_input().button for _ in range(3)] == ["ok"] * 3
    assert table.is_silent()


def test_on_a_phone_a_slow_double_click_does_not_play_the_next_childs_card(table):
    table.page.set_viewport_size({"width": 390, "height": 844})
    table.set_to(Sitting("apple", "pear", seed=3).state)
    table.click(".ring")
    table.fingers.click_again(0.45)
    assert table.is_silent()


@pytest.mark.parametrize(("width", "height"), sample([(1280, 585), (844, 390), (320, 568)], one_in=3))
def test_a_new_question_is_scrolled_into_view_but_a_cursor_move_scrolls_nothing(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.set_to(Sitting("apple", "pear", seed=3).state)
    table.page.evaluate("scrollTo(0, 9999)")
    table.click("[data-button=ok]")
    for selector in ".headline", ".ring":
        expect(table.page.locator(selector)).to_be_in_viewport(ratio=0.99)
    table.click("[data-button=right]")
    expect(table.page.locator("[data-button=right]")).to_be_in_viewport()


def test_on_a_phone_a_wrong_seat_is_undone_among_the_choices_and_the_whole_menu_has_its_labels(table):
    table.page.set_viewport_size({"width": 320, "height": 568})
    table.set_to(Sitting().state)
    table.click(".option[data-value=plum]")
    table.click(".option:has([data-picture=button-back])")
    assert not table.view.seats

    table.set_to(Sitting("apple", "pear", seed=3).play_until(lambda view: view.game.last_move).state)
    table.press("m")
    widths = table.page.eval_on_selector_all(".option .label", "labels => labels.map((label) => label.offsetWidth)")
    assert len(widths) == len(table.view.options) > 9
    assert "cards" not in table.view.options
    assert min(widths) > 20


def test_the_buttons_have_their_colours_and_their_order(table):
    table.set_to(Sitting().state)
    drawn = table.page.eval_on_selector_all(
        "[data-button]",
        """(buttons) => buttons.sort((a, b) => a.offsetLeft - b.offsetLeft).map((button) => [
            button.dataset.button,
            document.querySelector(`${button.querySelector("use").href.baseVal} circle`).getAttribute("fill"),
        ])""",
    )
    hues = {name: 360 * rgb_to_hsv(*bytes.fromhex(fill[1:]))[0] for name, fill in drawn}
    assert list(hues) == ["back", "left", "right", "ok"]
    assert hues == pytest.approx({"back": 0, "left": 210, "right": 55, "ok": 115}, abs=15)


def test_enter_does_what_a_click_on_the_ring_does_on_every_screen(table):
    undone = Sitting("apple", "pear", seed=3).play_until(lambda view: view.game.last_move)
    undone.choose("undo", "confirm")
    dark = Sitting()
    while dark.view.light is not Light.DARK:
        dark.wait()
    for state in *sample(fullest_states(), one_in=10), Sitting("apple", "pear").state, undone.state, dark.state:
        set_up(table, state)
        for arrow in None, "ArrowRight":
            if arrow:
                table.press(arrow)
            if table.page.locator(".locked .card.ring").count():
                continue  # only a click plays it, as a test below shows
            if not table.page.locator(".ring").count():
                assert table.view.screen in ("goodbye", "name") or table.view.match.robot_to_move
                table.fingers.press("Enter")
                assert table.is_silent()
                continue
            expect(table.page.locator(".ring")).to_have_count(1)
            table.fingers.click(".ring")
            clicked = outcome(table)
            table.fingers.press("Enter")
            assert outcome(table) == clicked, table.view.summary()


def test_once_a_sunset_has_been_told_the_ring_shows_how_to_play_again(table):
    table.set_to(Sitting().state)
    table.page.evaluate("voice.pace = 200")
    table.press("ArrowRight")  # a page speaks only once it has been touched
    table.set_to(next(state for state in fullest_states() if machine.view(state).screen == "sunset"))
    expect(table.page.locator(".option.ring[data-value=again]")).to_be_in_viewport()
    table.click(".ring")
    assert table.view.screen != "sunset"


def test_enter_alone_plays_a_game_to_its_winner(table):
    sitting = Sitting("apple", "pear", "orange", seed=TIE_SEED)
    table.set_to(sitting.state)
    while table.view.screen != "winner":
        table.press("Enter")
        sitting.follow_the_hint()
        assert table.view.game == sitting.view.game
    assert table.view.game.held


def test_the_keys_move_the_ring_to_any_card(table):
    ring, dull = table.page.locator(".ring"), table.page.locator(".card.dull").first
    table.set_to(Sitting("apple", "pear", seed=3).state)
    hinted, key = ring.get_attribute("data-key"), dull.get_attribute("data-key")
    table.fingers.press("ArrowDown")
    expect(ring).not_to_have_attribute("data-key", hinted)
    table.fingers.press("Escape")
    expect(ring).to_have_attribute("data-key", hinted)

    dull.focus()
    expect(ring).to_have_attribute("data-key", key)
    table.press("Enter")
    assert table.view.screen == "swap"
    table.press("Backspace")
    expect(ring).to_have_attribute("data-key", hinted)
    table.press("m")
    assert table.view.screen == "menu"
    table.press(key)
    assert table.view.screen == "swap"


def test_the_menu_undo_and_the_language_are_a_click_away(table):
    table.set_to(Sitting("apple", "pear", seed=3).play_until(lambda view: view.game.last_move).state)
    for label, screen, inputs in ("Menu", "menu", 1), ("Undo", "undo", 1):
        table.click(f".tools button:has-text('{label}')", inputs)
        assert table.view.screen == screen
        table.click(".option[data-value=cancel]")
    table.click(".tools button:has-text('Language')", inputs=3)
    table.click(".option[data-value=de]")
    expect(table.page).to_have_title("Der störrische Esel")
    expect(table.page.locator("html")).to_have_attribute("lang", "de")

    table.fingers.click(".open-rules")
    table.fingers.click_again(0.15)
    expect(table.page.get_by_role("dialog")).to_contain_text("Die Mischung der Karten und Brückenteile ist geschätzt")
    table.fingers.press("Escape")
    expect(table.page.get_by_role("dialog")).to_be_hidden()


def test_a_move_that_the_dealt_hand_contradicts_is_refused_with_its_reason(table):
    def first_turn(has_joker):
        sittings = (Sitting("apple", "pear", seed=seed) for seed in range(99))
        return next(sitting for sitting in sittings if ("joker" in sitting.hands()[0]) == has_joker)

    tie = Sitting("apple", "pear", "orange", seed=TIE_SEED).play_until(lambda view: view.screen == "tiebreak")
    for sitting, button, options, reason in [
        (first_turn(has_joker=False), "right", ["joker"], Reason.NOT_IN_THE_HAND),
        (first_turn(has_joker=True), "ok", ["swap-hand", "confirm"], Reason.HAND_CAN_PLAY),
        (tie, "right", ["5"], Reason.WRONG_COUNT),
    ]:
        table.set_to(sitting.state)
        table.click(f"[data-button={button}]")
        for option in options:
            table.click(f".option[data-value='{option}']")
        assert (table.view.notice.reason, table.view.game) == (reason, sitting.view.game)
        expect(table.page.locator(".notice .refusal")).to_have_text(" ".join(says(table.view)))


@pytest.fixture
def locked(table):
    """The table under the lock after one move, with a clock that stands still."""
    table.set_to(Sitting("apple", "pear", seed=3, lock=True).play_until(lambda view: view.game.last_move).state)
    table.stop_the_clock()
    return table


def test_under_the_lock_no_key_plays_a_card_but_a_click_does(locked):
    for key in " ", "Enter", "1", "ArrowDown", " ":
        locked.fingers.press(key)
    assert locked.is_silent()
    before = locked.view.cue
    locked.click(".card.hinted")
    assert locked.view.cue != before


def test_only_a_long_hold_of_the_padlock_opens_the_menu_and_lifting_the_finger_clicks_nothing(locked):
    page = locked.page
    locked.fingers.click(".padlock")
    page.clock.run_for(4000)
    assert locked.is_silent()
    with locked.fingers.holding(".padlock"):
        page.clock.run_for(3000)
        locked.answer()
    locked.fingers.click_as_a_lifted_finger()
    assert locked.is_silent()
    locked.click(".option[data-value=undo]")
    locked.click(".option[data-value=confirm]")
    assert locked.view.game.last_move is None


def test_holding_both_arrows_opens_the_menu_on_the_screen_and_on_the_keyboard(locked):
    before = locked.state
    with locked.fingers.holding("[data-button=left]", "[data-button=right]"):
        locked.page.clock.run_for(3000)
        locked.answer()
    assert "settings" in locked.view.options

    locked.set_to(before)
    for arrow in "ArrowLeft", "ArrowRight":
        locked.fingers.key("rawKeyDown", arrow)
        locked.answer()
    locked.page.clock.run_for(3000)
    locked.answer()
    assert "settings" in locked.view.options
