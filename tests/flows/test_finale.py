"""The count, the winner, the kind words and the gift, by voice, on the display and on the buzzer."""

import math
from dataclasses import replace
from itertools import accumulate

import pytest

from companion.dialogue.beats import Act, Moment, Priority, Secret
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.dialogue.state.results import Progress
from companion.game import Fruit
from companion.play.praise import Praise, earned_praise
from companion.screens import draw, next_frame, tune
from companion.screens.tunes import notes
from companion.story.gifts import GIFTS
from companion.story.markets import MARKETS
from companion.story.tunes import TUNES
from companion.telling.beats import beats, says
from companion.telling.finale import TIME_FOR_THE_ROWS, UNWRAPPING
from companion.telling.pacing import estimate
from companion.telling.prompts.turns import GOOD_NIGHT, verdict, what_next
from companion.voice.music import load_sound
from companion.words.languages import LANGUAGES
from hardware.speaker import RATE
from simulation.journeys import travellers
from simulation.scenes import EIGHT, ENDS, SURPRISE, after_move, lines_for, match_from, resume, won_by_plum
from tests.told import COUNT, acts, moments, told

LAST_MOVE = "apple play bridge pear"


def ending(apples, pears, *later, **how):
    """The view at the end of a game, with these counts."""
    return after_move(*lines_for("apple pear", (apples, pears - 1), EIGHT), LAST_MOVE, *later, **how)


def tunes(view):
    """The names of the tunes that a speaker plays before a sentence."""
    names = {tune: name for name, tune in TUNES.items()} | {gift.tune: gift.name for gift in GIFTS}
    return [names[beat.sound.tune] for beat in beats(view) if beat.sound and beat.sound.seconds]


def timed(view):
    """Each beat, after the age at which it begins by the estimate."""
    return list(zip(accumulate((estimate(beat, "en") for beat in beats(view)), initial=0), beats(view), strict=False))


def reveals_the_verdict(view):
    (beat,) = (beat for beat in beats(view) if Secret.VERDICT in beat.reveals)
    return beat


def test_all_count_along_until_one_row_goes_on():
    view = ending(2, 4, results=won_by_plum(3))
    assert told(view)[:2] == [COUNT, Instruction(Action.TO_MARKET)]
    assert acts(view) == [
        Act.ARRIVAL,
        Act.TIPPING_OUT,
        *[Act.COUNTING] * 4,
        Act.VERDICT,
        Act.PRAISE,
        Act.PARCEL,
        Act.GIFT,
    ]
    counted = [beat.sentence.count for beat in beats(view) if getattr(beat.picture, "act", None) is Act.COUNTING]
    assert counted == [1, 2, None, 3, 4], "after two, it says that one row goes on"
    winner, kind_word, *unwrapped = told(view)[-4:]
    assert (winner.player, kind_word.player, unwrapped) == ("pear", "apple", [UNWRAPPING[3], GIFTS[3].sentence])


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_ten_finales_is_short_and_has_two_new_sentences(language):
    heard = set()
    for games in range(10):
        said = says(ending(2, 6, results=won_by_plum(games), settings=Settings(language=language, talk="little")))
        assert sum(len(sentence) / 14 + 0.2 for sentence in said) <= 33
        assert len(set(said) - heard) >= 2
        heard |= set(said)


def test_a_tie_is_counted_first_and_the_gift_comes_after_the_cards():
    tied = ending(2, 2)
    *_, last_count, tie = [beat for beat in beats(tied) if beat.priority is Priority.GAME]
    assert (last_count.picture, tie) == (Moment(Act.COUNTING, count=2), reveals_the_verdict(tied))
    decided = ending(2, 2, "apple holds 1", "pear holds 2")
    assert acts(decided) == [Act.HELD, Act.VERDICT, Act.PRAISE, Act.PARCEL, Act.GIFT]
    assert tunes(decided) == ["fanfare", "party-hat"]


def test_a_fix_after_the_end_only_names_the_winner_again():
    view = ending(2, 4, "fix basket apple 5")
    assert (view.game.winners, acts(view)) == (("apple",), [Act.VERDICT])
    assert told(view)[-2:] == [verdict(view.game), what_next(view)]


def test_bedtime_is_calm_and_ends_with_good_night():
    assert tunes(ENDS["winner-bedtime"]) == ["tipping", "soft-fanfare", "duck"]
    assert told(ENDS["winner-bedtime"])[-1] == GOOD_NIGHT


def test_an_empty_basket_is_not_tipped_out():
    view = resume().starts().plays("fix arrive").view
    assert moments(view) == [Moment(Act.ARRIVAL), Moment(Act.COUNTING, count=0)]
    assert (view.screen, reveals_the_verdict(view).picture) == ("tiebreak", None)


def test_a_robot_gets_no_fanfare_and_a_kind_word_of_its_own():
    assert "fanfare" not in tunes(ending(2, 4, robots=["pear"]))
    assert "Well played, robot Pear!" in says(ending(4, 2, robots=["pear"]))


def test_a_child_who_is_away_is_counted_and_thanked():
    view = after_move(*lines_for("apple pear", (3, 0), EIGHT), "fix away pear", LAST_MOVE)
    assert [moment.player for moment in moments(view) if moment.player] == ["pear"]


def test_on_the_virtual_table_nobody_is_kept_waiting_for_the_rows():
    view = replace(ending(2, 4), fittings=Fittings(virtual=True))
    assert Act.TIPPING_OUT in acts(view)
    assert "tipping" not in tunes(view)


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
    age, counting_at = 0, next(age for age, beat in timed(one) if beat.picture == Moment(Act.COUNTING, count=1))
    while age < counting_at - 0.01:
        assert draw(one, age) == draw(other, age)
        age = next_frame(one, age)
    assert draw(one, counting_at + 1.5) != draw(other, counting_at + 1.5)
    ends_at = sum(estimate(beat, "en") for beat in beats(one)) + 1
    assert (next_frame(one, ends_at), draw(one, ends_at)) == (None, draw(one, math.inf))


def test_the_buzzer_and_the_display_keep_time_with_the_words():
    view = ending(2, 4)
    played = tune(view)
    starts = [round(age, 2) for age in accumulate((length for _, length in played), initial=0)]
    sounding = [(age, beat) for age, beat in timed(view) if beat.sound]
    assert {beat.picture.act for _, beat in sounding} >= {Act.COUNTING, Act.VERDICT, Act.GIFT}
    for age, beat in sounding:
        own = notes(beat.sound.tune)
        assert played[starts.index(round(age, 2)) :][: len(own)] == own
        assert beat.sound is TIME_FOR_THE_ROWS or draw(view, age - 0.01) != draw(view, age + 0.01)


def test_no_sound_is_cut_short_by_its_sentence():
    views = [ENDS["winner-bedtime"], *(ending(2, 4, results=won_by_plum(games)) for games in range(20))]
    views += [travellers(older_games=Progress(markets_won=won)).wins().view for won in range(len(MARKETS))]
    views.append(travellers().loses().view)
    for sound in {beat.sound for view in views for beat in beats(view) if beat.sound and beat.sound.seconds}:
        assert 0 < len(load_sound(sound)) / RATE <= sound.seconds, sound
