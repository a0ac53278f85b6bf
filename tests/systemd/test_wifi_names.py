"""A Wi-Fi whose name was typed a little differently. A script joins only with the router's own name and password."""

# ruff: noqa: RUF001

import pytest

from boot_drive import messages, network, wifi, wifi_profiles
from boot_drive.wifi_profiles import WifiLogin

pytestmark = pytest.mark.usefixtures("time")
PASSWORD = "back\\slash and space"


@pytest.fixture
def routers(places, commands, tmp_path):
    def routers(*seen, password=r"back\\\\slash\\sand\\sspace"):
        (tmp_path / "seen").write_text("".join(f"{line}\n" for line in seen), "utf-8")
        ssid = "".join(f"{byte};" for byte in seen[0].partition(":")[2].encode())
        commands.set("apt-get", f"[ -e {tmp_path}/joined ]")
        script = f"""
            for last; do :; done
            profile={places.wifi_profiles}/stubborn-donkey-$last.nmconnection
            case "$*" in
                *TYPE,STATE*) [ -e {tmp_path}/joined ] && echo wifi:connected || echo wifi:disconnected ;;
                *TYPE,UUID*) sed -n 's/^uuid=/802-11-wireless:/p' {places.wifi_profiles}/* ;;
                *wireless.ssid*) echo typed ;;
                *'wifi list') cat {tmp_path}/seen ;;
                *'connection delete'*) rm -f {tmp_path}/joined ;;
                *'connection up'*) grep -x 'ssid={ssid}' $profile && grep -x 'psk={password}' $profile &&
                    touch {tmp_path}/joined ;;
            esac"""
        commands.set("nmcli", script)

    return routers


@pytest.mark.parametrize(
    ("typed", "real"),
    [
        ("Kim's iPhone", "Kim’s iPhone"),
        ("Kim´s iphone", "Kim’s iPhone"),
        ("Kim’s Pixel", "Kim's Pixel"),
        ("Fritz!Box 7590", "FRITZ!Box  7590 "),
        ("Søren – hjemme", "SØREN - hjemme"),
        ("a—b", "a--b"),
        ("Müller", "Mu\u0308ller"),
    ],
)
def test_the_one_network_that_differs_only_by_typing_is_joined_and_kept(places, routers, typed, real):
    routers(f"WPA2:{real}", f"WPA1 WPA2:{real}", "WPA2:Neighbour")
    wifi_profiles.save(places, WifiLogin(typed, PASSWORD))
    assert network.get_online(places) is None
    assert sorted(wifi_profiles.read_secured(places)) == sorted([(typed, PASSWORD), (real, PASSWORD)])
    assert all("autoconnect=true" in path.read_text() for path in places.wifi_profiles.iterdir())


def test_one_that_refuses_the_password_is_not_kept(places, routers):
    routers("WPA2:HOME", password="another")
    wifi_profiles.save(places, WifiLogin("Home", PASSWORD))
    assert not wifi.retry(places)
    assert wifi_profiles.read_secured(places) == [("Home", PASSWORD)]


@pytest.mark.parametrize(
    ("seen", "password"),
    [
        (["WPA2:HOME", "WPA2:home"], PASSWORD),
        ([":HOME"], PASSWORD),
        (["WPA2:Home 2"], PASSWORD),
        (["WPA2:HOME"], ""),
        (["WPA2:HOME"], "0f" * 32),
    ],
    ids=["two", "open", "another name", "no password", "a hash"],
)
def test_otherwise_nothing_is_tried_and_the_names_in_range_are_listed(places, routers, commands, seen, password):
    routers(*seen)
    wifi_profiles.save(places, WifiLogin("Home", password))
    problem = network.get_online(places)
    assert problem.message == messages.WIFI_NOT_SEEN
    assert problem.details[: len(seen)] == [f'"{line.partition(":")[2]}"' for line in seen]
    assert not [call for call in commands.calls("nmcli") if "connection up" in call]
