import re

import pytest

from companion.words.catalogue import LOCALE, context, template, translate
from companion.words.extraction import KINDS, PACKAGE, messages_in
from companion.words.languages import LANGUAGES
from companion.words.messages import Sentence
from companion.words.names import Name
from companion.words.sentences import every_sentence, placeholders
from companion.words.speech import WHO, speech
from companion.words.system_language import system_language
from tools.messages import TRANSLATED, in_the_catalogue, in_the_source


def test_each_language_has_one_catalogue():
    assert sorted(path.stem for path in LOCALE.glob("*.po")) == sorted(TRANSLATED)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_the_messages_of_the_source_under_their_contexts_and_no_others(language):
    assert sorted(in_the_catalogue(language)) == in_the_source(), "run `make messages`"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_and_compiled(language):
    kinds = {context(kind): kind for kind in KINDS.values()}
    for (kind, text), translation in in_the_catalogue(language).items():
        assert translation, text
        assert placeholders(translation) == placeholders(text), text
        if not placeholders(text):
            assert translate(kinds[kind](text), language) == translation


def test_a_text_that_is_put_together_cannot_be_marked(tmp_path):
    (tmp_path / "screen.py").write_text('Sentence("Hello " + name)')
    with pytest.raises(ValueError, match=r"screen\.py, line 1"):
        list(messages_in(tmp_path))


def test_placeholders_are_filled_in_the_sentences_language():
    together = Sentence("{winners} win together!", winners=frozenset(["plum", "apple", "pear"]))
    assert translate(together, "de") == "Apfel, Birne und Pflaume gewinnen gemeinsam!"
    assert translate(Sentence("Put {fruit} in the basket.", fruit="apple"), "da") == "Læg et æble i kurven."
    assert translate(together, "da") in every_sentence("da")


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "da_DK.UTF-8"}, "da"),
        ({"LANG": "da_DK.UTF-8", "LC_ALL": "de_AT"}, "de"),
        ({"LANG": "sv_SE.UTF-8", "LANGUAGE": "sv:da:en"}, "da"),
        ({"LANG": "Danish_Denmark.1252"}, "da"),
        ({"LANG": "fr_FR"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_it_starts_in_the_systems_language(monkeypatch, environment, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_stands_once_at_the_start_or_at_the_end_and_never_in_the_genitive(language):
    texts = [WHO.sub("@", template(message, language)) for message in messages_in(PACKAGE) if WHO.search(message.text)]
    assert len(texts) > 40
    assert [text for text in texts if not re.fullmatch("@[ ,.:!?…][^@]*|[^@]* @[.!?]", text)] == []


@pytest.mark.parametrize(
    ("sentence", "clips"),
    [
        (Sentence("Your turn, {player}.", player="plum"), ("Your turn,", "Sern.")),
        (Sentence("Your turn, {player}.", player="pear"), ("Your turn, Pear.",)),
        (Sentence("Swap it, {player}?", player="plum"), ("Swap it?", "Sern.")),
        (Sentence("{player} holds {count} cards.", player="plum", count=3), ("Sern.", "holds three cards.")),
        (Sentence("{player}:", player="plum"), ("Sern.",)),
        (Sentence("Hello, {name}!", name=Name("Bo")), ("Hello,", "Bo.")),
        (
            Sentence("{winners} win together!", winners=frozenset(["pear", "plum"])),
            ("Pear.", "and", "Sern.", "win together!"),
        ),
    ],
)
def test_a_name_is_a_clip_of_its_own_and_the_other_clips_are_rendered_beforehand(sentence, clips):
    said = speech(sentence, "en", {"plum": Name("Søren", by_sound="Sern")})
    assert said.clips == clips
    assert set(clips) - {"Sern.", "Bo."} <= set(every_sentence("en"))
    assert not re.search("Søren|Sern|Bo", said.nameless)
