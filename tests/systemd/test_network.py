"""Getting online, and saying why not. Scripts stand in for nmcli and apt."""

import platform
import time as real_time
from email.utils import formatdate

import pytest

from boot_drive import installing, messages, network, power, wifi

pytestmark = pytest.mark.usefixtures("time")
DAY = 86400


@pytest.fixture
def router(commands, tmp_path, monkeypatch):
    """Set up a Wi-Fi that the Pi joins when asked to, if the shell condition `joins_if` holds."""
    monkeypatch.setattr(platform, "release", lambda: "6.18.50+rpt-rpi-v8")
    joined = tmp_path / "joined"

    def router(seen="WPA2:Home: 2", joins_if="false", is_known=True, has_internet=True):
        commands.set("apt-get", f"[ -e {joined} ] && {str(has_internet).lower()} || {{ echo 'E: Failed'; exit 100; }}")
        script = f"""
            state=disconnected; [ -e {joined} ] && state=connected
            case "$*" in
                *DEVICE,TYPE,STATE*) echo wlan0:wifi:$state ;;
                *TYPE,STATE*) echo "loopback:connected (externally)"; echo wifi:$state ;;
                *TYPE,UUID*) echo loopback:0; echo '{"802-11-wireless:1" if is_known else ""}' ;;
                *wireless.ssid*) echo 'Home: 2' ;;
                *'wifi list') echo 'WPA2 WPA3:Neighbour'; echo '{seen}' ;;
                *'device connect wlan0' | *'connection up'*) {joins_if} && touch {joined} ;;
            esac"""
        commands.set("nmcli", script)
        return joined

    return router


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"is_known": False}, messages.NO_WIFI_KNOWN),
        ({"seen": "WPA2:Home"}, messages.WIFI_NOT_SEEN),
        ({}, messages.WIFI_REFUSES),
        ({"seen": "WPA2 WPA3:Home: 2"}, messages.WPA3_REFUSES),
        ({"seen": "WPA3:Home: 2"}, messages.WPA3_REFUSES),
        ({"joins_if": "true", "has_internet": False}, messages.NO_INTERNET_BEHIND_ROUTER),
    ],
)
def test_it_says_why_it_is_offline(places, router, how, message):
    router(**how)
    assert network.get_online(places).message == message


@pytest.mark.parametrize("joins_if", ['[ "$3" = device ]', '[ "$3" = connection ]'])
def test_a_failed_join_is_tried_again_after_the_first_wait(places, router, commands, time, joins_if):
    router(joins_if=joins_if)
    assert network.get_online(places) is None
    assert time.now == network.PATIENCE_S
    assert not commands.calls("modprobe")


def test_a_radio_that_is_off_is_turned_on(places, router, commands):
    router(joins_if=f"grep -q 'radio wifi on' {commands.log}")
    assert network.get_online(places) is None


def test_a_mixed_router_is_joined_with_wpa3_turned_off(places, router, commands, drag, report):
    drag("project.zip")
    router("WPA2 WPA3:Home: 2", f"grep -q 0x2282000 {places.wifi_driver_options} && grep -q modprobe {commands.log}")
    installing.first_install(places)
    assert commands.calls("modprobe")[-2:] == ["--remove brcmfmac", "brcmfmac"]
    assert "PROBLEM" not in report()
    assert not (places.drive / "cmdline.txt").exists()


def test_the_driver_is_reloaded_once_and_wpa3_comes_back_for_a_router_that_needs_it(places, router, commands):
    router("WPA2 WPA3:Home: 2")
    assert not wifi.retry(places)
    assert not wifi.retry(places)
    assert commands.calls("modprobe").count("brcmfmac") == 1
    router("WPA3:Home: 2", f"[ ! -e {places.wifi_driver_options} ]")
    assert wifi.retry(places)


def test_the_drivers_option_is_for_one_kernel_only(places, router, commands, monkeypatch):
    joined = router("WPA2 WPA3:Home: 2")
    wifi.retry(places)
    monkeypatch.setattr(platform, "release", lambda: "6.19.1")
    joined.touch()
    wifi.retry_until_joined(places)
    assert not places.wifi_driver_options.exists()
    joined.unlink()
    wifi.retry(places)
    assert not places.wifi_driver_options.exists()


def test_an_installed_pi_keeps_trying_and_reports_nothing(places, router, time, tmp_path):
    joined, noted = router(joins_if=f"[ -e {tmp_path}/home ]"), []

    def meanwhile():
        noted.append(places.network_problem.exists())
        if time.now > 1000:
            (tmp_path / "home").touch()

    time.meanwhile = meanwhile
    wifi.retry_until_joined(places)
    assert joined.exists()
    assert not any(noted)


def test_a_pi_that_knows_no_wifi_does_not_keep_trying(places, router, time):
    router(is_known=False)
    wifi.retry_until_joined(places)
    assert time.now == 0


@pytest.mark.parametrize("next_job", [power.off, power.on])
def test_a_new_wifi_that_fails_is_reported_when_the_game_has_stopped(places, router, report, time, next_job):
    (places.drive / "wifi.txt").write_text("Name: Home: 2\nmistyped")
    router()
    power.on(places)
    before = report()

    def pull_the_plug():
        if time.now > 1000:
            raise SystemExit

    time.meanwhile = pull_the_plug
    with pytest.raises(SystemExit):
        wifi.retry_until_joined(places)
    assert report() == before
    next_job(places)
    assert messages.WIFI_REFUSES.en in report()


def test_an_upgrade_that_finds_no_network_is_explained_at_the_power_off(places, router, drag, report):
    places.program.symlink_to(places.proven)
    drag("new.zip")
    router(seen="")
    installing.upgrade(places)
    assert report() == ""
    power.off(places)
    assert messages.WIFI_NOT_SEEN.en in report()


def test_a_weak_supply_during_play_is_reported_at_the_power_off(places, commands, report):
    power.on(places)
    commands.set("vcgencmd", "echo throttled=0x50000")
    power.off(places)
    assert messages.LOW_VOLTAGE.en in report()


def apt_with_a_wrong_clock(kind, right_time):
    iso = real_time.strftime("%Y-%m-%dT%H:%M:%SZ", real_time.gmtime(right_time))
    header = f"Date: {formatdate(right_time, usegmt=True)}\r\n"
    return {
        "release": "E: Release file for x is not valid yet (invalid for another 9d 23h 59min 58s). Updates",
        "signature": f"W: Signature verification failed: Not live until {iso}\nE: The repository is not signed.",
        "header": f"{header}E: Release file for x is not valid yet (invalid for another 2d 1h 0min 1s).",
        "ahead": f"{header}E: Release file for x is expired (invalid since 3d 1h 0min 1s).",
    }[kind]


@pytest.mark.parametrize(("kind", "days"), [("release", 10), ("signature", 10), ("header", 10), ("ahead", -10)])
def test_a_wrong_clock_is_set_from_apts_servers(places, commands, drag, report, kind, days):
    drag("project.zip")
    right_time = real_time.time() + days * DAY
    output = apt_with_a_wrong_clock(kind, right_time)
    commands.set("apt-get", f"grep -q ^date {commands.log} || {{ echo '{output}' >&2; exit 100; }}")
    installing.first_install(places)
    [call] = commands.calls("date")
    assert int(call.removeprefix("--set @")) == pytest.approx(right_time, abs=300)
    assert "PROBLEM" not in report()


@pytest.mark.parametrize("header", ["", f"Date: {formatdate(usegmt=True)}"], ids=["no time", "our time"])
def test_the_clock_is_never_set_by_a_guess(places, commands, monkeypatch, header):
    monkeypatch.setattr("boot_drive.clock.MARGIN_S", DAY)
    error = "W: sqv returned an error code (1): Signature by 4CB5 was created after the --not-after date."
    commands.set("apt-get", f"echo '{header}'; echo '{error}'; exit 100")
    assert network.get_online(places).message == messages.WRONG_CLOCK
    assert not commands.calls("date")


def test_when_no_server_names_the_time_the_clock_goes_no_further_than_a_day_after_the_index(places, commands):
    made = int(real_time.time()) + 10 * DAY
    script = f"""
        partial=${{4##*=}}/partial; mkdir $partial
        echo 'Date: {formatdate(made).replace("-0000", "UTC")}' >$partial/debian_InRelease
        echo 'W: Signature by 4CB5 was created after the --not-after date.'; exit 100"""
    commands.set("apt-get", script)
    network.get_online(places)
    assert set(commands.calls("date")) == {f"--set @{made + DAY}"}


def test_a_clock_that_apt_accepts_is_still_set_for_pip_unless_a_time_server_has_set_it(places, commands):
    right_time = real_time.time() + 10 * DAY
    commands.set("apt-get", f"echo 'Date: {formatdate(right_time, usegmt=True)}'")
    assert network.get_online(places) is None
    places.clock.mkdir()
    (places.clock / "synchronized").touch()
    assert network.get_online(places) is None
    assert commands.calls("date") == [f"--set @{int(right_time)}"]
    assert "--option=Acquire::Check-Date=true" in commands.calls("apt-get")[0]


def test_a_clock_that_cannot_be_set_is_named_once_and_the_internet_is_not_blamed(places, commands, drag, report, time):
    drag("project.zip")
    commands.set("date", "exit 1")

    def meanwhile():
        error = f"E: Release file for x is not valid yet (invalid for another 9d {time.now}s)."
        commands.set("apt-get", f"echo '{error}' >&2; exit 100" if time.now < 600 else "")

    meanwhile()
    time.meanwhile = meanwhile
    installing.first_install(places)
    assert report().count("PROBLEM") == report().count(messages.WRONG_CLOCK.en) == 1


def test_a_login_page_does_not_set_the_clock(places, commands):
    commands.set("apt-get", "echo 'Date: Tue, 01 Jan 2069 00:00:00 GMT'; echo 'E: Clearsigned file'; exit 100")
    assert network.get_online(places).message == messages.OFFLINE
    assert not commands.calls("date")
