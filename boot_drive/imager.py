"""Takes over the Wi-Fi from the files that Raspberry Pi Imager leaves on the drive, and erases their secrets."""

import re

from . import fat, files, messages, notices, wifi_profiles
from .places import Places
from .report import tell
from .wifi_profiles import WifiLogin

NETWORK_FILE, USER_FILE = "network-config", "user-data"
MAX_KB = 64
NETWORK = re.compile(rb'(?m)^ +access-points:\s+"(.+)":\s*$')
PASSWORD = re.compile(rb'(?m)^ +password: "(.+)"\s*$')
# The Wi-Fi's hash, the user's hash, and the key of Raspberry Pi Connect.
SECRET = re.compile(rb'(?m)(^ +passw(?:or)?d: "?|rp[uo]ak_)([^"\'\r\n]+)')


def take_network(places: Places) -> None:
    """Save Imager's Wi-Fi, whose own profile has a garbled name and can be lost in a power cut."""
    text = _read(places, NETWORK_FILE)
    if network := NETWORK.search(text):
        # Imager escapes each byte of the name, and YAML would take each for a character.
        name = network[1].decode("unicode_escape").encode("latin-1").decode(errors="surrogateescape")
        password = PASSWORD.search(text)
        login = WifiLogin(name, password[1].decode() if password else "")
        if not wifi_profiles.is_saved(places, login):  # a wifi.txt may have corrected it
            wifi_profiles.save(places, login)


def erase_secrets(places: Places) -> None:
    """Turn cloud-init off, and overwrite the secrets in its files. Until the first installation ends it needs them."""
    for name in NETWORK_FILE, USER_FILE:
        old = _read(places, name)
        new = SECRET.sub(lambda found: found[1] + b"x" * len(found[2]), old)
        if new != old:
            if name == NETWORK_FILE:
                take_network(places)
            files.write(places.cloud_init_off, b"")
            fat.overwrite(places.drive / name, new)
            tell(places, messages.SECRETS_ERASED.format(name=name))


def _read(places: Places, name: str) -> bytes:
    path = places.drive / name
    return path.read_bytes() if path.is_file() and notices.check_size(places, path, MAX_KB) else b""
