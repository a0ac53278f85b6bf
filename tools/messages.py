"""Brings each language's catalogue in line with the marked texts of the source, and lists what is untranslated."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from companion.words.catalogue import LOCALE, context
from companion.words.extraction import PACKAGE, messages_in
from companion.words.languages import LANGUAGES, SOURCE

TRANSLATED = [code for code in LANGUAGES if code != SOURCE]
HEADER = """\
# {name}. A "caption" has one line of the display, a "sentence" is spoken to a child of five, a "word" fills a
# sentence's placeholder, a "label" is read on a web page, and "printed" is on paper. `make messages` orders this file.
msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def in_the_source() -> list[tuple[str, str]]:
    """Return the context and the English text of each message in the source, sorted and without repeats."""
    messages = [*messages_in(PACKAGE), *messages_in(Path(__file__).parent)]
    return sorted({(context(type(message)), message.text) for message in messages})


def in_the_catalogue(code: str) -> dict[tuple[str, str], str]:
    """Return the translations in a language's `.po` file, by context and English text."""
    with (LOCALE / f"{code}.po").open("rb") as file:
        return {(str(entry.context), str(entry.id)): str(entry.string) for entry in read_po(file) if entry.id}


def write(code: str, translations: dict[tuple[str, str], str]) -> None:
    """Write a language's `.po` file with these translations."""
    catalogue, entries = Catalog(), BytesIO()
    for (kind, text), translation in translations.items():
        catalogue.add(text, translation, context=kind).flags.clear()
    write_po(entries, catalogue, width=0, omit_header=True)
    header = HEADER.format(name=LANGUAGES[code].english_name, code=code)
    (LOCALE / f"{code}.po").write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")


def main() -> None:
    """Update each `.po` file from the source, and print the texts that it still lacks."""
    for code in TRANSLATED:
        known = in_the_catalogue(code) if (LOCALE / f"{code}.po").exists() else {}
        translations = {key: known.get(key, "") for key in in_the_source()}
        write(code, translations)
        for kind, text in (key for key, translation in translations.items() if not translation):
            print(f"{code}.po lacks the {kind} {text!r}")


if __name__ == "__main__":
    main()
