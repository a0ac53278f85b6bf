from dataclasses import replace

import pytest

from companion.dialogue.inputs import Recalled
from companion.dialogue.view import Light

from .family import Family


def test_a_basket_is_fixed_at_no_cost_of_a_turn(family):
    family.opens_menu("fix", "pear")
    family.presses("right", "right", "ok")
    assert (family.basket, family.view.game.turn) == ((0, 2), "apple")
    family.opens_menu("fix", "pear")
    family.presses("ok")
    family.undoes()
    assert family.basket == (0, 0)


def test_the_turn_is_fixed_until_the_donkey_arrives(family):
    family.opens_menu("fix", "turn", "pear")
    assert family.view.game.turn == "pear"
    family.builds(*["apple"] * 9)
    family.opens_menu("fix")
    assert family.sees("fix", "cancel", "apple", "pear")
    family.chooses("pear", "9")
    assert family.sees("tiebreak")


@pytest.mark.parametrize("option", ["again", "new-game"])
def test_whatever_ends_an_unfinished_game_asks_first(family, option):
    family.shows("apple")
    family.opens_menu(option)
    family.presses("ok")
    assert family.basket == (1, 0)


def test_a_game_that_was_ended_stays_ended_after_a_restart(family):
    family.shows("apple")
    family.opens_menu("new-game", "confirm")
    family.restart()
    assert (family.view.screen, family.view.game) == ("setup", None)


def sets(family, name, value):
    family.opens_menu("settings", name, value, "cancel")
    return family


def test_with_extra_card_the_donkey_waits_on_the_ninth_tile(newcomers):
    family = sets(newcomers, "finish", "extra-card").starts()
    family.builds(*["apple"] * 9)
    assert family.sees("turn")
    family.shows("bridge")
    assert family.sees("winner")


def test_with_no_fruit_a_repair_pays_only_its_reward(newcomers):
    family = sets(newcomers, "repair-tile", "no-fruit").starts()
    family.builds("broken", "apple")
    assert family.basket == (0, 1)


def test_with_flip_only_a_joker_asks_for_no_tile(newcomers):
    family = sets(newcomers, "joker-repair", "flip-only").starts()
    family.builds("broken")
    family.shows("joker")
    family.chooses("bridge")
    assert (family.view.screen, family.view.game.tiles, family.basket) == ("turn", ("repaired",), (0, 0))


def test_a_house_rule_holds_from_the_next_game(family):
    sets(family, "finish", "extra-card").restart()
    assert family.view.game.rules.finish == "last-tile"
    family.opens_menu("again", "confirm")
    assert family.view.game.rules.finish == "extra-card"


@pytest.mark.parametrize(("name", "value"), [("sound", "off"), ("language", "da"), ("surprise", "on")])
def test_a_setting_is_remembered(family, name, value):
    sets(family, name, value).restart()
    family.opens_menu("settings", name)
    assert family.view.settings.named()[name] == value


def test_surprise_hides_the_counts_until_the_end(family):
    sets(family, "surprise", "on").builds(*["apple"] * 8)
    assert family.view.counts_hidden
    family.builds("apple")
    assert not family.view.counts_hidden


def test_power_off_and_the_big_screen_are_offered_where_they_exist(tmp_path):
    family = Family(tmp_path, can_power_off=True, big_screen="http://donkey.local:8080")
    family.opens_menu("big-screen")
    assert family.view.fittings.big_screen == "http://donkey.local:8080"
    family.presses("ok")
    family.opens_menu("power-off", "confirm")
    assert family.sees("goodbye")


def test_an_idle_display_dims_drifts_and_sleeps(family):
    seen = []
    for seconds in 119, 2, 30, 1648, 2:
        family.waits(seconds)
        seen.append((family.view.light, family.view.drift))
    assert seen == [(Light.BRIGHT, 0), (Light.DIM, 1), (Light.DIM, 2), (Light.DIM, 56), (Light.DARK, 57)]


@pytest.mark.parametrize(("idle_s", "screen"), [(200, "menu"), (2000, "turn")])
def test_only_the_press_that_wakes_a_dark_display_does_nothing_else(family, idle_s, screen):
    family.waits(idle_s)
    family.presses("ok")
    assert (family.view.screen, family.view.light, family.view.drift) == (screen, Light.BRIGHT, 0)


def test_a_card_wakes_a_dark_display_and_is_played(family):
    family.waits(2000)
    family.shows("apple")
    assert (family.view.light, family.basket) == (Light.BRIGHT, (1, 0))


@pytest.mark.parametrize("tiles", [2, 9])
@pytest.mark.parametrize("way", ["again", "new-game", "new-game plum orange start", "again !ok again confirm"])
def test_before_the_first_move_undo_brings_back_the_game_that_was_ended(family, tiles, way):
    family.builds(*["apple"] * tiles)
    ended, results = family.view.match, family.view.memory.in_a_row
    first, _, rest = way.partition(" ")
    family.does(f"!ok {first} {'confirm' * (tiles < 9)} {rest}").restart()
    family.undoes()
    assert f"I should have {'two' if tiles == 2 else 'nine'} apples in my basket." in family.says
    family.restart()
    assert (family.view.match, family.view.memory.in_a_row) == (ended, results)


def test_a_database_that_comes_back_during_goodbye_does_not_cancel_the_power_off(tmp_path):
    family = Family(tmp_path, can_power_off=True).does("menu power-off confirm")
    family.step(Recalled(replace(family.state.memory, stickers={}), family.now))
    assert family.waits(10).sees("goodbye")
    assert (family.view.shown.over, family.view.memory.stickers) == (True, {})
