"""Moods and badges."""

import pytest

from companion.play.character import Mood
from companion.play.praise import Praise, praise
from companion.screens.sprites import sprite
from companion.screens.winner import BADGES
from simulation.scenes import ENDS, MOODS, with_settings
from tools.gallery import frames

from .test_orders import shows


@pytest.mark.parametrize("mood", [Mood.GROANING, Mood.CHEERING, Mood.SULKING])
def test_a_mood_comes_after_the_result_and_is_gone_at_rest(monkeypatch, mood):
    view = MOODS[f"mood-{mood}"]
    assert view.mood is mood
    moody = [picture.tobytes() for picture in frames(view)]
    monkeypatch.setattr(type(view), "mood", None)
    plain = [picture.tobytes() for picture in frames(view)]
    assert (moody[0], moody[-1], len(moody)) == (plain[0], plain[-1], len(plain))
    assert moody != plain


def test_the_donkey_dozes_during_a_long_wait():
    assert shows(MOODS["mood-dozing"], "snore")


@pytest.mark.parametrize("name", ["mood-groaning", "mood-cheering"])
def test_no_mood_gives_a_surprise_away(monkeypatch, name):
    view = with_settings(MOODS[name], surprise=True)
    drawn = [picture.tobytes() for picture in frames(view)]
    monkeypatch.setattr(type(view), "mood", None)
    assert drawn == [picture.tobytes() for picture in frames(view)]


def test_each_praise_has_a_badge_of_its_own_and_each_who_did_not_win_gets_one():
    assert len({sprite(BADGES[kind]).tobytes() for kind in Praise}) == len(Praise)
    assert max(sprite(name).height for name in BADGES.values()) <= 9
    for name in "winner", "winner-of-four", "winner-shared":
        assert all(shows(ENDS[name], BADGES[kind]) for kind in praise(ENDS[name].match).values())
