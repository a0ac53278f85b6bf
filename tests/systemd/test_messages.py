"""The report, wifi.txt and the display speak the family's language."""

import re
from pathlib import Path

import pytest

from boot_drive import installing, messages, power, progress
from boot_drive.language import Text, family_language
from companion.screens import font
from companion.screens.canvas import WIDTH
from companion.store import spare
from companion.store.records import Record, by_key
from companion.words.languages import LANGUAGES
from tests.store.files import release

INSTALLER = Path(__file__).parents[2] / "systemd/install.sh"
MESSAGES = [*(value for value in vars(messages).values() if isinstance(value, Text)), *messages.INSTALLER_LINES]


@pytest.fixture(autouse=True)
def in_denmark(monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Copenhagen")
    monkeypatch.setenv("LANGUAGE", "en_GB")


def read_report(places):
    return (places.drive / "donkey-report.txt").read_text("utf-8")


def speak(directory, language):
    spare.write(directory, by_key([Record("setting/language", language) if language else Record("setting/lock", "on")]))


def untranslatable_parts(text):
    """The placeholders, file names, numbers and the word that marks a problem."""
    return sorted(re.findall(r"\{\w*\}|\w+\.(?:txt|toml)|donkey-copy|\d+|^PROBLEM: ", text))


def test_every_message_has_each_language_with_the_same_placeholders():
    assert set(Text._fields) == set(LANGUAGES)
    assert not [name for name, value in vars(messages).items() if name.isupper() and isinstance(value, str)]
    for message in MESSAGES:
        assert len(set(message) - {""}) == len(LANGUAGES), message
        for text in message:
            assert untranslatable_parts(text) == untranslatable_parts(message.en), text


def test_every_step_and_warning_of_the_installer_is_translated():
    printed = re.findall(r'(?m)^ +(step|warn) "(.+)"$', INSTALLER.read_text())
    reported = {f"{text}." if kind == "step" else f"PROBLEM: {text}" for kind, text in printed}
    assert reported == {line.en for line in messages.INSTALLER_LINES}


@pytest.mark.parametrize("text", [text for line in progress.LINES for text in line])
def test_the_display_can_show_it(text):
    assert all(map(font.has_glyph, text))
    assert font.text(text).width <= WIDTH


@pytest.mark.parametrize(("stored", "expected"), [("en", "en"), ("de", "de"), ("fr", "da"), (None, "en")])
def test_the_language_that_the_device_speaks_comes_before_the_time_zone(places, stored, expected):
    speak(places.data, stored)
    assert family_language(places) == expected


def test_the_language_is_found_in_an_old_releases_spare(places):
    release("0.1.0", places.data)
    assert family_language(places) == "de"


@pytest.mark.parametrize("damaged", [b"", b"\xff\0", b"[]", b'{"settings": 1}', b'{"settings": {"language": []}}'])
def test_a_damaged_store_leaves_the_time_zone(places, damaged):
    (places.data / spare.NAME).write_bytes(damaged)
    assert family_language(places) == "da"


def test_a_first_installation_is_reported_in_danish_and_the_helpers_part_stays(places, drag, time, tmp_path, capsys):
    steps = "echo '== Installing system packages'; echo '== A {newer} step'"
    drag("{æsel}.zip", f"{steps}; [ -e {tmp_path}/mended ] || {{ echo 'E: No space left'; exit 1; }}")
    time.meanwhile = (tmp_path / "mended").touch
    installing.first_install(places)
    heading, _, *lines = read_report(places).splitlines()
    assert heading == messages.HEADING.da
    assert [re.sub(r"^[\d :-]{16}  ", "", line) for line in lines[:9]] == [
        messages.WAITING.da,
        messages.INSTALLING.da.format(name="{æsel}.zip"),
        "Installerer systempakker.",
        "A {newer} step.",
        messages.FAILED.da,
        "    == Installing system packages",
        "    == A {newer} step",
        "    E: No space left",
        messages.WILL_TRY_AGAIN.da,
    ]
    assert (places.drive / "wifi.txt").read_text("utf-8") == messages.WIFI_FORM.da
    assert messages.INSTALLED.en in capsys.readouterr().err


def test_a_notice_comes_once_in_each_language_that_the_family_chooses(places):
    (places.drive / "donkey.7z").touch()
    for code in "da", "da", "de", "de":
        speak(places.data, code)
        installing.announce(places)
    assert [read_report(places).count(text) for text in messages.NOT_A_ZIP.format(name="donkey.7z")] == [0, 1, 1]


def test_a_mistake_in_the_config_is_told_with_its_line(places):
    (places.drive / "config.toml").write_text("[reader]\ngain = loud\n")
    power.on(places)
    assert re.search('fejl i linje 2 i "config.toml".*\n    .*gain = loud', read_report(places))
