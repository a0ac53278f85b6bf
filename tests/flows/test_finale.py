"""The count, the winner, the kind words and the gift, by voice, on the display and on the buzzer."""

import math
from dataclasses import replace
from itertools import accumulate

import pytest
from companion.telling.finale_steps import Act
from companion.timing import finale_times
from companion.tunes.score import COUNTING, TUNES, notes

from companion.dialogue.inputs import Telling
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.game import Fruit
from companion.play.praise import Praise, earned_praise
from companion.screens import draw, next_frame, tune
from companion.telling.beats import said, says, seconds
from companion.voice.music import load_sound
from companion.words.languages import LANGUAGES
from hardware.speaker import RATE
from simulation.scenes import EIGHT, ENDS, SURPRISE, after_move, lines_for, match_from, resume, won_by_plum

LAST_MOVE = "apple play bridge pear"


def ending(apples, pears, *later, **how):
    """The view at the end of a game, with these counts."""
    return after_move(*lines_for("apple pear", (apples, pears - 1), EIGHT), LAST_MOVE, *later, **how)


def sounds(view):
    return [sentence.sound.name for sentence in said(view) if sentence.sound]


def begins_at(view, act):
    return next(age for age, sentence in finale_times(view) if sentence.step and sentence.step.act is act)


def test_all_count_along_until_one_row_goes_on():
    *told, kind_word, parcel, gift = says(ending(2, 4, results=won_by_plum(3)))
    assert told == [
        *("That makes four pears!", "Walk the donkey to the market.", "We are at the market!"),
        *("Tip out the basket, and lay your fruit in rows.", "Count with me!"),
        *("One…", "Two…", "One row goes on!", "Three…", "Four…", "Pear wins!"),
    ]
    assert "Apple" in kind_word
    assert (parcel, gift) == ("This parcel has my name on it!", "A bell! Ding, dong, here comes the donkey!")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_ten_finales_is_short_and_has_two_new_sentences(language):
    heard = set()
    for games in range(10):
        told = says(ending(2, 6, results=won_by_plum(games), settings=Settings(language=language, talk="little")))
        assert sum(len(sentence) / 14 + 0.2 for sentence in told) <= 33
        assert len(set(told) - heard) >= 2
        heard |= set(told)


def test_a_tie_is_counted_first_and_the_gift_comes_after_the_cards():
    tied = says(ending(2, 2))
    assert tied[tied.index("Two…") + 1] == "It is a tie, so the cards decide."
    decided = ending(2, 2, "apple holds 1", "pear holds 2")
    assert "One…" not in says(decided)
    assert sounds(decided) == ["fanfare", "gift-party-hat"]


def test_a_fix_after_the_end_only_names_the_winner_again():
    told = says(ending(2, 4, "fix basket apple 5"))
    assert told[-2:] == [
        "Apple wins!",
        "To play again, press the green tick twice.",
    ]


def test_bedtime_is_calm_and_ends_with_good_night():
    assert sounds(ENDS["winner-bedtime"]) == ["tipping", "soft-fanfare", "gift-duck"]
    assert says(ENDS["winner-bedtime"])[-1] == "Good night, and sleep well!"


def test_an_empty_basket_is_not_tipped_out():
    told = says(resume().starts().plays("fix arrive").view)
    assert told[told.index("We are at the market!") + 1 :][:2] == [
        "Oh, my basket is empty!",
        "It is a tie, so the cards decide.",
    ]


def test_a_robot_gets_no_fanfare_and_a_kind_word_of_its_own():
    assert "fanfare" not in sounds(ending(2, 4, robots=["pear"]))
    assert "Well played, robot Pear!" in says(ending(4, 2, robots=["pear"]))


def test_a_child_who_is_away_is_counted_and_thanked():
    view = after_move(*lines_for("apple pear", (3, 0), EIGHT), "fix away pear", LAST_MOVE)
    assert [sentence.step.player for sentence in said(view) if sentence.step and sentence.step.player] == ["pear"]


def test_on_the_virtual_table_nobody_is_kept_waiting_for_the_rows():
    view = replace(ending(2, 4), fittings=Fittings(virtual=True))
    assert "I tip out my basket." in says(view)
    assert "tipping" not in sounds(view)


@pytest.mark.parametrize(
    ("head_start", "apples", "pears", "came_back"),
    [(0, 7, 3, False), (0, 4, 3, True), (0, 2, 1, False), (3, 0, 2, False), (3, 3, 5, True)],
)
def test_only_a_real_comeback_is_praised(head_start, apples, pears, came_back):
    lines = ["players apple pear", f"fix basket apple {head_start}"]
    for fruit, count in ("apple", apples), ("pear", pears):
        lines += [f"fix turn {fruit}", f"{fruit} play {fruit}"] * count
    match = match_from(*lines, "fix arrive", head_start={Fruit.APPLE: head_start})
    assert ("pear" in earned_praise(match)[Praise.CAME_BACK]) == came_back


def test_the_same_loss_is_met_with_many_different_words():
    assert len({says(ending(2, 4, seed=seed, results=won_by_plum(3)))[-3] for seed in range(10)}) >= 5


def test_the_display_keeps_a_surprise_until_the_count_and_then_stands_still():
    one, other = ending(7, 2, settings=SURPRISE), ending(1, 5, settings=SURPRISE)
    age, counting_at = 0, begins_at(one, Act.COUNTING)
    while age < counting_at:
        assert draw(one, age) == draw(other, age)
        age = next_frame(one, age)
    assert draw(one, counting_at + 1.5) != draw(other, counting_at + 1.5)
    ends_at = finale_times(one)[-1][0]
    assert (next_frame(one, ends_at), draw(one, ends_at)) == (None, draw(one, math.inf))


def test_the_buzzer_and_the_display_keep_time_with_the_words():
    view = ending(2, 4)
    played = tune(view)
    starts = [round(age, 2) for age in accumulate((length for _, length in played), initial=0)]
    for age, sentence in finale_times(view):
        if sentence.text.endswith("…"):
            assert played[starts.index(round(age, 2))] == notes(f"{COUNTING[sentence.step.counted - 1]}:4")[0]
            assert draw(view, age - 0.01) != draw(view, age + 0.01)
    for act, name in (Act.VERDICT, "fanfare"), (Act.GIFT, "gift-party-hat"):
        assert played[starts.index(round(begins_at(view, act), 2)) :][:3] == notes(TUNES[name])[:3]


def test_the_display_waits_for_a_slow_voice():
    family = resume(*lines_for("apple pear", (2, 3), EIGHT)).plays(LAST_MOVE)
    estimated = begins_at(family.view, Act.VERDICT)
    family.step(Telling(family.view.cue.number, 1.5 * seconds(family.view), family.now))
    assert begins_at(family.view, Act.VERDICT) == pytest.approx(1.5 * estimated, abs=0.5)


def test_no_sound_is_cut_short_by_its_sentence():
    views = [ENDS["winner-bedtime"], *(ending(2, 4, results=won_by_plum(games)) for games in range(20))]
    for sound in {sentence.sound for view in views for sentence in said(view) if sentence.sound}:
        assert 0 < len(load_sound(sound.name)) / RATE <= sound.seconds, sound
