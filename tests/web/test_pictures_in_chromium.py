"""A child who cannot read sees on the big screen what to do."""

import pytest
from playwright.sync_api import expect

from companion.telling.prompts import prompt
from companion.web.labels import TIE
from companion.web.wording import words
from simulation.scenes import SCENES, TWO, resume
from tests.web.sitting import Sitting

CHOOSING = ["button-left", "button-right", "button-ok"]
TAP_A_CARD = ["card-back", "arrow", "reader"]


def pictures(big_screen, selector):
    """Return the names of the pictures that can be seen there."""
    return big_screen.page.eval_on_selector_all(
        f"{selector} .picture:visible", "(all) => all.map((one) => one.dataset.picture)"
    )


def test_each_step_shows_what_to_tap_or_press(big_screen):
    for name, selector, expected in [
        ("turn-start", ".how", TAP_A_CARD),
        ("turn-reminder", ".how", TAP_A_CARD),
        ("fault-reader", ".how", CHOOSING),
        ("tile", ".instructions", ["hand", "turn-up", "a-tile", "arrow", "reader"]),
        ("tile-robot", ".headline", ["hand"]),
        ("swap-swap", ".headline", ["card-orange"]),
        ("swap-out-of-turn", ".how .group:first-child", ["card-pear"]),
        ("holds", ".how", CHOOSING),
        ("whose", ".how", CHOOSING),
        ("whose", ".options", ["apple", "question", "pear"]),
        ("undo-first-move", ".how", CHOOSING),
        ("missed", ".how", TAP_A_CARD),
        ("missed-locked", ".how", ["card-minus", "arrow", "reader"]),
        ("end-game-locked", ".how", ["a-tile", "arrow", "reader"]),
    ]:
        big_screen.show(SCENES[name])
        assert pictures(big_screen, selector) == expected, name


def test_the_finale_shows_how_to_play_again(big_screen):
    big_screen.show(SCENES["winner"])
    assert pictures(big_screen, ".how") == ["button-ok", "arrow", "again"]
    expect(big_screen.page.get_by_text("To play again")).to_be_visible()


def test_an_old_instruction_does_not_come_back_when_the_next_card_is_cancelled(big_screen):
    family = resume(*TWO).plays("apple play apple")
    for step, is_shown in [("", True), ("+bridge", True), ("!back", False), ("!ok", False), ("!back", False)]:
        big_screen.show(family.does(step).view)
        assert bool(pictures(big_screen, ".instructions")) == is_shown, step
    assert pictures(big_screen, ".how") == TAP_A_CARD
    big_screen.show(family.plays("pear play pear").view)
    assert "basket" in pictures(big_screen, ".instructions")


def test_the_second_nudge_shows_all_of_its_advice(big_screen):
    for name in "hint-turn", "hint-joker", "hint-guide":
        view = SCENES[name]
        big_screen.show(view)
        for sentence in prompt(view).hint.sentences:
            assert words(view, sentence) in big_screen.page.inner_text("main"), name


def test_the_tie_break_waits_for_the_last_move_and_is_explained(big_screen):
    big_screen.tell(SCENES["tiebreak-begins"])
    assert pictures(big_screen, ".options") == []
    assert "market" in pictures(big_screen, ".instructions")
    big_screen.show(SCENES["tiebreak"])
    assert pictures(big_screen, ".instructions") == ["card-plum", "arrow", "reader"]
    expect(big_screen.page.get_by_text(TIE.text)).to_be_visible()


def test_the_first_and_the_last_tile_lie_beside_the_bridge(big_screen):
    big_screen.show(SCENES["tiebreak"])
    on_the_bridge = big_screen.page.eval_on_selector_all(
        ".tile",
        """(tiles) => tiles.map(({ x, width }) => {
            const bridge = document.querySelector("#landscape > path:last-of-type").getBBox();
            return x.baseVal.value + width.baseVal.value > bridge.x && x.baseVal.value < bridge.x + bridge.width;
        })""",
    )
    assert on_the_bridge == [False, *[True] * 7, False]


@pytest.mark.parametrize("game", ["start", "journey"])
@pytest.mark.parametrize("either", ["table", "big_screen"])
def test_both_pages_show_who_is_away_until_they_are_back(request, either, game):
    staged, sitting = request.getfixturevalue(either), Sitting()
    sitting.choose("apple", "pear", "plum", game)
    sitting.play_until(lambda view: view.screen == "turn")
    doors = staged.page.get_by_role("img", name="Takes a break")
    sitting.choose("away", "pear")
    staged.show(sitting.view)
    expect(doors.locator("xpath=ancestor::section")).to_have_attribute("data-fruit", "pear")
    expect(doors.locator("svg")).to_be_visible()
    sitting.choose("away", "pear")
    staged.show(sitting.view)
    expect(doors).to_have_count(0)
