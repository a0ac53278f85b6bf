"""Joins the Wi-Fi through NetworkManager, and tries the known remedies when that fails."""

import os
import platform
import time
import uuid
from typing import NamedTuple

from companion.files import replacing, sync

from . import commands, files, messages, notices
from .notices import Problem
from .places import Places

DEVICE = "wlan0"
JOIN_WAIT_S = 60
RETRY_PAUSE_S = 300
DRIVER_START_S = 15

# Some Pis try WPA3 on a router that offers both WPA2 and WPA3, and fail. This turns WPA3 off in the driver.
WPA2_ONLY = b"options brcmfmac feature_disable=0x2282000\n"
WPA2_ONLY_KERNEL = "6.18."  # the bits mean other things in other kernels
DRIVER_MODULES = ("brcmfmac_wcc", "brcmfmac_cyw", "brcmfmac_bca", "brcmfmac")  # in the order of unloading

PROFILE = """\
[connection]
id=stubborn-donkey-{uuid}
uuid={uuid}
type=wifi
autoconnect-priority=10
autoconnect-retries=0

[wifi]
ssid={name_as_bytes}
hidden=true
"""
PROFILE_SECURITY = """
[wifi-security]
key-mgmt=wpa-psk
psk={password}
"""
PROFILE_ESCAPES = str.maketrans({"\\": r"\\", " ": r"\s", "\t": r"\t"})


class KnownNetwork(NamedTuple):
    """A Wi-Fi that NetworkManager has a profile for."""

    uuid: str
    security: str | None  # such as "WPA2 WPA3"; None while it is out of range


def save_network(places: Places, name: str, password: str) -> None:
    """Give NetworkManager a Wi-Fi. It goes through a file for root alone, since all users can see a command line."""
    profile_id = uuid.uuid5(uuid.NAMESPACE_OID, name)  # so a corrected password replaces the wrong one
    text = PROFILE.format(uuid=profile_id, name_as_bytes="".join(f"{byte};" for byte in name.encode()))
    if password:
        text += PROFILE_SECURITY.format(password=password.translate(PROFILE_ESCAPES))
    places.wifi_profiles.mkdir(parents=True, exist_ok=True)
    with replacing(places.wifi_profiles / f"stubborn-donkey-{profile_id}.nmconnection") as file:
        os.fchmod(file.fileno(), 0o600)
        file.write(text.encode())
    sync(places.wifi_profiles)
    files.write(places.wifi_is_new, b"")
    places.network_problem.unlink(missing_ok=True)
    load_new_network(places)


def load_new_network(places: Places) -> None:
    """Make NetworkManager use a Wi-Fi from `save_network` that has not been joined yet."""
    if places.wifi_is_new.exists():
        commands.run("nmcli", "connection", "reload", timeout=10)
        turn_radio_on()


def turn_radio_on() -> None:
    """Turn the Wi-Fi radio on. Raspberry Pi OS leaves it off unless Imager's settings were applied in full."""
    commands.run("nmcli", "radio", "wifi", "on", timeout=10)


def retry(places: Places) -> bool:
    """Try to join a known Wi-Fi again, and return whether the Pi is now connected to a network."""
    if _is_connected():
        return True
    load_new_network(places)
    if _join():
        return True
    return _adapt_driver(places) and _join()


def retry_until_joined(places: Places) -> None:
    """Keep trying until the Pi is connected. After one failed join, NetworkManager may never try again by itself."""
    if not platform.release().startswith(WPA2_ONLY_KERNEL):
        places.wifi_driver_options.unlink(missing_ok=True)
    if not _is_connected() and _list_profiles():
        time.sleep(JOIN_WAIT_S)
        while not retry(places):
            # Playing away from home is no problem, so only a Wi-Fi that has never worked is reported.
            if places.wifi_is_new.exists() and not places.network_problem.exists():
                notices.save_network_problem(places, diagnose())
            time.sleep(RETRY_PAUSE_S)
        places.network_problem.unlink(missing_ok=True)
    if _is_connected():
        places.wifi_is_new.unlink(missing_ok=True)


def diagnose() -> Problem:
    """Return the most likely reason why the Pi cannot reach the internet."""
    devices = _ask("DEVICE,TYPE,STATE", "device")
    if not devices:  # NetworkManager does not run
        return Problem(messages.OFFLINE, [])
    if _is_connected():
        return Problem(messages.NO_INTERNET_BEHIND_ROUTER, devices)
    known = _list_known_networks()
    in_range = [network.security for network in known if network.security is not None]
    if not known:
        message = messages.NO_WIFI_KNOWN
    elif not in_range:
        message = messages.WIFI_NOT_SEEN
    elif any("WPA3" in security for security in in_range):
        message = messages.WPA3_REFUSES
    else:
        message = messages.WIFI_REFUSES
    return Problem(message, devices)


def _join() -> bool:
    wait = ("--wait", str(JOIN_WAIT_S))
    commands.run("nmcli", *wait, "device", "connect", DEVICE)
    if _is_connected():
        return True
    # That has tried only one profile, which may be an old one with a wrong password.
    in_range = [network for network in _list_known_networks() if network.security is not None]
    return any(commands.run("nmcli", *wait, "connection", "up", "uuid", network.uuid).ok for network in in_range)


def _adapt_driver(places: Places) -> bool:
    """Turn WPA3 off for a mixed router, or on again for one that has only WPA3. Return whether anything changed."""
    with_wpa3 = [each.security for each in _list_known_networks() if each.security and "WPA3" in each.security]
    if not with_wpa3:
        return False
    is_mixed = any("WPA2" in security for security in with_wpa3)
    wanted = WPA2_ONLY if is_mixed and platform.release().startswith(WPA2_ONLY_KERNEL) else None
    if files.contents(places.wifi_driver_options) == wanted:
        return False
    if wanted:
        files.write(places.wifi_driver_options, wanted)
    else:
        places.wifi_driver_options.unlink()
    for module in DRIVER_MODULES:
        commands.run("modprobe", "--remove", module)
    commands.run("modprobe", "brcmfmac")
    time.sleep(DRIVER_START_S)
    return True


def _is_connected() -> bool:
    return any(line.startswith(("wifi:connected", "ethernet:connected")) for line in _ask("TYPE,STATE", "device"))


def _list_profiles() -> list[str]:
    """Return the UUIDs of the Wi-Fi profiles."""
    rows = [line.split(":") for line in _ask("TYPE,UUID", "connection", "show")]
    return [row[1] for row in rows if row[0] == "802-11-wireless"]


def _list_known_networks() -> list[KnownNetwork]:
    security_by_name: dict[str, str] = {}
    for line in _ask("SECURITY,SSID", "device", "wifi", "list"):
        security, _, name = line.partition(":")
        security_by_name[name] = f"{security_by_name.get(name, '')} {security}"  # several routers may share a name
    networks = []
    for profile_id in _list_profiles():
        name = "".join(_ask("802-11-wireless.ssid", "connection", "show", "uuid", profile_id))
        networks.append(KnownNetwork(profile_id, security_by_name.get(name)))
    return networks


def _ask(fields: str, *command: str) -> list[str]:
    """Return the rows that nmcli prints, with ":" between the fields, or none if it fails."""
    result = commands.run("nmcli", "--escape", "no", "--get-values", fields, *command)
    return result.output.splitlines() if result.ok else []
