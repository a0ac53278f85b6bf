"""The files that Imager leaves on the drive."""

from pathlib import Path

import pytest

from boot_drive import imager, installing, power, wifi_profiles

pytestmark = pytest.mark.usefixtures("time")
HASH = "5e" * 32
ESCAPED = r"S\xc3\xb8ren M\xc3\xbcller"


@pytest.fixture
def write(places):
    def write(name=ESCAPED, change=str):
        for path in Path(__file__).with_name("imager").iterdir():
            text = change(path.read_text()).replace("HASH", HASH).replace(ESCAPED, name)
            (places.drive / path.name).write_text(text, "utf-8")

    return write


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (ESCAPED, "Søren Müller"),
        ("Søren Müller", "Søren Müller"),
        (r"Kim\xe2\x80\x99s iPhone ", "Kim\u2019s iPhone "),
        (r"\"a\": \\x41 #1", '"a": \\x41 #1'),
        (r"M\xfcller", "M\udcfcller"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_its_network_is_saved_under_the_right_name(places, write, written, name, line_end):
    write(written, lambda text: text.replace("\n", line_end))
    imager.take_network(places)
    assert wifi_profiles.read_secured(places) == [(name, HASH)]


def test_an_open_network_is_saved_as_open(places, write):
    write(change=lambda text: text.replace('password: "HASH"', "auth:\n            key-management: none"))
    imager.take_network(places)
    [profile] = places.wifi_profiles.iterdir()
    assert "security" not in profile.read_text()


def test_an_example_in_comments_is_no_network_and_no_secret(places, write):
    write(change=lambda text: "#" + text.replace("\n", "\n#"))
    imager.take_network(places)
    imager.erase_secrets(places)
    assert (places.wifi_profiles.exists(), places.cloud_init_off.exists()) == (False, False)


def test_the_secrets_stay_until_it_is_installed_and_are_then_overwritten(places, write, drag, commands, report):
    write(change=lambda text: text + "  - [ sh, -c, \"printf 'rpuak_HASH' > key\" ]\n")
    drag("project.zip", f"grep {HASH} {places.drive}/user-data >/dev/null && [ ! -e {places.cloud_init_off} ]")
    commands.set("apt-get", f"grep -q {HASH} {places.wifi_profiles}/*")
    before = (places.drive / "user-data").read_text()
    with (places.drive / "user-data").open() as users, (places.drive / "network-config").open() as networks:
        installing.first_install(places)
        after = users.read()
        assert HASH not in after + networks.read()
    assert (len(after), "hostname: donkey" in after, places.cloud_init_off.exists()) == (len(before), True, True)
    assert (report().count("is overwritten"), "PROBLEM" in report()) == (2, False)


@pytest.mark.parametrize(("typed", "password"), [("", HASH), ("Søren Müller\ncorrected", "corrected")])
def test_a_pi_that_is_installed_already_keeps_its_network_and_erases_once(places, write, report, typed, password):
    write()
    (places.drive / "wifi.txt").write_text(typed, "utf-8")
    power.on(places)
    assert not places.cloud_init_off.exists()
    places.own.mkdir(exist_ok=True)
    (places.own / "installed").touch()
    for _ in range(2):
        power.on(places)
    assert wifi_profiles.read_secured(places) == [("Søren Müller", password)]
    assert report().count("is overwritten") == 2
