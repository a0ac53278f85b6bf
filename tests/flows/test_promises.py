"""Whoever follows a sentence or a printed step that names a button, word for word, gets what it promises."""

import re
from copy import copy
from random import Random

import pytest

from companion.dialogue.inputs import Health
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.telling.beats import says
from companion.telling.prompts import prompt
from companion.words.catalogue import translate
from companion.words.extraction import PACKAGE, messages_in
from companion.words.messages import Sentence
from simulation.family import STRANGER, Family, sticker
from tests.sampling import sample_size
from tools.kit.button_steps import BUTTON_STEPS, FORGOTTEN_CARD, HOLD_ARROWS, PLAYED_CARD, Promise

from .promises import GAME, NO_PROMISE, PROMISES, TIE, WON, begins_a_game, opens_the_whole_menu, undoes

CAPABILITIES = Fittings(can_power_off=True)
NAMES_A_BUTTON = re.compile(r"\b(tick|arrows?|back button)\b")
NOT_AN_ANSWER = ("cancel", "turn-up", "menu")


def choose_with_the_arrows(family):
    family.presses("right")
    while family.view.selected in NOT_AN_ANSWER and len(family.view.options) > 1:
        family.presses("right")


ACTIONS = {
    "both arrows": lambda family: family.holds_both_arrows(),
    "the arrows": choose_with_the_arrows,
    "an arrow": lambda family: family.presses("right"),
    "blue left arrow": lambda family: family.presses("left"),
    "yellow right arrow": lambda family: family.presses("right"),
    "green tick twice": lambda family: family.presses("ok", "ok"),
    "green tick": lambda family: family.presses("ok"),
    "red back button": lambda family: family.presses("back"),
}


def turn_the_lock_on(family):
    family.state = family.state.adjust("lock", "on")


STEPS = {
    "@lock": turn_the_lock_on,
    "@pause": lambda family: family.waits(3),
    "@restart": lambda family: family.switches_on(family.state.memory_to_store),
    "@dead-reader": lambda family: family.step(Health("reader", False, family.now)),
}


def reach(way):
    if isinstance(way, Family):
        return copy(way)
    family = Family(CAPABILITIES)
    for word in way.split():
        if word in STEPS:
            STEPS[word](family)
        else:
            family.does(word)
    return family


def promises_made(view):
    """Return the sentences with a promise that are said now, or that the hint would say."""
    heard = [*says(view), *(translate(sentence, "en") for sentence in prompt(view).hint.sentences)]
    return PROMISES.keys() & {re.sub(r"\b(Apple|Pear|Orange|Plum)\b", "{player}", text) for text in heard}


def keeps_its_promise(text, family):
    follower, (_, holds) = copy(family), PROMISES[text]
    actions = re.findall("|".join(ACTIONS), text)
    assert actions, "name each button by its colour and its sign"
    for action in actions:
        ACTIONS[action](follower)
    return holds(family.view, follower.view)


def test_every_sentence_that_names_a_button_has_a_promise():
    sentences = {message.text for message in messages_in(PACKAGE) if isinstance(message, Sentence)}
    naming = {text for text in sentences if NAMES_A_BUTTON.search(text)}
    asking = {text for text in naming if not any(words in text for words in NO_PROMISE)}
    assert asking == PROMISES.keys(), "add or remove its line in tests/flows/promises.py"


@pytest.mark.parametrize("text", PROMISES)
def test_a_sentence_keeps_its_promise(text):
    family = reach(PROMISES[text][0])
    assert text in promises_made(family.view)
    assert keeps_its_promise(text, family)


def do_anything(family, random):
    dice = random.random()
    if dice < 0.35:
        family.shows(random.choice(["apple", "pear", "plum", "bridge", "minus", "joker", "tile-pear", "tile-broken"]))
    elif dice < 0.4:
        family.taps(random.choice([STRANGER, sticker("bridge"), sticker("apple")]))
    elif dice < 0.5:
        STEPS[random.choice(["@pause"] * 12 + ["@restart"] * 3 + ["@dead-reader"])](family)
    elif dice < 0.7 and family.view.options and not family.sees("tiebreak"):
        family.chooses(random.choice([each for each in family.view.options if each not in ("settings", "children")]))
    else:
        family.presses(random.choice(["left", "right", "ok", "back", "back"]))


@pytest.mark.parametrize("lock", [False, True])
@pytest.mark.parametrize("seating", [GAME, "apple pear plum orange start", "apple pear robot gentle plum start"])
def test_a_sentence_keeps_its_promise_wherever_it_is_said(seating, lock):
    broken = set()
    for seed in range(sample_size(10)):
        random = Random(seed)
        family = Family(CAPABILITIES, seed, settings=Settings(lock=lock, surprise=seed % 3 == 0)).does(seating)
        if seating == GAME and seed % 2:
            family.builds(*["plum"] * 8)
        for _ in range(60):
            do_anything(family, random)
            view = family.view
            made = promises_made(view)
            broken |= {(text, view.screen, view.selected) for text in made if not keeps_its_promise(text, family)}
    assert not broken


def both_moves_are_made(before, after):
    return [str(entry.move) for entry in after.match.entries[-2:]] == ["apple play apple", "pear play bridge plum"]


PRINTED = {
    Promise.FRUIT_IS_SEATED: ("", lambda before, after: list(after.seats) == ["pear"]),
    Promise.MOVE_IS_UNDONE: (f"{GAME} +apple +bridge plum", undoes),
    Promise.BOTH_MOVES_ARE_MADE: (f"{GAME} +bridge plum", both_moves_are_made),
    Promise.NEW_GAME_BEGINS: (WON, begins_a_game),
    Promise.WHOLE_MENU_OPENS: (GAME, opens_the_whole_menu),
}
AT_THE_MARKET = (Promise.MOVE_IS_UNDONE, Promise.BOTH_MOVES_ARE_MADE)


def places(step, lock):
    """Without the lock, BACK in a tie-break opens the menu instead, since the tick is needed for the count."""
    yield PRINTED[step.promise][0]
    if step.promise in AT_THE_MARKET:
        yield GAME + " +bridge pear" * 8 + " +bridge plum"
        if lock:
            yield TIE


@pytest.mark.parametrize(
    ("step", "lock", "way"),
    [(step, lock, way) for step in BUTTON_STEPS for lock in step.locks for way in places(step, lock)],
)
def test_a_printed_step_keeps_its_promise(step, lock, way):
    family = reach(f"{way} @lock" if lock else way)
    before = family.view
    for action in step.actions:
        if action == HOLD_ARROWS:
            family.holds_both_arrows()
        elif action == PLAYED_CARD:
            family.taps(before.match.last_entry.sticker)
        elif action == FORGOTTEN_CARD:
            family.shows("apple")
        else:
            family.presses(action)
    assert PRINTED[step.promise][1](before, family.view)
