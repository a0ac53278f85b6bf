"""A sentence as each kind of voice needs it, once it may hold a child's name."""

from __future__ import annotations

import re
from dataclasses import replace

from companion.frozen import frozen
from companion.game import Fruit

from .catalogue import placeholder_words, template, translate
from .messages import Sentence
from .names import Name, Names
from .respelling import respell, respell_name
from .vocabulary import A_LETTER, AND, PLAYERS

WHO = re.compile(r"\{(?:player|winners|name)\}")
MARKS = " ,.:!?…"


@frozen
class Speech:
    """One translated sentence, in the forms in which it is shown and said."""

    text: str  # with each name as it is written
    aloud: str  # with each name as it sounds, for a browser's voice that runs on its own device
    nameless: str  # for any other voice of a browser
    clips: tuple[str, ...]  # the texts that the speaker plays one after the other, respelled for its voices

    def followed_by(self, other: Speech) -> Speech:
        """Return this speech and another as one."""
        texts = f"{self.text} {other.text}", f"{self.aloud} {other.aloud}", f"{self.nameless} {other.nameless}"
        return Speech(*texts, self.clips + other.clips)


def speech(sentence: Sentence, language: str, names: Names) -> Speech:
    """Translate a sentence for all voices, with these players called by name."""
    nameless = translate(replace(sentence, name=None, letter=translate(A_LETTER, language)), language)
    players = [fruit for fruit in Fruit if fruit == sentence.player or fruit in (sentence.winners or ())]
    is_named = sentence.name or names.keys() & players
    if not is_named or not WHO.search(sentence.text):
        text = translate(sentence, language)
        return Speech(text, text, nameless, (respell(text, language),))
    who = [respell_name(sentence.name.clip, language)] if sentence.name else _player_clips(players, language, names)
    before, after = (respell(words, language) for words in words_around_the_name(sentence, language))
    sounds = {fruit: Name(name.spoken) for fruit, name in names.items()}
    aloud = translate(replace(sentence, name=sentence.name and Name(sentence.name.spoken)), language, sounds)
    return Speech(translate(sentence, language, names), aloud, nameless, tuple(filter(None, [before, *who, after])))


def words_around_the_name(sentence: Sentence, language: str) -> tuple[str, str]:
    """Return the texts of the clips before and after the name in a sentence. One of them, or both, is empty."""
    words = placeholder_words(sentence, language)
    before, after = (part.format(**words) for part in WHO.split(template(sentence, language), maxsplit=1))
    if after == "?":  # a name's clip never sounds like a question, so the words before it must
        before = before.rstrip(MARKS) + after
    return before.strip(), after.lstrip(MARKS)


def _player_clips(players: list[Fruit], language: str, names: Names) -> list[str]:
    *others, last = (
        respell_name(names[fruit].clip, language)
        if fruit in names
        else respell(f"{translate(PLAYERS[fruit], language)}.", language)
        for fruit in players
    )
    return [*others, translate(AND, language), last] if others else [last]
