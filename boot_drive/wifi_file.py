"""Takes a Wi-Fi's name and password from `wifi.txt` on the drive.

No message quotes the file, not even the name: a parent may have typed the password in its place.
"""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from companion.files import FileError, read_text

from . import country, fat, messages, notices, wifi_profiles
from .language import Text
from .listing import list_folder, modified_time
from .places import Places
from .punctuation import as_typed
from .report import tell
from .wifi_profiles import WifiLogin

NAME = "wifi.txt"
MAX_KB = 16
# Computers make "Kopi af WiFi (1).txt", "wifi.txt.txt" and "wifi.rtf" of it, and editors leave backups.
FILE_NAMES = re.compile(r"(?i).*(wi[-_ ]?fi|wlan|wpa.supplicant)(.*\.(txt|text|conf|rtf|docx?|odt|pages|bak))?[^.]*")

# The labels, in English, Danish and German, as on the sticker of a router.
NETWORK = r"(?:wi-?fi|wlan|wireless|network|netværks?|netzwerk|wpa\d?)"
PREFIX = rf"(?:{NETWORK}[-_ ]?)*"
NAME_WORDS = "name|navn|ssid"
PASSWORD_WORDS = "password|passwort|kennwort|kode|kodeord|adgangskode"
RARER_PASSWORD_WORDS = "pass|passphrase|pw|pwd|psk|key|code|nøgle|schlüssel"
LABELLED_LINE = re.compile(
    rf"(?i){PREFIX}(?:(?P<password>{PASSWORD_WORDS}|{RARER_PASSWORD_WORDS})|{NAME_WORDS}|{NETWORK})"
    r"(?: ?\(\w+\))? *[:=\t](?P<value>.*)"
)
# Without a colon only the plainest labels count: "WLAN Müller" is a whole name, and "key to my heart" a password.
LINE_WITHOUT_COLON = re.compile(rf"(?i){PREFIX}(?:(?P<password>{PASSWORD_WORDS})|{NAME_WORDS}) +(?:- )?(?P<value>.+)")
UNKNOWN_LABEL = re.compile(r"[\w -]+: ")
PASSWORD_ON_SAME_LINE = re.compile(rf"(?i)\b(?:{PASSWORD_WORDS}|{RARER_PASSWORD_WORDS}) *[:=]")
QUOTED = re.compile("[\"“”„«»](.*)[\"“”«»]|['\u2018\u201a](.*)['\u2018\u2019]")
COUNTRY_LINE = re.compile(r"(?im)^[ \t]*(?:country|land) *[:=\t](.*)")
# wpa_supplicant.conf, from instructions for older systems, has a block for each network.
BLOCK_START = re.compile(r"(?im)^[ \t]*network *= *\{")
BLOCK_LINE = r'(?im)^[ \t]*(?:{}) *= *(".*"|.*\S)'


class WifiFileError(Exception):
    """The file cannot be used. Its `message` says why, with a `{name}` for the file."""

    def __init__(self, message: Text) -> None:
        super().__init__(message.en)
        self.message = message


def take_over(places: Places) -> None:
    """Give the Pi the Wi-Fi of each filled-in file on the drive, empty that file, and leave an empty form."""
    form = messages.WIFI_FORM.for_family(places).replace("\n", "\r\n").encode()
    paths = [path for name, path in list_folder(places.drive).items() if FILE_NAMES.fullmatch(Path(name).name)]
    typed_country = ""
    for path in sorted(paths, key=modified_time):  # the newest password wins
        name = path.relative_to(places.drive)
        try:
            logins, its_country = read(path) if notices.check_size(places, path, MAX_KB) else ([], "")
            typed_country = its_country or typed_country
            for login in logins:
                wifi_profiles.save(places, login)
            if logins:
                tell(places, _empty_file(path, logins, form).format(name=name))
        except WifiFileError as error:
            tell(places, error.message.format(name=name))
        except OSError as error:
            tell(places, messages.WIFI_NOT_TAKEN.format(cause=error))
    with suppress(OSError):  # the form helps, since a Mac saves a new file as rich text, but a parent can do without
        if not (places.drive / NAME).exists():
            fat.append(places.drive / NAME, form)
    country.set_if_missing(places, typed_country)


def read(path: Path) -> tuple[list[WifiLogin], str]:
    """Return the networks and the country that a file names. Raise WifiFileError if it is unusable."""
    try:
        text = unicodedata.normalize("NFC", read_text(path))
    except FileError:
        raise WifiFileError(messages.WIFI_NOT_TEXT) from None
    countries = [_unquote(value.partition("#")[0].strip()) for value in COUNTRY_LINE.findall(text)]
    if blocks := BLOCK_START.split(text)[1:]:
        found = [_find_values_in_block(block) for block in blocks]
    else:
        found = [_find_values(_meaningful_lines(COUNTRY_LINE.sub("", text)))]
    return [_to_login(names, passwords) for names, passwords in found if names or passwords], "".join(countries[:1])


def _to_login(names: list[str], passwords: list[str]) -> WifiLogin:
    if len(names) != 1 or len(passwords) > 1:
        raise WifiFileError(messages.WIFI_UNCLEAR)
    name, password = _unquote(names[0]), as_typed(_unquote("".join(passwords)))
    if not name or (not password and PASSWORD_ON_SAME_LINE.search(name)):
        raise WifiFileError(messages.WIFI_UNCLEAR)
    if len(name.encode()) > 32:
        raise WifiFileError(messages.WIFI_NAME_TOO_LONG)
    if password and not 8 <= len(password.encode()) <= 63 and not re.fullmatch("[0-9a-fA-F]{64}", password):
        raise WifiFileError(messages.WIFI_PASSWORD_LENGTH)
    return WifiLogin(name, password)


def _meaningful_lines(text: str) -> list[str]:
    """Return the lines without empty ones, comments, and a form that was left empty above them."""
    for form in messages.WIFI_FORM:
        text = text.removeprefix(form)
    lines = [line.strip() for line in text.split("\n")]
    return [line for line in lines if line and not line.startswith("# ")]  # a password may begin with "#"


def _find_values_in_block(block: str) -> tuple[list[str], list[str]]:
    return re.findall(BLOCK_LINE.format("ssid"), block), re.findall(BLOCK_LINE.format("psk|sae_password"), block)


def _find_values(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the names and the passwords in a file's lines."""
    names: list[str] = []
    passwords: list[str] = []
    unlabelled: list[str] = []
    next_line_goes_to = unlabelled
    for line in lines:
        if match := LABELLED_LINE.fullmatch(line) or LINE_WITHOUT_COLON.fullmatch(line):
            values = passwords if match["password"] else names
            value = match["value"].strip()
            if value:
                values.append(value)
            next_line_goes_to = unlabelled if value else values
        else:
            next_line_goes_to.append(line)
            next_line_goes_to = unlabelled
    if (names and passwords) or not unlabelled:
        return names, passwords  # any other line is a title or a remark
    if len(lines) != 2 or any(map(UNKNOWN_LABEL.match, unlabelled)):
        raise WifiFileError(messages.WIFI_UNCLEAR)
    # A value without a label must stand in its place: the name first, and the password second.
    if (names or lines[0] in unlabelled) and (passwords or lines[1] in unlabelled):
        return names or [lines[0]], passwords or [lines[1]]
    raise WifiFileError(messages.WIFI_UNCLEAR)


def _unquote(value: str) -> str:
    match = QUOTED.fullmatch(value)
    return (match[1] or match[2] or "") if match else value


def _empty_file(path: Path, logins: list[WifiLogin], form: bytes) -> Text:
    """Overwrite a file with the empty form, and return the message for the report."""
    try:
        fat.overwrite(path, form.ljust(path.stat().st_size))
    except OSError:
        return messages.WIFI_NOT_EMPTIED
    return messages.WIFI_TAKEN if any(login.password for login in logins) else messages.OPEN_WIFI_TAKEN
