import pytest

from companion.device.config import Config, read_address, read_config, read_config_and_keys
from companion.device.config_text import ConfigError
from companion.dialogue.flows.startup_errors import Mistake

SPI = '[display]\ninterface = "spi"\n'


def config_of(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "config.toml").write_bytes(text.encode(encoding))
    return read_config(file)


def test_an_empty_file_gives_the_defaults(tmp_path):
    assert config_of(tmp_path, "") == Config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_is_the_same_however_it_was_saved(tmp_path, encoding):
    text = '# æslet\r\n\r\n [display] \r\n controller\xa0= "sh1106" \r\naddress=0x3D\r\n[buzzer]\r\nenabled=false'
    config = config_of(tmp_path, text, encoding)
    assert (config.display.controller, config.display.address, config.buzzer.enabled) == ("sh1106", 0x3D, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[display]\ncontroler = 1", "'display.controler' is unknown; here there are bus, address, controller"),
        ("[screen]", "'screen' is unknown; here there are reader, display"),
        ("display = 3", "display must be a section"),
        ('[display]\ncontroller = "lcd"', 'display.controller must be one of "sh1106", "ssd1306", "ssd1309"'),
        ('[display]\nupside_down = "yes"', "display.upside_down must be true or false"),
        ('[buttons]\nok = "13"', "buttons.ok must be a whole number from 0 to 27"),
        ("[buttons]\nok = 33", "buttons.ok must be a whole number from 0 to 27"),
        ("[buttons]\nok = true", "buttons.ok must be a whole number"),
        ("[reader]\ngain = 40", "reader.gain must be one of 18, 23"),
        ('[reader]\ngain = "43"', "43, 48, without quotes"),
        ("[reader]\ndevice = 2", "reader.device is 2"),
        ("[buttons]\nok = 5", r"buttons.left and buttons.ok both use GPIO 5 \(physical pin 29\)"),
        ("[buzzer]\npin = 25", "reader.reset and buzzer.pin both use GPIO 25"),
        ("[buttons]\nback = 2", r"display.bus \(SDA\) and buttons.back"),
        ("[buttons]\nback = 7", r"reader.bus \(CE1\) and buttons.back"),
        ('[big_screen]\nwatch = "tv"', "big_screen.watch is PORT or HOST:PORT"),
        ("[display]\ncontroller = sh1106", "line 2: .*controller = sh1106.*quotes"),
        ("[display]\naddress = 0x78", "display.address must be 0x3C or 0x3D"),
        ("[reader]\nspi_hz = 4", "reader.spi_hz must be a whole number from 100000 to 10000000"),
        ('[speaker]\ndevice = "a\\u0000"', "speaker.device must be a line of text"),
        ("[reader]\nupside_down = true", r"the key 'upside_down' belongs under \[display\]$"),
        ("gain = 43", r"the key 'gain' belongs under \[reader\]$"),
        ("[buttons]\nreset = 4", r"belongs under \[reader\] or \[display\]$"),
        ('"x` - at `$.y" = 1', "the key 'x` - at `.*' is unknown"),
        ('[reader]\n"x - at `$.display.bus`" = 1', "the key 'reader.x - at .* is unknown"),
        ('["a (at line 99, column 1)"]\n["a (at line 99, column 1)"]', "line 2: this is not TOML"),
        ('"\\u001b[2J" = 1', r"the key '\\x1b\[2J' is unknown"),
        (SPI + "[buttons]\nok = 24", r"display.dc and buttons.ok both use GPIO 24"),
        (SPI + "[buzzer]\npin = 19", r"display.bus \(MISO\) and buzzer.pin both use GPIO 19"),
        (SPI + "device = 1\ndc = 18", r"display.bus \(CE0\) and display.dc"),
        (SPI + "reset = 25", "reader.reset and display.reset"),
        (SPI + "bus = 0", "the reader and the display are both device 0 on SPI bus 0"),
        (SPI + "bus = 0\ndevice = 2", "display.device is 2, but SPI bus 0 has no CE2"),
    ],
)
def test_a_mistake_names_its_key(tmp_path, text, message):
    with pytest.raises(ConfigError, match=message):
        config_of(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "cause", "line", "key"),
    [
        ("# gain = 1\n\n[reader]\ngain = loud\n", Mistake.NOT_TOML, 4, None),
        ('[reader]\ngain = "43\n\n', Mistake.NOT_TOML, 2, None),
        ("[reader]\ngain = [\n\n", Mistake.NOT_TOML, 2, None),
        ("[display]\nbus = 1\n#bus = 0\n[reader] # x\n  bus = -1", Mistake.WRONG_VALUE, 5, "reader.bus"),
        ("[reader]\ngain = [\n43]", Mistake.WRONG_VALUE, 2, "reader.gain"),
        ('\nreader."gain" = 1', Mistake.WRONG_VALUE, 2, "reader.gain"),
        ("\nreader = {bus = 0, gain = 1}", Mistake.WRONG_VALUE, 2, "reader.gain"),
        ("\n[[reader]]", Mistake.WRONG_VALUE, 2, "reader"),
        ('[big_screen]\r\n\r\nwatch = "tv"', Mistake.WRONG_VALUE, 3, "big_screen.watch"),
        ("[reader]\n[screen]\nbus = 1", Mistake.UNKNOWN_KEY, 2, "screen"),
        ("[reader]\ngain = 43\n[display]\ngain = 43", Mistake.WRONG_SECTION, 4, "display.gain"),
        ("[buttons]\nleft = 13", Mistake.PIN_USED_TWICE, 2, "buttons.left"),
        ("[buttons]\nleft = 4\nok = 4", Mistake.PIN_USED_TWICE, 3, "buttons.ok"),
        ("[reader]\nbus = 1\n" + SPI, Mistake.PIN_USED_TWICE, 2, "reader.bus"),
        pytest.param("\n" + "a." * 20_000 + "a = 1", Mistake.TOO_LONG, 2, None, id="a key of 40 kB"),
        pytest.param("[" + "'#' . " * 99 + "a]", Mistake.TOO_LONG, 1, None, id="a section of 100 parts"),
        pytest.param("a = 1\n" * 100_000, Mistake.TOO_LONG, 2001, None, id="many lines"),
        pytest.param("a = " + "[" * 5000, Mistake.TOO_LONG, None, None, id="brackets"),
        pytest.param("a = " + "1" * 5000, Mistake.TOO_LONG, None, None, id="digits"),
        ("PK\x03\x04", Mistake.UNREADABLE, None, None),
    ],
)
def test_a_mistake_has_a_short_cause_and_its_line(tmp_path, text, cause, line, key):
    with pytest.raises(ConfigError) as raised:
        config_of(tmp_path, text)
    assert (raised.value.mistake, raised.value.line, raised.value.key) == (cause, line, key)


def test_comments_may_be_long(tmp_path):
    assert config_of(tmp_path, f"# {'.' * 100}\n" * 5000 + "[reader]\ngain = 43").reader.gain == 43


def test_it_tells_which_keys_were_set_even_to_their_defaults(tmp_path):
    (file := tmp_path / "config.toml").write_text("[reader]\ngain = 33\n[display]\n#upside_down = true")
    assert read_config_and_keys(file) == (Config(), {"reader.gain"})


@pytest.mark.parametrize(
    "text", [SPI, SPI + "bus = 0\ndevice = 1", SPI + "[buttons]\nok = 2", "[buttons]\nok = 24\nback = 18"]
)
def test_a_display_takes_only_the_pins_of_its_interface_and_may_share_the_readers_bus(tmp_path, text):
    assert config_of(tmp_path, text) != Config()


def test_the_pin_of_an_absent_buzzer_is_free(tmp_path):
    assert config_of(tmp_path, "[buzzer]\nenabled = false\n[buttons]\nok = 12").buttons.ok == 12


@pytest.mark.parametrize(
    ("text", "address"), [("8080", ("", 8080)), ("127.0.0.1:80", ("127.0.0.1", 80)), ("[::1]:81", ("::1", 81))]
)
def test_an_address_has_a_port_and_may_have_a_host(text, address):
    assert read_address(text, "--watch") == address


@pytest.mark.parametrize("before", ["", "gain = 38  "])
def test_a_comment_may_have_any_number_of_dots(tmp_path, before):
    (path := tmp_path / "config.toml").write_text(f"[reader]\n{before}# {'-.' * 6000}\nreset = 22\n")
    assert read_config(path).reader.reset == 22
