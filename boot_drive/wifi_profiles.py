"""Gives NetworkManager a Wi-Fi. That goes through a file for root alone, since all users can see a command line."""

import re
import uuid
from pathlib import Path
from typing import NamedTuple

from . import commands, files
from .places import Places

PROFILE = """\
[connection]
id=stubborn-donkey-{uuid}
uuid={uuid}
type=wifi
autoconnect={autoconnect}
autoconnect-priority=10
autoconnect-retries=0

[wifi]
ssid={name_as_bytes}
hidden=true
powersave=2
"""
SECURITY = """
[wifi-security]
key-mgmt=wpa-psk
psk={password}
"""
NAME_AND_PASSWORD = re.compile(r"(?ms)^ssid=([\d;]+)$.*^psk=([^\n]+)")
ESCAPES = {"\\": r"\\", " ": r"\s", "\t": r"\t"}
UNESCAPED = {escape: char for char, escape in ESCAPES.items()}
TRIAL = "0b0d6f3c-5d0e-4c55-9a53-7d1c1e7a0001"  # the UUID of a profile that is only being tried


class WifiLogin(NamedTuple):
    """The name of a Wi-Fi, and its password, which is empty for an open one."""

    name: str
    password: str


def save(places: Places, login: WifiLogin) -> None:
    """Keep a Wi-Fi on the memory card, in place of any with the same name."""
    _write(places, login, _uuid(login))
    files.write(places.wifi_is_new, b"")
    places.network_problem.unlink(missing_ok=True)
    load(places)


def is_saved(places: Places, login: WifiLogin) -> bool:
    """Return whether a Wi-Fi with this name is saved."""
    return _path(places, _uuid(login)).exists()


def read_secured(places: Places) -> list[WifiLogin]:
    """Return each saved Wi-Fi that has a password."""
    logins = []
    for path in _paths(places):
        if found := NAME_AND_PASSWORD.search(path.read_text("utf-8", "replace")):
            name = bytes(map(int, re.findall(r"\d+", found[1]))).decode(errors="surrogateescape")
            logins.append(WifiLogin(name, re.sub(r"\\[\\st]", lambda escape: UNESCAPED[escape[0]], found[2])))
    return logins


def load(places: Places) -> None:
    """Make NetworkManager read the saved profiles, and turn on the radio, which is off without Imager's settings."""
    if paths := _paths(places):
        commands.run("nmcli", "connection", "load", *map(str, paths), timeout=10)  # `reload` can take a Pi 35 s
    commands.run("nmcli", "radio", "wifi", "on", timeout=10)


def join(profile_id: str) -> bool:
    """Join the Wi-Fi of a profile, and return whether that worked."""
    return commands.run("nmcli", "--wait", "60", "connection", "up", "uuid", profile_id).ok


def save_if_it_joins(places: Places, login: WifiLogin) -> bool:
    """Try a Wi-Fi, keep it only if it can be joined, and return whether the Pi is now on it."""
    _write(places, login, TRIAL)
    load(places)
    if works := join(TRIAL):
        save(places, login)
    commands.run("nmcli", "connection", "delete", "uuid", TRIAL)
    _path(places, TRIAL).unlink(missing_ok=True)
    return works and join(_uuid(login))


def _write(places: Places, login: WifiLogin, profile_id: str) -> None:
    name_as_bytes = "".join(f"{byte};" for byte in login.name.encode(errors="surrogateescape"))
    text = PROFILE.format(uuid=profile_id, autoconnect=str(profile_id != TRIAL).lower(), name_as_bytes=name_as_bytes)
    if login.password:
        text += SECURITY.format(password=login.password.translate(str.maketrans(ESCAPES)))
    files.write(_path(places, profile_id), text.encode(), mode=0o600)


def _uuid(login: WifiLogin) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, login.name.encode(errors="backslashreplace").decode()))


def _path(places: Places, profile_id: str) -> Path:
    return places.wifi_profiles / f"stubborn-donkey-{profile_id}.nmconnection"


def _paths(places: Places) -> list[Path]:
    return sorted(places.wifi_profiles.glob(_path(places, "*").name))
