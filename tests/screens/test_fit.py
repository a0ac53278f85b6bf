"""Nothing is missing, cut off or lost at an edge."""

import math
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from PIL import ImageChops

from companion.dialogue.screen import Plain
from companion.dialogue.state import Fittings
from companion.dialogue.view import PARTS, Notice, View
from companion.play.stickers import KINDS
from companion.screens import draw, picture
from companion.screens.canvas import HEIGHT, WIDTH
from companion.screens.font import has_glyph, text
from companion.screens.sprites import ART, SPRITE_SHEETS, sheet
from companion.telling.prompts.model import Choice, Hint, Prompt
from companion.words.catalogue import translate
from companion.words.extraction import PACKAGE, messages_in
from companion.words.languages import LANGUAGES
from companion.words.messages import Caption, Message, Sentence
from companion.words.names import CHARACTERS, LONGEST_NAME, Name
from simulation.names import FREJA, KNOWN, SOREN, seat
from simulation.scenes import (
    ENDS,
    FRUITS,
    NOTICES,
    QUESTIONS,
    SCENES,
    TURNS,
    in_language,
    resume,
    view_after,
    with_settings,
)
from tests.sampling import sample

from .wandering import views


def captions():
    marked = [message for message in messages_in(PACKAGE) if isinstance(message, Caption)]
    yield from (translate(caption, language) for caption in marked for language in LANGUAGES)
    yield from (language.name for language in LANGUAGES.values())


def test_every_letter_has_a_glyph():
    assert {letter for letter in "".join(captions()) + "".join(CHARACTERS) if not has_glyph(letter)} == set()


def test_every_caption_fits_on_a_line():
    assert [words for words in captions() if text(words).width > WIDTH] == []


@pytest.mark.parametrize("path", sorted(ART.iterdir()), ids=lambda path: path.name)
def test_every_picture_is_a_rectangle_of_dots(path):
    for name, rows in sheet(path.stem).items():
        assert len(set(map(len, rows))) == 1, name
        assert set("".join(rows)) <= {".", "#"}, name


def questions():
    """The scenes that have options, by name. Of those that differ only in their cursor, there is one."""
    found = {}
    for name, scene in SCENES.items():
        if scene.options and (question := replace(scene, selected=None, cue=None)) not in found.values():
            found[name] = question
    return {name: SCENES[name] for name in found}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_fits_and_looks_like_no_other(misfits, language):
    for name, scene in questions().items():
        scene = in_language(scene, language)
        pictures = [draw(replace(scene, selected=option), math.inf).tobytes() for option in scene.options]
        assert not misfits, name
        assert len(set(pictures)) == len(pictures), name


def test_whatever_the_dialogue_shows_fits(misfits):
    for order, shown in enumerate(sample(views()[::3], one_in=4)):
        draw(in_language(shown, list(LANGUAGES)[order % len(LANGUAGES)]), math.inf)
        assert not misfits, shown


def test_notices_differ_with_their_words_covered():
    sayings = {draw(scene, math.inf).crop((0, 0, WIDTH, 31)).tobytes() for scene in NOTICES.values()}
    assert len(sayings) == len(NOTICES)


def test_a_notice_fits_any_kind_of_sticker(misfits):
    counted = NOTICES["notice-already-counted"]
    for kind in KINDS:
        draw(replace(counted, notice=Notice(counted.notice.reason, kind)), math.inf)
    assert not misfits


def test_drifting_moves_the_picture_and_loses_no_pixel():
    for name, scene in SCENES.items():
        pictures = [draw(replace(scene, drift=drift), math.inf) for drift in range(5)]
        assert pictures[0].getbbox()[2] <= WIDTH, name
        assert pictures[0].getbbox()[3] <= HEIGHT, name
        assert len({each.histogram()[0] for each in pictures}) == 1, name
        assert len({each.tobytes() for each in pictures}) == 4, name


@pytest.mark.parametrize("part", PARTS)
def test_a_fault_shows_on_every_screen(part):
    corners = {
        draw(replace(scene, faults=(part,), drift=0), math.inf).crop((114, 0, 127, 13)).tobytes()
        for scene in SCENES.values()
    }
    assert corners == {draw(SCENES[f"fault-{part}"], math.inf).crop((114, 0, 127, 13)).tobytes()}


def test_a_surprise_hides_the_counts():
    for scene in TURNS["turn-fix-basket"], SCENES["fix"], ENDS["tiebreak"], QUESTIONS["victim"]:
        hidden = with_settings(scene, surprise=True)
        game = replace(scene.game, _counts=tuple(count + 1 for count in scene.game.basket.values()))
        richer = replace(hidden, memory=replace(hidden.memory, match=replace(scene.match, game=game)))
        assert not ImageChops.logical_xor(draw(hidden, math.inf), draw(richer, math.inf)).getbbox(), scene.screen


@pytest.mark.parametrize(
    "host", ["10.0.0.7:80", "192.168.178.123:65535", "stubborn-donkey.local:8080", f"[fd00{':abcd' * 7}]:80"]
)
def test_an_address_fits(misfits, host):
    draw(replace(SCENES["big-screen"], fittings=Fittings(big_screen=f"http://{host}/")), math.inf)
    assert not misfits


def test_no_two_sprites_have_one_name():
    names = Counter(name for each in SPRITE_SHEETS for name in sheet(each))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_guide_and_the_reminder_fit_any_head_start(misfits, players):
    for counts in product((0, 1, 3), repeat=players):
        seating = [*FRUITS[:players], *(f"head-start {fruit} {n}" for fruit, n in zip(FRUITS, counts, strict=False))]
        family = resume().does(" ".join(seating))
        draw(family.view, math.inf)
        draw(view_after(family, "guide !ok !ok"), math.inf)
        draw(view_after(family, "!back !back !back start"), math.inf)
        assert not misfits, counts


def test_a_plain_screen_needs_no_drawing_code(misfits, monkeypatch):
    class Novelty(Plain):
        name = "novelty"

    icons = ("cancel", "sound", "card-joker", "tile-pear", "7")
    choices = {icon: Choice(icon, Message(icon), Sentence("Go back.")) for icon in icons}
    asked = Prompt("settings", Message("Something new"), Sentence("Go back."), Hint(), choices)
    monkeypatch.setattr(picture, "prompt", lambda view: asked)
    stages = [draw(View(Novelty(), icons, option), math.inf).crop((0, 0, WIDTH, 31)) for option in icons]
    assert len({stage.tobytes() for stage in stages}) == len(icons)
    assert all(stage.getbbox()[3] - stage.getbbox()[1] >= 28 for stage in stages)
    assert not misfits


def test_the_list_of_children_shows_any_first_letter(misfits):
    for letter in sorted(filter(str.isalpha, CHARACTERS)):
        children = KNOWN.with_child(replace(FREJA, name=Name(letter)))
        draw(resume(children=children).does("menu children").view, math.inf)
    assert not misfits


@pytest.mark.parametrize("letter", "Æi")
def test_the_widest_and_the_narrowest_name_fit(misfits, letter):
    child = replace(FREJA, name=Name("Æ".ljust(LONGEST_NAME, letter)))
    children = KNOWN.with_child(child)
    for words in "", "rename", "new-card", "remove", "remove !right":
        draw(seat(resume(children=children).does("menu children"), child).does(words).view, math.inf)
    draw(seat(resume(children=children), SOREN, child).view, math.inf)
    draw(seat(resume(children=children), child, child).view, math.inf)
    draw(seat(resume(children=children).does("menu children child-1 new-card"), child).view, math.inf)
    assert not misfits
