"""The Danish and German pages are held to the English ones, and all of them to what the device says."""

import re
import zlib
from collections import Counter
from pathlib import Path

import pytest

from boot_drive import messages
from boot_drive.language import Text
from companion.words.languages import LANGUAGES, SOURCE
from tools import guide_pictures
from tools.messages import in_the_catalogue

DOCS = Path(__file__).parents[1] / "docs"
ENGLISH_PAGES = [DOCS / "build.md", DOCS / "family/symptoms.md", DOCS / "family/players.md"]
OTHER_LANGUAGES = [code for code in LANGUAGES if code != SOURCE]
PAIRS = [(page, code) for page in ENGLISH_PAGES for code in OTHER_LANGUAGES]
each_translation = pytest.mark.parametrize(("page", "code"), PAIRS, ids=[f"{code}/{page.name}" for page, code in PAIRS])

# The pages put what the device shows or reports in bold quotes, as in **"Switch off"**.
QUOTED = re.compile(r'\*\*["„](.+?)["“]\*\*')
LINK = re.compile(r"\]\(([^)#]*)[^)]*\)")
# File names, numbers, the names of pins and parts such as SDA and NTAG213, and the buttons' signs.
FACT = re.compile(r"`[^`]+`|\b(?:[A-Z][A-Z\d]+|bootfs)\b|\d+(?:[.,]\d+)*|[◀▶✓↩⏭]")


def translation_of(page, code):
    return DOCS / code / page.name


def passages(page):
    """The page's headings, paragraphs, list items and table cells."""
    text = re.sub("<!--.*-->", "", page.read_text("utf-8"))
    pieces = re.split(r"\||\n\n|\n(?:-|\d\.) ", text)
    return [" ".join(piece.split()) for piece in pieces if piece.strip()]


def paired_passages(page, code):
    return zip(passages(page), passages(translation_of(page, code)), strict=True)


def facts(passage):
    return Counter(fact.replace(",", ".") for fact in FACT.findall(LINK.sub("]", passage)))


def linked_files(page, passage):
    return [(page.parent / (file or page.name)).resolve() for file in LINK.findall(passage) if "://" not in file]


def in_language(file, code):
    """The page, picture or sheet in a language, if there is one."""
    if file in ENGLISH_PAGES:
        return translation_of(file, code)
    translated = file.with_name(f"{file.name.partition('.')[0]}.{code}{file.suffix}")
    return translated if translated.exists() else file


@each_translation
def test_a_translation_follows_each_change_of_its_english_page(page, code):
    checksum = zlib.crc32(" ".join(page.read_text("utf-8").split()).encode())
    last_line = f"<!-- Translated from docs/{page.relative_to(DOCS).as_posix()}, checksum {checksum:08x} -->"
    found = translation_of(page, code).read_text("utf-8").splitlines()[-1]
    assert found == last_line, f"Translate what has changed, and then end docs/{code}/{page.name} with: {last_line}"


@each_translation
def test_each_passage_has_the_same_parts_pins_numbers_and_file_names(page, code):
    for english, translated in paired_passages(page, code):
        assert not facts(english) - facts(translated), translated


@each_translation
def test_each_link_leads_to_the_page_picture_or_sheet_in_that_language(page, code):
    _title, _other_languages, *pairs = paired_passages(page, code)
    for english, translated in pairs:
        expected = [in_language(file, code) for file in linked_files(page, english)]
        assert linked_files(translation_of(page, code), translated) == expected, translated


@each_translation
def test_quoted_words_are_those_that_the_device_shows_or_reports(page, code):
    catalogue = in_the_catalogue(code)
    reported = [message for message in vars(messages).values() if isinstance(message, Text)]
    for english, translated in paired_passages(page, code):
        for words, translation in zip(QUOTED.findall(english), QUOTED.findall(translated), strict=True):
            if ("caption", words) in catalogue:
                assert translation == catalogue["caption", words]
            else:
                assert any(words in each.en and translation in getattr(each, code) for each in reported), words


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_the_buttons_have_the_names_that_are_on_the_printed_sheets(code):
    catalogue, pairs = in_the_catalogue(code), paired_passages(DOCS / "build.md", code)
    names = {english: translated for english, translated in pairs if re.match("the (red|blue|yellow|green) ", english)}
    assert len(names) == 4
    assert names == {english: catalogue["printed", english] for english in names}


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
@pytest.mark.parametrize("name", guide_pictures.WIRING_PICTURES)
def test_the_wiring_pictures_are_up_to_date_and_fully_translated(name, code):
    translated = (DOCS / f"images/{name}.{code}.svg").read_text("utf-8")
    assert translated == guide_pictures.translated_wiring(name, code), "run `make gallery`"
    english = " ".join(re.findall(r">([^<]+)</text>", (DOCS / f"images/{name}.svg").read_text("utf-8")))
    for phrase in sorted(guide_pictures.WIRING_WORDS, key=len, reverse=True):
        english = english.replace(phrase, "")
    assert not re.findall("[a-z]+", english)
