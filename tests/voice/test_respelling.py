"""The voices are given spellings that espeak-ng turns into the right phonemes. Piper uses the same rules."""

# ruff: noqa: RUF001

import re
import subprocess

import pytest

from companion.game import Fruit
from companion.voice.clips import Clips
from companion.voice.preparing import VoicePreparation
from companion.words.languages import LANGUAGES
from companion.words.messages import Sentence
from companion.words.names import CHARACTERS, Name
from companion.words.respelling import RESPELLINGS, respell, respell_name
from companion.words.sentences import every_sentence
from companion.words.speech import speech

from .conftest import needs, tone

ORANGES_TURN = Sentence("Your turn, {player}.", player=Fruit.ORANGE)


def phonemes(text, language):
    command = ["espeak-ng", "-q", "--ipa", "-b", "1", "-v", LANGUAGES[language].espeak_voice, "--stdin"]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout.strip()


@needs("espeak-ng")
@pytest.mark.parametrize(
    ("language", "text", "right"),
    [
        ("da", "Nu er der seks!", "sˈεks"),
        ("da", "Nu er der otte!", "ˈɒɒdə"),
        ("da", "Et brokort.", "okɒɒt"),
        ("da", "Tryk på den blå venstrepil.", "ʋˈεnstʁ"),
        ("da", "Lær mig klistermærkerne.", "sdʔʌm"),
        ("da", "Det er ikke en ost!", "ˈɒst"),
        ("da", "Sig atju!", "tʃˈʔu"),
        ("de", "Orange:", "ˈaŋʃə"),
        ("de", "Jetzt habe ich zwei Orangen!", "ˈaŋʃən"),
        ("de", "Eine Orangenkarte.", "ˈaŋʃənkˈa"),
        ("de", "Dreh das kaputte Brückenteil um.", "pˈʊtə"),
        ("de", "Der Kartenleser.", "lˌeːz"),
        ("de", "Du bist dran.", "ˈan"),
        ("de", "Stellt den Esel vor die Brücke.", "fˈoː"),
        ("de", "Die vergessene Karte.", "ɡˈɛsənə"),
        ("en", "Ah, ah, atishoo!", "tˈɪʃuː"),
        ("en", "Mmm, cardboard!", "jˈʌm"),
        ("en", "Use plainer letters.", "jˈuːz"),
    ],
)
def test_a_word_that_came_out_wrong_has_the_right_phonemes(language, text, right):
    assert right in phonemes(respell(text, language), language)


@needs("espeak-ng")
@pytest.mark.parametrize("language", RESPELLINGS)
def test_each_respelling_is_of_a_word_that_is_said_and_changes_its_sound(language):
    sentences = every_sentence(language)
    for key in RESPELLINGS[language]:
        word = re.compile(rf"\b{key}\b".replace("*", r"\w*"), re.IGNORECASE)
        text = next(filter(word.search, sentences), None)
        assert text, f"no sentence has {key!r}"
        alone = word.search(text)[0]
        assert phonemes(respell(alone, language), language) != phonemes(alone, language), key


@needs("espeak-ng")
@pytest.mark.parametrize(("language", "count"), [("da", "ˈʔet"), ("de", "ˈaɪns"), ("en", "wˈɒn")])
def test_a_count_of_one_and_a_players_name_come_out_as_words(language, count):
    (one,) = speech(Sentence("{count}.", count=1), language, {}).clips
    assert phonemes(one, language) == count
    for fruit in Fruit:
        (call,) = speech(Sentence("{player}:", player=fruit), language, {}).clips
        assert phonemes(call, language) == phonemes(call.removesuffix(":"), language)


def test_only_whole_words_and_marked_beginnings_are_respelled_and_a_capital_stays():
    assert respell("Vor dem Vorsprung, bevor es kaputte gibt.", "de") == "Fohr dem Vorsprung, bevor es ka-putte gibt."


def test_only_the_speaker_gets_the_respelling():
    said = speech(ORANGES_TURN, "de", {})
    assert said.text == said.aloud == said.nameless == "Orange ist dran."
    assert said.clips == ("O-rangsche ist drann.",)


@pytest.mark.parametrize(
    ("name", "english", "danish", "german"),
    [
        ("Inés", "Ines", "Inés", "Inés"),
        ("Søren-Åge", "Soren-Oge", "Søren-Åge", "Sören-Oge"),
        ("Łucja O'Niño", "Lucja O'Ninyo", "Lucja O'Ninyo", "Lucja O'Ninyo"),
        ("İpek Šimon", "Ipek Shimon", "Ipek Shimon", "Ipek Shimon"),
    ],
)
def test_a_name_keeps_only_the_accents_of_the_language(name, english, danish, german):
    clips = [speech(ORANGES_TURN, code, {Fruit.ORANGE: Name(name)}).clips for code in ("en", "da", "de")]
    assert all(f"{right}." in each for right, each in zip((english, danish, german), clips, strict=True))


@needs("espeak-ng")
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_accent_is_spelled_out_or_dropped_with_its_letter_or_changes_the_language(language):
    letters = sorted(letter for letter in CHARACTERS if not letter.isascii() and letter.islower())
    names = [respell_name(f"{form}.".format(letter), language) for letter in letters for form in ("In{}s", "Ma{}ka")]
    for name, said in zip(names, phonemes("\n".join(names), language).splitlines(), strict=True):
        assert len(name) >= len("Ines.")
        assert len(re.sub("[ˈˌːʔ?]", "", said)) <= len(name) + 2, (name, said)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("letters", ["Q", '"Ж"'])
def test_a_voice_that_may_be_online_is_told_no_letter(language, letters):
    said = speech(Sentence("{letter}.", letter=letters), language, {})
    assert said.text == said.aloud == f"{letters}."
    assert said.nameless == {"en": "A letter.", "da": "Et bogstav.", "de": "Ein Buchstabe."}[language]


@pytest.mark.parametrize("language", ["da", "de"])
def test_no_digit_stands_for_a_one_that_needs_an_ending(language):
    assert not [text for text in every_sentence(language) if re.search(r"\b1 (von|af) ", text)]


def test_a_childs_name_is_not_taken_for_a_word_to_respell():
    assert speech(ORANGES_TURN, "de", {Fruit.ORANGE: Name("Blume")}).clips == ("Blume.", "ist drann.")


def test_a_changed_respelling_needs_new_clips_for_its_sentences_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    for text in VoicePreparation(tmp_path, LANGUAGES["en"]).sentences:
        Clips(tmp_path, "en").write(text, tone(0.001))
    monkeypatch.setitem(RESPELLINGS["en"], "mmm", "num")
    assert VoicePreparation(tmp_path, LANGUAGES["en"]).find_missing() == ["Num, cardboard! One more!"]
