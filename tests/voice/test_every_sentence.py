"""Whatever is said in play must have a clip."""

import random
from dataclasses import replace

from companion.dialogue.inputs import Health
from companion.dialogue.state import Fittings
from companion.dialogue.view import PARTS
from companion.play.stickers import KINDS
from companion.telling.beats import beats, spoken
from companion.voice.name_requests import clip_texts
from companion.voice.preparing import VoicePreparation
from companion.words.languages import LANGUAGES
from simulation.family import STRANGER, Family, sticker
from simulation.names import FREJA, KNOWN, SOREN, seat
from simulation.scenes import in_language
from tests.sampling import sample_size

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
            for language, heard in self.collected.items():
                translated = in_language(view, language)
                parts = [spoken(translated, replace(beat, is_addressed=True)) for beat in beats(view) if beat.sentence]
                heard |= {clip for part in parts for clip in part.clips} - set(clip_texts(view.memory.children))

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


def test_every_sentence_of_seeded_play_is_among_those_that_are_rendered(tmp_path):
    heard, winners, seeds = {language: set() for language in LANGUAGES}, 0, range(sample_size(20))
    for seed in seeds:
        dice, fittings = random.Random(seed), Fittings(big_screen="http://donkey.local:8080")
        family = Listeners(heard, fittings=fittings, seed=seed, children=KNOWN)
        if seed % 3:
            family.does(SEATINGS[seed % len(SEATINGS)])
        else:
            seat(family, FREJA, SOREN).does("pear start")
        screens = set()
        for _ in range(400):
            family.does_something(dice)
            screens.add(family.view.screen)
        winners += "winner" in screens
    assert winners >= len(seeds) / 7
    for language, clips in heard.items():
        assert clips - set(VoicePreparation(tmp_path, LANGUAGES[language]).sentences) == set()
        assert len(clips) > 300  # play did get about
