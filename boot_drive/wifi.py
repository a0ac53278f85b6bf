"""Joins the Wi-Fi through NetworkManager, and tries the known remedies when that fails."""

import platform
import re
import time

from companion.files import printable

from . import commands, files, messages, notices, wifi_profiles
from .notices import Problem
from .places import Places
from .punctuation import simplified

DEVICE = "wlan0"
JOIN_WAIT_S = 60
RETRY_PAUSE_S = 300
DRIVER_START_S = 15
MAX_NAMES_LISTED = 20

# Some Pis try WPA3 on a router that offers both WPA2 and WPA3, and fail. This turns WPA3 off in the driver.
WPA2_ONLY = b"options brcmfmac feature_disable=0x2282000\n"
WPA2_ONLY_KERNEL = "6.18."  # the bits mean other things in other kernels
DRIVER_MODULES = ("brcmfmac_wcc", "brcmfmac_cyw", "brcmfmac_bca", "brcmfmac")  # in the order of unloading


def retry(places: Places) -> bool:
    """Try to join a known Wi-Fi again, and return whether the Pi is now connected to a network."""
    if _is_connected():
        return True
    wifi_profiles.load(places)
    return _join(places) or (_adapt_driver(places) and _join(places))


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
    in_range = _known_in_range().values()
    if not _list_profiles():
        message = messages.NO_WIFI_KNOWN
    elif not in_range:
        names = [f'"{printable(name)}"' for name in _scan() if name]
        return Problem(messages.WIFI_NOT_SEEN, [*names[:MAX_NAMES_LISTED], *devices])
    elif any("WPA3" in security for security in in_range):
        message = messages.WPA3_REFUSES
    else:
        message = messages.WIFI_REFUSES
    return Problem(message, devices)


def _join(places: Places) -> bool:
    commands.run("nmcli", "--wait", str(JOIN_WAIT_S), "device", "connect", DEVICE)
    if _is_connected():
        return True
    # That has tried only one profile, which may be an old one with a wrong password.
    if any(map(wifi_profiles.join, _known_in_range())):
        return True
    return any(wifi_profiles.save_if_it_joins(places, login) for login in _correct_names(places))


def _correct_names(places: Places) -> list[wifi_profiles.WifiLogin]:
    """Return each saved Wi-Fi that is out of range under the name of the one secured network that it looks like."""
    seen, corrected = _scan(), []
    for login in wifi_profiles.read_secured(places):
        alike = [name for name in seen if "WPA" in seen[name] and simplified(name) == simplified(login.name)]
        is_hash = re.fullmatch("[0-9a-fA-F]{64}", login.password)  # which is made from the name, and fits no other
        if login.name not in seen and len(alike) == 1 and not is_hash:
            corrected.append(login._replace(name=alike[0]))
    return corrected


def _adapt_driver(places: Places) -> bool:
    """Turn WPA3 off for a mixed router, or on again for one that has only WPA3. Return whether anything changed."""
    seen = _scan()
    securities = [*_known_in_range().values(), *(seen.get(login.name, "") for login in _correct_names(places))]
    with_wpa3 = [security for security in securities if "WPA3" in security]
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
    return [row[1] for row in rows if row[0] == "802-11-wireless" and row[1] != wifi_profiles.TRIAL]


def _scan() -> dict[str, str]:
    """Return the security of each Wi-Fi in range, by its name. The strongest comes first."""
    security_by_name: dict[str, str] = {}
    for line in _ask("SECURITY,SSID", "device", "wifi", "list"):
        security, _, name = line.partition(":")
        security_by_name[name] = f"{security_by_name.get(name, '')} {security}"  # several routers may share a name
    return security_by_name


def _known_in_range() -> dict[str, str]:
    """Return the security of each Wi-Fi that is in range and has a profile, by the profile's UUID."""
    seen = _scan()
    ask_name = "802-11-wireless.ssid", "connection", "show", "uuid"
    names = {profile_id: "".join(_ask(*ask_name, profile_id)) for profile_id in _list_profiles()}
    return {profile_id: seen[name] for profile_id, name in names.items() if name in seen}


def _ask(fields: str, *command: str) -> list[str]:
    """Return the rows that nmcli prints, with ":" between the fields, or none if it fails."""
    result = commands.run("nmcli", "--escape", "no", "--get-values", fields, *command)
    return result.output.splitlines() if result.ok else []
