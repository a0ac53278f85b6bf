"""A child leaves, it is bedtime, or they play again."""

from companion.dialogue.beats import Act, Moment, Secret
from companion.dialogue.instructions import Action, Instruction
from companion.game import write_record
from companion.telling.prompts.turns import GOOD_NIGHT, what_next
from tests.told import moments, told

from .family import Family


def test_a_child_who_is_away_is_skipped_until_chosen_again(newcomers):
    family = newcomers.does("apple pear plum start !ok away pear")
    family.restart()
    assert family.does("+apple").game.turn == "plum"
    assert family.does("+plum !ok away pear +apple").game.turn == "pear"


def test_the_last_child_must_stay(newcomers):
    assert newcomers.does("apple pear robot gentle plum start !ok away pear !ok away").sees("away", "cancel", "pear")


def test_a_child_who_is_away_holds_no_card_and_undo_goes_back_past_that(family):
    family.does("!ok away apple").builds(*["plum"] * 9)
    assert (family.game.held, family.game.turn) == ({"apple": 0}, "pear")
    assert Instruction(Action.TO_MARKET) in told(family.view)
    assert any(Secret.VERDICT in beat.reveals for beat in family.beats)
    family.restart()
    assert write_record(family.game).endswith("apple holds 0\n")
    assert len(family.does("!back undo confirm").game.tiles) == 8


def test_bedtime_has_a_winner_and_leads_to_switching_off(tmp_path):
    family = Family(tmp_path, can_power_off=True).does("apple pear start +apple !ok bedtime confirm")
    assert (family.game.winners, told(family.view)[-1]) == (("apple",), GOOD_NIGHT)
    assert family.does("!ok").view.selected == "power-off"
    family.restart()
    assert family.does("!ok").view.selected == "again", "it is the next day"


def test_bedtime_can_be_taken_back(family):
    assert family.does("+apple !ok bedtime confirm !back confirm").sees("turn")


def test_the_tick_twice_plays_again(family):
    family.builds(*["apple"] * 9)
    assert told(family.view)[-1] == what_next(family.view) != GOOD_NIGHT
    assert (family.does("!ok !ok").view.screen, family.basket) == ("turn", (0, 0))


def test_under_surprise_a_tie_says_the_basket_and_tells_the_cards_in_other_words(family):
    family.does("!ok settings surprise on !back +apple +pear").builds(*["plum"] * 9)
    assert Moment(Act.COUNTING, count=1) in moments(family.view)
    assert family.holds(1).says[0] == "Apple holds one card."


def test_the_recap_says_who_is_away(newcomers):
    newcomers.does("apple pear plum start !ok away pear").restart()
    assert "Pear takes a break." in newcomers.says


def test_the_tile_that_ends_yesterdays_locked_game_takes_no_seat(family):
    family.does("+apple !ok settings lock on !back").restart()
    assert (family.does("!ok !ok +tile-plum").view.screen, family.view.seats) == ("setup", {})
