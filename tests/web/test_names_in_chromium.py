"""The children's names on both pages."""

import pytest
from playwright.sync_api import expect

from companion.dialogue import machine
from companion.dialogue.inputs import Typed
from simulation.family import Family
from simulation.names import KNOWN, SOREN, seat
from tests.web.sitting import Sitting


def asked_for_a_name():
    sitting = Sitting()
    sitting.choose("menu", "children", "add")
    return sitting


def test_a_name_is_typed_and_its_card_takes_a_seat(table):
    table.set_to(asked_for_a_name().state)
    table.page.keyboard.type("emma 1m")  # a space, a digit and M are short cuts on every other screen
    table.page.keyboard.press("Enter")
    table.answer()
    expect(table.page.locator(".notice")).to_contain_text('cannot show this: "1".')
    for _ in range(3):
        table.page.keyboard.press("Backspace")
    table.click("form.name button")
    expect(table.page.locator("form.name")).to_be_hidden()
    table.click('.option[data-value="cancel"]')
    table.click('.own-card:has-text("Emma")')
    expect(table.page.locator(".seat.apple h2")).to_have_text("Emma")
    expect(table.page.locator('.own-card:has-text("Emma")')).to_have_count(0)


def test_a_rename_begins_with_the_old_name_and_can_be_left(table):
    sitting = asked_for_a_name()
    sitting.step(Typed("Bo", 0))
    sitting.choose("child-1", "rename")
    table.set_to(sitting.state)
    expect(table.page.locator("form.name input")).to_have_value("Bo")
    table.click("form.name [type=reset]", inputs=3)
    assert (table.view.screen, table.view.memory) == ("child", sitting.view.memory)


def enter(table, after_s):
    """Unlike `fingers.press`, it carries the character that makes a browser send a form."""
    table.fingers.press("Enter", after_s, text="\r")


def test_a_doubled_enter_neither_sends_the_name_that_it_opened_nor_clicks_after_it(table):
    sitting = asked_for_a_name()
    sitting.step(Typed("Bo", 0))
    sitting.choose("child-1")
    sitting.press("right")
    table.set_to(sitting.state)
    table.press("Enter")
    expect(table.page.locator("form.name input")).to_be_focused()
    enter(table, after_s=0.2)
    for key in "Backspace", "Backspace", "A", "n", "n", "a":
        table.fingers.press(key, after_s=0.1, text=key if len(key) == 1 else "")
    enter(table, after_s=0.1)
    enter(table, after_s=0.1)
    assert table.next_input().text == "Anna"
    table.set_to(machine.step(table.state, Typed("Anna", 0)))
    enter(table, after_s=0.1)
    assert table.is_silent()


def test_a_doubled_esc_leaves_only_the_name(table):
    table.set_to(asked_for_a_name().state)
    table.fingers.press("Escape")
    table.fingers.press("Escape", after_s=0.2)
    table.answer()
    assert (table.view.screen, table.is_silent()) == ("children", True)


@pytest.mark.parametrize(("is_local", "called"), [(True, "Sern"), (False, "Apple")])
def test_only_a_voice_that_runs_on_the_browsers_own_device_is_told_a_name(big_screen, is_local, called):
    big_screen.page.evaluate("(local) => voice.installed.forEach((each) => (each.localService = local))", is_local)
    family = seat(Family(children=KNOWN), SOREN).does("pear start")
    big_screen.tell(family.view)
    big_screen.fingers.click(".read-aloud")
    assert f"Your turn, {called}." in big_screen.heard()
    big_screen.tell(family.does("+apple +pear").view)
    assert f"Your turn, {called}." in big_screen.heard()
    big_screen.tell(seat(family, SOREN).view)
    assert big_screen.heard() == ["Hello, Sern!" if is_local else "Hello, my friend!"]
    expect(big_screen.page.locator(".seat.apple h2")).to_have_text("Søren")
