"""Whatever is said in play must have a clip."""

import random

import pytest

from companion.dialogue.inputs import Health
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.dialogue.view import PARTS
from companion.play.stickers import KINDS
from companion.speech.events import said
from companion.voice.name_requests import clip_texts
from companion.voice.preparing import VoicePreparation
from companion.words.languages import LANGUAGES
from simulation.family import STRANGER, Family, sticker
from simulation.names import FREJA, KNOWN, SOREN, seat

SEATINGS = ["", "apple pear start", "plum robot clever pear start", "plum orange pear apple start", "pear plum guide"]


class Listeners(Family):
    def __init__(self, heard, **arguments):
        self.collected = heard
        super().__init__(**arguments)

    def step(self, happened):
        cue = self.state.cue
        super().step(happened)
        if self.state.cue != cue:
            view = self.view
            parts = [part for each in said(view) for part in (each.speech, each.addressee) if part]
            clips = {clip for part in parts for clip in part.clips} - set(clip_texts(view.memory.children))
            self.collected |= {(view.settings.language, clip) for clip in clips}

    def does_something(self, dice):
        view, luck = self.view, dice.random()
        if luck < 0.5 and view.screen in ("turn", "tiebreak", "setup", "swap-hand"):
            self.taps(sticker(dice.choice([*KINDS, "bridge", "bridge", "bridge"]), dice.randrange(40)))
        elif luck < 0.7 and view.options:
            self.presses(*["right"] * dice.randrange(len(view.options)), "ok")
        elif luck < 0.8:
            self.presses(dice.choice(["left", "right", "ok", "back"]))
        elif luck < 0.9:
            self.waits(dice.choice([5, 30, 90]))
        elif luck < 0.97:
            self.taps(*dice.sample([STRANGER, "08A1B2C3", *map(sticker, KINDS)], dice.choice([1, 1, 2])))
        elif luck < 0.99:
            self.step(Health(dice.choice(PARTS), dice.random() < 0.6, self.now))
        else:
            self.switches_on(self.state.memory)


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    return {(code, text) for code in LANGUAGES for text in VoicePreparation(state, LANGUAGES[code]).sentences}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_of_seeded_play_is_among_those_that_are_rendered(language, rendered):
    heard, winners = set(), 0
    for seed in range(20):
        dice, fittings = random.Random(f"{language} {seed}"), Fittings(big_screen="http://donkey.local:8080")
        settings = Settings(language=language)
        family = Listeners(heard, fittings=fittings, seed=seed, settings=settings, children=KNOWN)
        if seed % 3:
            family.does(SEATINGS[seed % len(SEATINGS)])
        else:
            seat(family, FREJA, SOREN).does("pear start")
        screens = set()
        for _ in range(400):
            family.does_something(dice)
            screens.add(family.view.screen)
        winners += "winner" in screens
    assert heard - rendered == set()
    assert winners >= 3
    assert sum(code == language for code, _ in heard) > 300  # play did get about
