"""What a new event cuts off. Nothing is heard in these tests, so the script holds all that would still be said."""

import pytest

from companion.dialogue.settings import Settings
from companion.telling.script import Script
from simulation.family import Family

PUT, COUNT, DRAW = "Put an apple in the basket.", "That makes one!", "Draw a card."


class Listeners(Family):
    def __init__(self, **settings):
        self.script = Script()
        super().__init__(settings=Settings(**settings))

    def step(self, happened):
        super().step(happened)
        self.script.update(self.view)

    @property
    def lines(self):
        return [line.text for line in self.script.lines]


@pytest.fixture
def family():
    return Listeners().does("apple pear start +apple")


def test_a_move_ends_the_reminder(family):
    assert family.lines == [PUT, COUNT, DRAW, "Your turn, Pear."]


def test_orders_outlast_notices_which_do_not_pile_up(family):
    assert family.does("+tile-pear " * 5).lines == [PUT, COUNT, DRAW, *family.says]


def test_a_press_is_answered_before_the_rest_of_an_order_which_keeps_its_number(family):
    numbers = [line.number for line in family.script.lines[:3]]
    family.does("!ok !right !right !right")
    assert family.lines == [*family.says, PUT, COUNT, DRAW]
    assert [line.number for line in family.script.lines[-3:]] == numbers


@pytest.mark.parametrize("card", ["pear", "bridge"])
def test_an_order_that_the_next_card_overtakes_says_whom_it_is_for(family, card):
    assert family.does(f"+{card}").lines == [f"Apple: {PUT}", COUNT, f"Apple: {DRAW}", *family.says]


def test_it_never_lags_by_more_than_one_move(family):
    family.does("+pear +apple")
    assert family.lines[0] == "Pear: Put a pear in the basket."


def test_a_correction_drops_the_orders_that_it_replaces_but_not_those_of_the_move_before(family):
    assert family.does("+pear !back confirm").lines == [f"Apple: {PUT}", COUNT, f"Apple: {DRAW}", *family.says]


def test_under_surprise_no_order_for_fruit_is_dropped_or_said_twice():
    family = Listeners(surprise=True).does("apple pear start +apple +pear !back confirm !back confirm")
    for_fruit = [line.split(": ")[-1] for line in family.lines if "Put a" in line]
    assert for_fruit == [
        PUT,
        "Put a pear in the basket.",
        "Put a pear back on its tray.",
        "Put an apple back on its tray.",
    ]


def test_a_step_of_the_guide_outlasts_a_notice_but_not_its_screen():
    family = Listeners().does("apple pear guide")
    build = "Build the bridge in the middle of the table."
    assert build in family.does("+apple").lines
    assert build not in family.does("!ok").lines


def test_a_tile_is_not_asked_for_once_its_question_is_gone(family):
    assert "Turn up the top tile." in family.does("+bridge").lines
    assert "Turn up the top tile." not in family.does("!back").lines


@pytest.mark.parametrize("way", ["+apple", "+tile-plum", "!ok", "!ok !right !back"])
def test_the_finale_is_told_to_its_end_whatever_comes_meanwhile(way):
    family = Listeners().does("apple pear start" + " +bridge +tile-pear" * 9)
    finale = family.says
    assert "Pear wins!" in finale
    assert set(finale) <= set(family.does(way).lines)
