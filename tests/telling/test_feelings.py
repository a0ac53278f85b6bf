import pytest

from companion.dialogue.cues import Notice, Reason
from companion.dialogue.settings import Settings
from companion.telling.feelings import ROBOT_LOST, ROBOT_SWAPPED, ROBOT_TOOK, kind_words
from simulation.scenes import after_move, lines_for, resume, wait_for_robot
from tests.told import COUNT, told

START = lines_for("apple pear", (1, 2))


@pytest.mark.parametrize("talk", ["all", "little"])
def test_a_child_who_loses_a_fruit_is_comforted_after_the_instruction_in_several_ways(talk):
    comforts = set()
    for seed in range(30):
        view = after_move(*START, "apple play minus pear", seed=seed, settings=Settings(talk=talk))
        comforts.add(told(view)[told(view).index(COUNT) + 1])
    assert len(comforts) == 6
    assert {each.player for each in comforts} == {"pear", None}


def test_the_gentle_robot_takes_a_minus_card_well_and_is_sorry_for_its_own():
    assert kind_words(after_move(*START, "apple play minus pear", robots=["pear"]))[0] in ROBOT_LOST
    assert kind_words(resume(*START, "apple play minus pear", robots=["apple"]).view) == [ROBOT_TOOK]


@pytest.mark.parametrize(("talk", "sayings"), [("all", 1), ("little", 0)])
def test_the_gentle_robot_jokes_about_a_swap_unless_talk_is_little(talk, sayings):
    view = resume(*START, "apple swap plum", robots=["apple"], settings=Settings(talk=talk)).view
    assert [saying in ROBOT_SWAPPED for saying in kind_words(view)] == [True] * sayings


@pytest.mark.parametrize(("card", "named"), [("apple", []), ("bridge", ["bridge"])])
def test_in_little_the_robots_card_is_named_only_if_no_instruction_follows(card, named):
    family = wait_for_robot(Notice(Reason.ROBOT_PLAYS, card), *START, robots=["apple"])
    family.state = family.state.adjust("talk", "little")
    assert [each.card for each in told(family.view)] == named
