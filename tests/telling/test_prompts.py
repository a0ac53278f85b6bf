"""Whatever the dialogue shows has its words and its icons."""

import re

import pytest

from companion.dialogue.view import PARTS, Reason
from companion.screens.options import icon
from companion.telling.beats import beats, spoken
from companion.telling.prompts import prompt
from companion.telling.prompts.notices import FAULTS, remark
from companion.voice.name_requests import clip_texts
from companion.web import pages
from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from companion.words.names import LETTERS
from companion.words.sentences import every_clip
from simulation.scenes import NOTICES, SCENES, in_language
from tests.sampling import sample
from tests.screens.wandering import views


def test_each_option_has_a_choice_with_an_icon_on_the_display_and_on_the_pages():
    art = set(re.findall('<symbol id="(.*?)"', pages.art()))
    for view in [*SCENES.values(), *views()]:
        asked = prompt(view)
        assert tuple(asked.choices) == view.options
        assert asked.icon in art or view.screen == "guide", "only there do the pages draw their own"
        for choice in asked.choices.values():
            assert icon(choice.icon).getbbox()
            assert choice.icon in art or choice.icon.isdigit() or choice.icon in LETTERS


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_options_of_a_screen_sound_alike(language):
    for name, view in SCENES.items():
        sentences = [translate(choice.sentence, language) for choice in prompt(view).choices.values()]
        assert len(set(sentences)) == len(sentences), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cue_is_told_in_sentences_that_can_be_recorded(language):
    recorded = set(every_clip(language))
    for view in [*SCENES.values(), *sample(views()[::2], one_in=4)]:
        view = in_language(view, language)
        clips = {clip for beat in beats(view) if beat.sentence for clip in spoken(view, beat).clips}
        assert bool(clips) == bool(view.cue)
        typed = {f'"{view.notice.letters}".'} if view.notice else set()  # only a browser's voice says these
        assert clips - recorded - typed <= set(clip_texts(view.memory.children)[language])


def test_each_notice_and_fault_has_words_of_its_own():
    remarks = {remark(view, view.notice).sentences for view in NOTICES.values()}
    assert len(remarks) >= len(Reason)
    assert set(FAULTS) == set(PARTS)
