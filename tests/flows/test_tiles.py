import pytest

from companion.dialogue.orders import Action, Order

from .family import STRANGER, Family, sticker

TILE = "04998877665544"


def test_ok_alone_books_no_tile_and_turns_up_no_second_one(family):
    family.shows("bridge")
    assert (family.view.selected, family.says[0]) == ("turn-up", "Turn up the top tile.")
    family.presses("ok", "ok")
    assert (family.view.screen, family.says) == ("tile", ["Hold the new tile on the reader."])
    family.presses("back")
    assert family.says[0] == "The tile stays on top of the stack."


def test_the_whole_menu_opened_over_the_question_says_where_the_tile_goes(family):
    family.does("+bridge").holds_both_arrows()
    assert (family.view.screen, family.says[0]) == ("menu", "The tile stays on top of the stack.")


def test_where_no_tile_has_a_sticker_the_buttons_are_offered_at_once(tmp_path):
    family = Family(tmp_path, stickers={sticker("bridge"): "bridge"}).does("apple pear start +bridge")
    assert "arrows" in family.says[-1]


def test_an_unknown_tile_is_learned_as_the_face_that_is_chosen_and_forgotten_by_undo(family):
    family.taps(STRANGER)
    family.chooses("bridge")
    family.taps(STRANGER)
    assert family.notice == "answer-first", "that is the card"
    family.taps(TILE)
    family.chooses("pear")
    family.restart()
    assert [family.state.kind_of(uid) for uid in (STRANGER, TILE)] == ["bridge", "tile-pear"]
    family.undoes()
    assert [family.state.kind_of(uid) for uid in (STRANGER, TILE)] == ["", ""]


def test_a_tile_that_is_tapped_too_early_is_not_learned_as_a_card(family):
    family.taps(TILE)
    family.chooses("tile")
    assert (family.view.screen, family.notice, family.state.kind_of(TILE)) == ("turn", "bridge-card-first", "")
    assert "tile" not in family.does("!left").view.options


def test_a_tile_tapped_during_the_telling_corrects_the_move_and_it_is_told_anew(family):
    family.listens().does("+bridge apple +tile-pear")
    assert (family.view.game.tiles, family.basket, len(family.view.match.entries)) == (("pear",), (0, 1), 1)
    assert [order.action for order in family.view.orders] == [
        Action.LAY,
        Action.STEP,
        Action.LOAD,
        Action.DISCARD,
        Action.DRAW,
    ]


def test_what_has_been_told_by_then_is_not_ordered_again(family):
    family.listens().does("+bridge +tile-broken +bridge apple").waits(8.1).shows("tile-plum")
    assert family.view.corrected
    assert [order.action for order in family.view.orders] == [Action.DISCARD, Action.DRAW], (
        "flipped, laid, stepped and rewarded"
    )


@pytest.mark.parametrize("way", ["+tile-apple", "apple"])
def test_a_tile_that_lies_in_the_bridge_is_not_sent_back_to_the_stack(family, way):
    family.does(f"+bridge {way}").waits(15).taps(sticker("tile-apple"))
    assert family.says == ["That tile is on the bridge already."]


def test_a_restart_puts_a_tile_that_was_turned_up_back(family):
    family.does("+bridge").restart()
    assert "Tiles that are not on the bridge belong in the stack." in family.says


def test_with_extra_card_the_ninth_tile_says_what_is_still_needed(newcomers):
    newcomers.does("menu settings finish extra-card cancel apple pear start").builds(*["plum"] * 9)
    assert "One more bridge card takes me to the market!" in newcomers.says


def test_after_the_telling_only_the_difference_is_asked_for(family):
    family.listens().does("+bridge apple")
    family.waits(family.state.quiet_at - family.now + 1).shows("tile-pear")
    assert family.view.orders == (Order(Action.UNLOAD, "apple"), Order(Action.LOAD, "pear"))
    family.restart()
    family.undoes()
    assert (family.view.game.tiles, family.basket) == ((), (0, 0))


def test_the_last_tile_is_corrected_too(family):
    family.builds(*["plum"] * 8, "apple")
    assert family.does("+tile-broken").sees("turn")
    assert family.view.game.stuck


@pytest.mark.parametrize("way", ["+tile-apple", "apple +tile-apple", "apple +pear"])
def test_any_other_tile_corrects_nothing(family, way):
    family.does(f"+bridge {way} +tile-plum")
    assert (family.view.game.tiles, family.notice) == (("apple",), "bridge-card-first")


def test_nor_does_one_that_comes_late(family):
    family.does("+bridge apple").waits(11).shows("tile-plum")
    assert (family.view.game.tiles, family.notice) == (("apple",), "bridge-card-first")
