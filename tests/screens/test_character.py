"""The donkey's moods, and its gift."""

import pytest

from companion.play.character import Mood
from companion.story.gifts import GIFTS
from simulation.beat_scenes import at_each_beat
from simulation.scenes import MOODS, TWO, resume, with_settings, won_by_plum
from tools.gallery import frames

from .looking import shows, still


@pytest.mark.parametrize("mood", [Mood.GROANING, Mood.CHEERING, Mood.SULKING])
def test_a_mood_comes_after_the_result_and_is_gone_at_rest(monkeypatch, mood):
    view = MOODS[f"mood-{mood}"]
    assert view.mood is mood
    view = at_each_beat(view)[-1]
    moody = [picture.tobytes() for picture in frames(view)]
    monkeypatch.setattr(type(view), "mood", None)
    plain = [picture.tobytes() for picture in frames(view)]
    assert (moody[0], moody[-1], len(moody)) == (plain[0], plain[-1], len(plain))
    assert moody != plain


def test_the_donkey_dozes_during_a_long_wait():
    assert shows(MOODS["mood-dozing"], "donkey-doze")


@pytest.mark.parametrize("name", ["mood-groaning", "mood-cheering"])
def test_no_mood_gives_a_surprise_away(monkeypatch, name):
    view = at_each_beat(with_settings(MOODS[name], surprise=True))[-1]
    drawn = [picture.tobytes() for picture in frames(view)]
    monkeypatch.setattr(type(view), "mood", None)
    assert drawn == [picture.tobytes() for picture in frames(view)]


def test_the_donkey_wears_each_gift_on_the_bridge():
    won = won_by_plum(len(GIFTS))
    dressed = [resume(*TWO, results=won).does(f"!ok album {gift.name} !back").view for gift in GIFTS]
    assert all(view.shows_turn for view in dressed)
    assert len({still(view).tobytes() for view in (*dressed, resume(*TWO).view)}) == len(GIFTS) + 1
