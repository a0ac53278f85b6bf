"""wifi.txt, as people type and save it."""

import configparser
import os

import pytest

from boot_drive import installing, messages, power, wifi_file

PASSWORD = "Hemmelig 42æ"


def saved(places):
    """Return the name and the password of each profile, the password as NetworkManager's files escape it."""
    logins = []
    for path in places.wifi_profiles.glob("*"):
        profile = configparser.ConfigParser(interpolation=None, comment_prefixes=())
        profile.read(path, "utf-8")
        name = bytes(map(int, profile["wifi"]["ssid"].split(";")[:-1])).decode()
        logins.append((name, profile.get("wifi-security", "psk", fallback=None)))
    return logins


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "wifi.txt").write_bytes(text.encode(encoding))
    [login], _ = wifi_file.read(tmp_path / "wifi.txt")
    return login


@pytest.mark.parametrize(
    "text",
    [
        "{0}\n{1}",
        "\r\n  {0} \r\n\r\n{1}\t\r\n\r\n",
        "{0}\r{1}\r",
        "Name: {0}\nPassword: {1}\n",
        "password={1}\nSSID={0}",
        "Mit wifi\n\nNetværksnavn : {0}\nAdgangskode:{1}\nland: DK\n",
        "WLAN-Name (SSID): {0}\nWLAN-Netzwerkschlüssel (WPA2): {1}",
        "Wi-Fi:\t{0}\nWi-Fi password\t{1}",
        "Navn:\n{0}\nKode:\n{1}",
        "navn {0}\nkodeord {1}",
        "Name - {0}\nPasswort: {1}",
        "{0}\nPassword: {1}",
        "Name: {0}\n{1}",
        'network={{\n ssid="{0}"\n psk="{1}"\n}}',
        "Name: „{0}“\nKennwort: “{1}”",
        "# our Wi-Fi\n'{0}'\n'{1}'",
        *(form.replace(": \n", ": {0}\n", 1).replace(": \n", ": {1}\n") for form in messages.WIFI_FORM),
        *(form + "{0}\n{1}" for form in messages.WIFI_FORM),
    ],
)
def test_it_is_read_as_people_type_it(tmp_path, text):
    assert read(tmp_path, text.format("Søren 2,4", PASSWORD)) == ("Søren 2,4", PASSWORD)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_is_read_as_editors_save_it(tmp_path, encoding):
    assert read(tmp_path, f"Müller\r\n{PASSWORD}", encoding) == ("Müller", PASSWORD)


@pytest.mark.parametrize("form", ["{}\n{}", "{}\nPassword: {}", "Name: {}\nPassword: {}"])
@pytest.mark.parametrize(
    "login",
    [
        ("WLAN Müller", "#1234567"),
        ("WLAN-123456", "a:b=c;d #e"),
        ("FRITZ!Box 7590", "0012 3456 7890"),
        ("#home", 'it\'s "so" \\n'),
        ("wifi", "password"),
        ("Home", "key to my heart"),
        ("Home", "0f" * 32),
    ],
)
def test_odd_names_and_passwords_stay_as_they_are(tmp_path, form, login):
    assert read(tmp_path, form.format(*login)) == login


def test_quotes_keep_spaces_and_quotes(tmp_path):
    assert read(tmp_path, '"Home "\n""12345678""') == ("Home ", '"12345678"')


@pytest.mark.parametrize(
    "name",
    [
        "wifi.txt",
        "WiFi (1).TXT",
        "wifi.txt.txt",
        "wlan",
        "donkey-copy/wi-fi.txt",
        "mit wifi.txt",
        "Kopi af wifi.txt",
        "Unser WLAN v1.2.txt",
        "wifi.txt (2)",
        "wpa_supplicant.conf",
        "wpa_supplicant.conf.txt",
    ],
)
def test_a_start_takes_it_and_leaves_the_password_nowhere_else(places, commands, report, capfd, tmp_path, name):
    (path := places.drive / name).parent.mkdir(exist_ok=True)
    path.write_text(f"{'# A long remark. ' * 50}\nHome\n{PASSWORD}\\", "utf-8")
    with path.open("rb") as same_file:
        power.on(places)
        assert b"Hemmelig" not in same_file.read()  # overwritten, and not only deleted
    power.off(places)
    assert saved(places) == [("Home", r"Hemmelig\s42æ\\")]
    [profile] = [each for each in tmp_path.rglob("*") if each.is_file() and b"Hemmelig" in each.read_bytes()]
    assert (profile.parent, profile.stat().st_mode & 0o777) == (places.wifi_profiles, 0o600)
    assert "Hemmelig" not in "".join(capfd.readouterr())
    assert commands.calls("nmcli") == [f"connection load {profile}", "radio wifi on"]
    power.on(places)
    assert report().count(f'"{name}" is taken over') == 1
    assert "PROBLEM" not in report()


def test_it_is_taken_before_the_first_installation_waits(places, drag, commands, time):
    drag("project.zip")
    (places.drive / "wifi.txt").write_text("Home\n12345678")
    commands.set("apt-get", f"ls {places.wifi_profiles}/*.nmconnection")
    installing.first_install(places)
    assert time.now == 0


def test_the_newest_password_replaces_the_others(places):
    for name, password, age in ("wifi.txt", "corrected", 2), ("wifi.txt~", "mistyped", 1):
        (places.drive / name).write_text(f"Home\n{password}")
        os.utime(places.drive / name, (age, age))
    wifi_file.take_over(places)
    assert saved(places) == [("Home", "corrected")]


def test_an_open_network_needs_no_password(places, report):
    (places.drive / "wifi.txt").write_text("Name: Library\nPassword:")
    wifi_file.take_over(places)
    assert saved(places) == [("Library", None)]
    assert "has no password" in report()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Home secret123", "cannot tell"),
        ("Home\nsecret123\nDK", "cannot tell"),
        ("Name: Home, kode: secret123", "cannot tell"),
        ("Name: Home\nPasword: secret123", "cannot tell"),
        ("Nom: Home\nMot de passe: secret123", "cannot tell"),
        ("Password: secret123", "cannot tell"),
        ("secret remark\nName: Home", "cannot tell"),
        ("Name: A\nPassword: secret123\nName: B\nPassword: secret456", "cannot tell"),
        ("Home\nsecret", "8 to 63"),
        ("secret123\nHome", "8 to 63"),
        (f"{'secret' * 6}\n12345678", "too long"),
        ("{\\rtf1 Home\\\nsecret123}", "not plain text"),
    ],
)
def test_an_unusable_file_is_named_and_kept_and_never_quoted(places, report, text, words):
    (places.drive / "wifi.txt").write_text(text)
    wifi_file.take_over(places)
    assert words in report()
    assert "secret" not in report()
    assert ((places.drive / "wifi.txt").read_text(), saved(places)) == (text, [])


def test_the_password_stays_until_it_is_saved(places, report):
    places.wifi_profiles.touch()
    (places.drive / "wifi.txt").write_text("Home\n12345678")
    wifi_file.take_over(places)
    assert "could not be taken over" in report()
    assert "12345678" in (places.drive / "wifi.txt").read_text()


def test_an_empty_form_is_left_and_means_nothing(places, report):
    wifi_file.take_over(places)
    wifi_file.take_over(places)
    assert "Password:" in (places.drive / "wifi.txt").read_text()
    assert (report(), saved(places)) == ("", [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("donkey\u2019s—7", "donkey's--7"),
        ("say „hi“ and “bye”…!", 'say "hi" and "bye"...!'),
        ("one \u2013 two\u2013three", "one - two--three"),
    ],
)
def test_an_editors_punctuation_is_undone_in_the_password(tmp_path, typed, meant):
    assert read(tmp_path, f"Kim\u2019s\n{typed}") == ("Kim\u2019s", meant)


def test_every_network_of_a_wpa_supplicant_conf_is_taken(places):
    (path := places.drive / "wpa_supplicant.conf").write_text(
        "ctrl_interface=DIR=/var/run/wpa_supplicant GROUP=netdev\nupdate_config=1\ncountry=DK # or GB\n"
        'network={\n\tssid="Home" # ours\n\tscan_ssid=1\n\tpsk="a"b}#secret"\n\tkey_mgmt=WPA-PSK\n}\n'
        f'network = {{\n  ssid="Granny"\n  #psk="secret123"\n  psk={"0f" * 32}\n}}\n'
        '#network={\n#  ssid="Old"\n#}\nnetwork={\n  ssid="Library"\n  key_mgmt=NONE\n}\n'
    )
    wifi_file.take_over(places)
    assert sorted(saved(places)) == [("Granny", "0f" * 32), ("Home", 'a"b}#secret'), ("Library", None)]
    assert "secret" not in path.read_text()
    assert places.wifi_country.read_text().endswith("=DK\n")


@pytest.mark.parametrize(
    ("line", "zone", "code"),
    [
        ("Country: dk", "Europe/London", "DK"),
        ("Land: Deutschland", "UTC", "DE"),
        ("country = Sweden", "UTC", "SE"),
        ("Country: Narnia", "Europe/Vienna", "AT"),
        ("", "Europe/Copenhagen", "DK"),
        ("", ":/usr/share/zoneinfo/America/Argentina/Salta", "AR"),
    ],
)
def test_the_country_comes_from_its_line_or_else_the_time_zone_and_stays(
    places, commands, monkeypatch, line, zone, code
):
    monkeypatch.setenv("TZ", zone)
    (places.drive / "wifi.txt").write_text(f"Home\n12345678\n{line}")
    for _ in range(2):
        wifi_file.take_over(places)
    assert saved(places) == [("Home", "12345678")]
    assert places.wifi_country.read_text() == f"options cfg80211 ieee80211_regdom={code}\n"
    assert commands.calls("iw") == [f"reg set {code}"]


@pytest.mark.parametrize(("zone", "cmdline"), [("UTC", ""), ("Europe/Berlin", "quiet cfg80211.ieee80211_regdom=DK")])
def test_no_country_is_made_up_and_imagers_is_left_alone(places, commands, monkeypatch, zone, cmdline):
    monkeypatch.setenv("TZ", zone)
    (places.drive / "cmdline.txt").write_text(cmdline)
    wifi_file.take_over(places)
    assert (places.wifi_country.exists(), commands.calls("iw")) == (False, [])
