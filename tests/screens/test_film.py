import math

import pytest
from PIL import Image, ImageSequence

from companion.game import read_record
from companion.screens import draw
from companion.screens.film import MOST_MOVES, SCALE, film
from simulation.scenes import SCENES, after_move, in_language, match_from
from tests.games import TIED
from tools.gallery import frames


def shots(path):
    with Image.open(path) as gif:
        return [(frame.convert("L"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def lit(picture, scale=1):
    enlarged = picture.convert("L").resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)
    return enlarged.point(lambda shade: 255 * (shade > 127)).tobytes()


def test_the_film_shows_every_frame_that_the_display_did(tmp_path):
    lines = ["players apple pear", *TIED.split("; "), "apple holds 1", "pear holds 3"]
    film(match_from(*lines).game, tmp_path / "game.gif", "da")
    filmed = shots(tmp_path / "game.gif")
    views = [SCENES["turn-start"], *(after_move(*lines[:count]) for count in range(2, len(lines) + 1))]
    views = [in_language(view, "da") for view in views]
    assert [lit(picture) for picture, _ in filmed] == [lit(frame, SCALE) for view in views for frame in frames(view)]
    assert lit(filmed[-1][0]) == lit(draw(views[-1], math.inf), SCALE)
    assert [milliseconds for _, milliseconds in filmed[:3]] == [120, 80, 80]
    assert filmed[-1][1] == 4000


def test_a_record_without_moves_is_a_film_too(tmp_path):
    film(read_record("players apple pear"), tmp_path / "game.gif", "en")
    assert shots(tmp_path / "game.gif")[0][0].size == (512, 256)


def test_an_endless_record_is_refused_and_nothing_is_written(tmp_path):
    game = read_record("players apple pear\n" + "fix turn pear\n" * (MOST_MOVES + 1))
    with pytest.raises(ValueError, match="at most 500 moves, and this record has 501"):
        film(game, tmp_path / "game.gif", "en")
    assert not list(tmp_path.iterdir())
