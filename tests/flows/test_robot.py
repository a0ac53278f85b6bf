import pytest

from companion.dialogue.cues import Notice, Reason
from companion.dialogue.inputs import Telling
from companion.dialogue.instructions import Action
from companion.game import read_record, write_record
from companion.play.dealer import hand_of
from companion.telling.prompts.turns import whose_turn
from simulation.scenes import match_from, wait_for_robot, wait_for_robots_tile
from tests.told import COUNT, instructed, load, sentences, told

from .family import Family


def against_a_robot(directory, level="gentle", **more):
    family = Family(directory, **more)
    family.chooses("apple", "robot", level, "pear", "start")
    return family


def lets_the_robot_move(family, tile="plum"):
    family.waits_for(lambda view: view.screen == "tile" or view.game.turn != "pear")
    if family.sees("tile"):
        family.chooses(tile)


@pytest.mark.parametrize("level", ["gentle", "clever"])
@pytest.mark.parametrize("seed", range(5))
def test_a_child_plays_the_robot_to_the_end(tmp_path, level, seed):
    family = against_a_robot(tmp_path, level, seed=seed)
    for _ in range(30):
        if family.view.game.turn == "pear":
            lets_the_robot_move(family)
        elif family.sees("tiebreak"):
            family.chooses("1")
        elif family.sees("turn"):
            family.builds("apple")
    assert family.sees("winner")
    assert read_record(write_record(family.view.game)) == family.view.game


def test_the_robot_waits_and_shows_its_card_before_it_moves(tmp_path):
    family = against_a_robot(tmp_path)
    family.shows("apple")
    family.shows("apple")
    assert family.notice == "robots-turn"
    family.waits(2)
    family.waits_for(lambda view: view.notice)
    assert family.notice in ("robot-plays", "robot-swaps")
    assert family.last_move == "apple play apple"
    lets_the_robot_move(family)
    assert family.view.game.turn == "apple"


def test_the_robot_waits_while_the_menu_is_open(tmp_path):
    family = against_a_robot(tmp_path)
    family.shows("apple")
    family.presses("ok")
    family.waits(40)
    assert family.last_move == "apple play apple"
    assert "swap-hand" not in family.view.options


def test_the_robot_counts_its_own_cards_in_the_tiebreak(tmp_path):
    family = against_a_robot(tmp_path)
    while not family.view.game.arrived:
        if family.view.game.turn == "pear":
            family.opens_menu("fix", "turn", "apple")
        family.builds("plum")
    family.holds(6)
    assert family.view.screen == "tiebreak"
    family.waits(2)
    assert (family.view.screen, list(family.view.game.held)) == ("winner", ["apple", "pear"])


def test_undo_goes_back_past_the_robot_and_a_restart_keeps_its_hand(tmp_path):
    family = against_a_robot(tmp_path)
    dealt = hand_of(family.view.match, "pear")
    family.shows("apple")
    lets_the_robot_move(family)
    later = hand_of(family.view.match, "pear")
    family.seed = 99
    family.restart()
    assert hand_of(family.view.match, "pear") == later != dealt
    family.undoes()
    assert (family.view.game.last_move, hand_of(family.view.match, "pear")) == (None, dealt)


@pytest.mark.parametrize(("virtual", "spent"), [(False, 7), (True, 14)])
def test_its_cards_count_as_having_left_the_hands_only_on_the_virtual_table(virtual, spent):
    lines = "players apple pear", "apple play apple", "pear play pear", "apple swap-hand", "pear swap-hand"
    assert match_from(*lines, robots=["pear"], virtual=virtual).cards_spent == spent


def test_after_thirty_cards_its_move_does_not_lift_the_guard_on_the_childs_last_card(tmp_path):
    family = against_a_robot(tmp_path)
    first = family.shows("apple")
    for _ in range(5):
        lets_the_robot_move(family)
        family.opens_menu("swap-hand", "confirm")
    lets_the_robot_move(family)
    last = family.shows("apple")
    lets_the_robot_move(family)
    family.taps(last)
    assert family.notice == "already-played"
    family.taps(first)
    assert family.last_move == "apple play apple"


@pytest.mark.parametrize("telling_s", [0, 4, 40])
def test_it_acts_only_when_all_is_told_and_there_has_been_time_to_do_it(tmp_path, telling_s):
    family = against_a_robot(tmp_path)
    family.shows("apple")
    moved_at = family.now
    family.step(Telling(family.view.cue.number, telling_s, family.now))
    family.step(Telling(family.view.cue.number - 1, 99, family.now))  # of an old cue
    family.waits_for(lambda view: view.notice)
    assert family.now - moved_at == pytest.approx(telling_s + 4.5, abs=0.01)


def test_a_notice_does_not_shorten_its_wait(tmp_path):
    family = against_a_robot(tmp_path)
    family.listens().shows("apple")
    family.step(Telling(family.view.cue.number, 20, family.now))
    family.shows("apple")
    family.waits(22)
    assert family.view.cue.notice.reason == "robots-turn"


def test_it_is_called_the_robot_and_asks_for_its_pieces_to_be_moved():
    family = wait_for_robot(Notice(Reason.ROBOT_PLAYS, "pear"), "players pear apple", robots=["pear"])
    assert [each.card for each in told(family.view)] == ["pear"]
    family.waits_for(lambda view: view.game.last_move)
    assert told(family.view)[:3] == [load("pear"), COUNT, whose_turn(family.view)]


def test_any_seat_but_one_is_a_robots(newcomers):
    newcomers.chooses("robot", "clever", "plum", "robot", "gentle", "apple", "robot", "gentle", "pear")
    assert newcomers.sees("setup", "orange", "menu")
    newcomers.chooses("orange", "start")
    newcomers.opens_menu("again", "confirm")
    assert newcomers.view.seats == {"plum": "clever", "apple": "gentle", "pear": "gentle", "orange": None}


def test_the_last_free_fruit_is_not_asked_for(newcomers):
    newcomers.chooses("apple", "pear", "plum", "robot", "clever")
    assert newcomers.sees("setup", "guide", "start", "head-start", "menu")


@pytest.mark.parametrize("talk", ["all", "little"])
def test_its_repair_onto_its_own_fruit_loads_two_with_one_instruction(talk):
    family = wait_for_robots_tile("players apple pear", "apple play bridge broken", robots=["pear"])
    family.state = family.state.adjust("talk", talk)
    view = family.does("pear").view
    assert [each for each in instructed(view) if each.action is Action.LOAD] == [load("pear", 2)]
    assert len(set(sentences(view))) == len(sentences(view))
