"""What the big screen shows of the guide, the instructions, the nudges and the finale of a game at a real table."""

import pytest

from companion.dialogue.flows.set_up import Step
from companion.dialogue.settings import Settings
from companion.dialogue.view import Event
from companion.play.character import Mood
from companion.telling.beats import says
from companion.web import donkey, pages
from companion.web.scene import scene
from simulation.scenes import SCENES, lines_for, resume

STUCK = lines_for("apple pear", (2, 3), "apple broken")


def shown(family):
    return scene(family.view, {})


def pictures(family):
    return shown(family)["instructions"]["pictures"]


def test_each_step_of_the_guide_has_its_own_picture_and_its_instructions():
    family, posters = resume().listens(), []
    family.chooses("apple", "plum", "head-start", "plum", "2", "guide")
    for number in range(1, len(Step) + 1):
        sent = shown(family)
        assert sent["poster"]["progress"] == {"step": number, "steps": len(Step)}
        assert sent["instructions"]["text"] == " ".join(says(family.view)[:-1])
        posters.append(sent["poster"]["pictures"])
        family.presses("ok")
    assert len({str(poster) for poster in posters}) == len(Step)
    assert posters[2] == [["tray-apple", "tray-plum"], ["plum", "plum", "arrow", "basket"]]
    assert shown(family)["poster"] is None


def test_the_reminder_shows_how_to_set_up_with_the_head_start():
    family = resume().does("apple pear plum head-start pear 1")
    assert [seat["headStart"] for seat in shown(family)["seats"]] == [0, 1, 0, 0]
    family.chooses("start")
    assert pictures(family)[-2:] == [["5", "guide-deal"], ["pear", "arrow", "basket"]]


def test_a_move_shows_each_instruction_and_the_new_card_until_the_next():
    family = resume(*STUCK).plays("apple play bridge pear")
    *pieces, new_card = pictures(family)
    assert [row[0] for row in pieces] == ["flip", "tile-pear", "apple", "pear", "discard"]
    assert new_card == ["apple", "draw"]
    instructions = shown(family)["instructions"]
    assert shown(family.waits_for(lambda view: view.nudge))["instructions"] == instructions


def test_an_undo_shows_how_the_table_should_be_and_only_once_it_is_confirmed():
    family = resume(*STUCK).plays("apple play apple")
    family.presses("back")
    assert shown(family)["instructions"] is None
    family.chooses("confirm")
    assert pictures(family) == [["undo"], ["basket", "apple", "2"], ["discard-pile", "arrow", "hand", "apple"]]


def test_under_the_lock_an_undo_shows_the_card_to_tap():
    family = resume(*STUCK, settings=Settings(lock=True)).does("+apple !back")
    assert shown(family)["locked"]
    assert shown(family)["poster"]["pictures"][-1] == ["card-apple", "arrow", "reader"]


@pytest.mark.parametrize(("surprise", "counts"), [(False, [["apple", "3"], ["pear", "3"]]), (True, [])])
def test_after_a_restart_it_sums_up_and_gives_no_old_instruction(surprise, counts):
    family = resume(*STUCK, settings=Settings(surprise=surprise)).plays("apple play apple")
    family.switches_on(family.state.memory)
    assert pictures(family) == [*counts, ["guide-donkey", "guide-bridge", "2"]]
    assert [line["text"] for line in shown(family)["greeting"]] == [*family.says[:-1], "Show me one of your cards."]


@pytest.mark.parametrize(("surprise", "minus"), [(False, []), (True, ["card-minus"])])
def test_only_without_a_surprise_does_the_hint_show_that_the_other_basket_is_empty(surprise, minus):
    family = resume(*lines_for("apple pear", (2, 0)), settings=Settings(surprise=surprise))
    hint = shown(family.waits_for(lambda view: view.cue.event is Event.HINT))
    assert hint["instructions"]["pictures"] == [["card-apple", "card-bridge", "card-joker", *minus, "swap"]]


def test_a_nudge_shows_the_mover_and_then_the_cards_that_can_be_played():
    family = resume(*lines_for("apple pear", (2, 0)))
    nudge = shown(family.waits_for(lambda view: view.cue.event is Event.NUDGE))
    assert nudge["notice"]["pictures"] == [["reminder", "apple"], ["reader"]]
    hint = shown(family.waits_for(lambda view: view.cue.event is Event.HINT))
    assert hint["instructions"]["pictures"] == [["card-apple", "card-bridge", "card-joker", "swap"]]
    assert (nudge["looks"], hint["looks"]) == ({}, {"face": "asleep"})


def test_the_finale_praises_the_others_as_it_is_said():
    view = SCENES["winner-of-four"]
    praises = [seat["praise"]["text"] for seat in scene(view, {})["seats"] if not seat["winner"]]
    assert len(set(praises)) == 3
    assert set(praises) <= set(says(view))


def test_the_menu_marks_a_head_start_that_is_due():
    options = scene(SCENES["menu-head-start-suggested"], {})["options"]
    assert [option["value"] for option in options if option["suggested"]] == ["head-start"]


def test_every_mood_has_its_looks():
    assert set(donkey.FACES) == set(Mood)
    assert all(f'id="{name}"' in pages.art() for name in donkey.FACES.values())


def test_of_choices_with_one_caption_the_selected_one_is_named():
    view = SCENES["check-sticker-no-reader"]
    labels = [strength["label"] for strength in scene(view, {})["options"][:-1]]
    assert labels == ["", "", "Strength three.", "", "", ""]
