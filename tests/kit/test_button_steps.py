"""The words and the pictures of each printed step name the same buttons as its data."""

import re
from xml.etree import ElementTree

import pytest

from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES
from companion.words.messages import Printed
from tests.kit.sheets import BUTTONS, buttons_drawn
from tools.kit import texts
from tools.kit.booklets import booklets
from tools.kit.button_steps import BUTTON_STEPS, HOLD_ARROWS
from tools.kit.step_pictures import draw_actions

each_step = pytest.mark.parametrize("step", BUTTON_STEPS, ids=lambda step: "-".join(step.actions))


def buttons_pressed(step):
    held = {HOLD_ARROWS: ["left", "right"]}
    return [button for action in step.actions for button in held.get(action, [action]) if button in BUTTONS]


def buttons_named(words, language):
    """Return the buttons that the words name with colour and sign. German may add an "n" to the colour."""
    found = []
    for button, name in texts.BUTTON_NAMES.items():
        _, colour, sign = translate(name, language).split(" ", 2)
        found += [(match.start(), button) for match in re.finditer(f"{colour}n? {sign}", translate(words, language))]
    return [button for _, button in sorted(found)]


@each_step
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_name_the_buttons_in_order(step, language):
    assert buttons_named(step.words, language) == buttons_pressed(step)


@each_step
def test_the_pages_draw_the_buttons_in_order(step):
    (booklet,) = (booklet for booklet in booklets("en") if booklet.name == "how-to-play")
    assert buttons_drawn(ElementTree.fromstring(f"<g>{draw_actions(step, 10)}</g>")) == buttons_pressed(step)
    groups = (group for page in booklet.pages for group in ElementTree.fromstring(page).findall("g"))
    drawn = [button for group in groups for button in buttons_drawn(group)]
    assert " ".join(buttons_pressed(step)) in " ".join(drawn)


def test_every_text_that_names_a_button_is_a_step():
    printed = [text for text in vars(texts).values() if isinstance(text, Printed)]
    naming = {text for text in printed if re.search(r"\b(tick|arrows?|back button)\b", translate(text, "en"))}
    assert naming == {step.words for step in BUTTON_STEPS}
