from companion.dialogue.cues import Event
from companion.dialogue.inputs import Choose

from .family import STRANGER, sticker


def test_players_are_seated_in_the_order_of_their_choice(newcomers):
    assert newcomers.sees("setup", "apple", "pear", "orange", "plum", "robot", "menu")
    newcomers.chooses("plum")
    assert "start" not in newcomers.view.options
    newcomers.taps(sticker("apple"))
    assert newcomers.sees("setup", "pear", "orange", "guide", "start", "journey", "robot", "head-start", "menu")
    assert newcomers.view.game is None
    newcomers.chooses("start")
    assert newcomers.sees("turn")
    assert newcomers.view.game.players == ("plum", "apple")


def test_back_unseats_the_last_player(newcomers):
    newcomers.chooses("pear", "plum")
    newcomers.presses("back")
    assert list(newcomers.view.seats) == ["pear"]
    newcomers.presses("back", "back")
    assert newcomers.sees("setup")
    assert not newcomers.view.seats


def test_the_card_that_seated_a_player_can_still_be_played(newcomers):
    newcomers.taps(sticker("apple"))
    newcomers.starts("pear").taps(sticker("apple"))
    assert newcomers.basket == (1, 0)


def test_other_taps_get_a_notice(newcomers):
    newcomers.chooses("apple")
    notices = {sticker("apple"): "already-seated", sticker("joker"): "fruit-card-needed", STRANGER: "unknown-sticker"}
    for uid, notice in notices.items():
        newcomers.taps(uid)
        assert (newcomers.notice, list(newcomers.view.seats)) == (notice, ["apple"])


def test_the_menu_keeps_the_seats(newcomers):
    newcomers.chooses("apple", "menu")
    assert newcomers.sees("menu", "cancel", "album", "cards", "children", "settings", "volume")
    newcomers.presses("ok")
    assert list(newcomers.view.seats) == ["apple"]


def test_the_cursor_wraps_round(newcomers):
    newcomers.presses("left")
    assert newcomers.view.selected == "menu"
    newcomers.presses("right")
    assert newcomers.view.selected == "apple"


def test_a_cursor_move_and_an_opened_screen_are_different_events(newcomers):
    newcomers.presses("left")
    assert newcomers.view.cue.event is Event.CURSOR
    newcomers.presses("ok")
    assert (newcomers.view.screen, newcomers.view.cue.event) == ("menu", Event.OPENED)


def test_an_option_is_chosen_in_one_step_and_only_on_its_screen(newcomers):
    for screen, option in ("setup", "plum"), ("menu", "pear"), ("setup", "start"), ("setup", "apple"):
        newcomers.step(Choose(screen, option, newcomers.now))
    assert (list(newcomers.view.seats), newcomers.view.cue.number) == (["plum", "apple"], 2)
    for screen, option in ("setup", "start"), ("turn", "fix"):
        newcomers.step(Choose(screen, option, newcomers.now))
    assert newcomers.sees("fix")
