"""Double clicks, the golden ring and the keys, on every screen of the table."""

from dataclasses import replace
from itertools import cycle

from playwright.sync_api import expect

from companion.dialogue import machine
from companion.dialogue.view import Light, Reason
from companion.speech.events import says
from tests.web.sitting import Sitting
from tests.web.wanderings import fullest_states

TIE_SEED = 41


def outcome(state):
    return replace(machine.view(state), cue=None)


def test_a_double_click_is_one_click_on_every_choice(table):
    gaps_s = cycle([0.09, 0.22])
    first_turn = Sitting("apple", "pear").state
    for state in first_turn, *fullest_states():
        table.set_to(state)
        targets = [f".option >> nth={at}" for at in range(table.page.locator(".option").count())]
        if state is first_turn:
            targets += [".card:enabled", ".stack", "[data-button=ok]", "[data-button=back]", "[data-tool=undo]"]
        for target in targets:
            table.set_to(state)
            table.click(target)
            table.fingers.click_again(next(gaps_s))
            assert table.is_silent(), (machine.view(state).screen, target)


def test_a_triple_click_and_a_double_enter_count_once_but_arrows_and_a_later_click_count(table):
    table.set_to(Sitting().state)
    table.click(".option")
    for _ in range(2):
        table.fingers.click_again(0.25)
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


def test_enter_does_what_a_click_on_the_ring_does_on_every_screen(table):
    undone = Sitting("apple", "pear", seed=3).play_until(lambda view: view.game.last_move)
    undone.choose("undo", "confirm")
    dark = Sitting()
    while dark.view.light is not Light.DARK:
        dark.wait()
    for state in *fullest_states(), Sitting("apple", "pear").state, undone.state, dark.state:
        for arrow in None, "ArrowRight":
            table.set_to(state)
            if arrow:
                table.press(arrow)
            before = table.state
            if not table.page.locator(".ring").count():
                assert table.view.screen == "goodbye" or table.view.match.robot_to_move
                table.fingers.press("Enter")
                assert table.is_silent()
                continue
            expect(table.page.locator(".ring")).to_have_count(1)
            table.click(".ring")
            clicked = outcome(table.state)
            table.set_to(before)
            table.press("Enter")
            assert outcome(table.state) == clicked, machine.view(before).summary()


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
    expect(table.page.get_by_role("dialog")).to_contain_text("Die Mischung der Karten und Stufen ist angenommen")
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


def test_under_the_lock_the_played_card_confirms_an_undo_and_only_a_long_hold_opens_the_menu(table):
    page = table.page
    moved = Sitting("apple", "pear", seed=3, lock=True).play_until(lambda view: view.game.last_move).state
    table.set_to(moved)
    table.click("[data-tool=undo]")
    table.click(".option[data-value=confirm]")
    assert table.view.game.last_move is None

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table.fingers.click(".padlock")
    page.clock.run_for(4000)
    assert table.is_silent()
    page.hover(".padlock")
    page.mouse.down()
    page.clock.run_for(3000)
    page.mouse.up()
    table.answer()
    assert "settings" in table.view.options

    table.set_to(moved)
    for arrow in "ArrowLeft", "ArrowRight":
        table.fingers.key("rawKeyDown", arrow)
        table.answer()
    page.clock.run_for(3000)
    table.answer()
    assert "settings" in table.view.options
