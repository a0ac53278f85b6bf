"""The translations keep to words that a five-year-old knows, and to one word for each thing."""

import re

import pytest

from companion.words.sentences import every_sentence
from tools.messages import TRANSLATED, in_the_catalogue

# Each pattern has what to write in its place.
NEVER_WRITTEN = {
    "da": {
        r"\blæser(en|ens)?\b": "'vis mig' to a child, and 'kortlæseren' to a parent",
        r"\bscan": "vis",
        r"\b(et|nyt|ubrugt|kendt|uden|dette|det) mærke\b|\bmærker(ne)?\b": "klistermærke",
        r"\b(trækket|(et|dit|sidste|noget|lave) træk)\b": "'tur' or 'kort', since 'træk' is to draw a card",
        r"\bguf\b": "godbid",
        r"\bsnu\b": "klog",
        r"\bsnyd\b": "a groan that accuses nobody",
        r"\bpå plads\b": "where it goes, since 'på plads' is to put away",
        r"\b(sluk|slukke|tænd|tænde) mig\b": "sluk for mig",
        r"\bhvis (frugt|tur|kort)\b": "'hvem' or 'hvilken', since 'hvis' is heard as 'if'",
    },
    "de": {
        r"(?<!treppen)stufe": "Brückenteil",
        r"\btasten?\b(?!:)|-taste": "Knopf",
        r"\bleser": "'zeig mir' to a child, and 'Kartenleser' to a parent",
        r"\banzeige\b": "Display",
        r"aufkleber": "Sticker",
        r"obstkarte": "Fruchtkarte",
        r"\bablage\b": "'ablegen' or 'die gespielten Karten'",
        r"verscheuch": "verjagen",
    },
}
NEVER_SAID = {
    "da": {
        r"\b(dette|disse)\b": "'det her' or 'de her'",
        r"\b(stillingen|valget|afgør|afslutte|kræver|modtaget|indhentet|tilhører)\b": "an everyday word",
        r"\bnummer én\b|\bnummer en\b": "nummer et",
    },
    "de": {
        r"\b(wessen|reihenfolge|korrigiert|korrektur|berichtigen|spielstand)\b": "an everyday word",
        r"\bmuss (jetzt )?keine\b": "'darf keine', since 'muss keine' leaves it open",
        r"\bführ\b": "'bring', since 'führ' is heard as 'für'",
    },
}


def faults(texts, patterns):
    return [(text, better) for text in texts for pattern, better in patterns.items() if re.search(pattern, text, re.I)]


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_thing_has_one_word_on_the_display_on_the_pages_on_paper_and_in_speech(language):
    assert faults(in_the_catalogue(language).values(), NEVER_WRITTEN[language]) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_form_of_a_sentence_has_a_word_that_is_too_hard_or_misleads(language):
    assert faults(every_sentence(language), NEVER_SAID[language]) == []
