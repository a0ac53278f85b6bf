"""The driver, on the real aplay and ALSA library, and on card lists as the kernel writes them."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from companion.voice.aloud import say
from companion.voice.clips import Clips
from hardware.drivers import speaker_aplay, speaker_cards
from hardware.drivers.speaker import AlsaSpeaker
from hardware.parts import PartError
from simulation.loudspeaker import DEVICE

from .conftest import eventually, needs, tone

HDMI = (" 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi", "00-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1")
JACK = (" 1 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones", "01-00: Headphones : Headphones : playback 8")
CAMERA = (" 2 [Camera         ]: USB-Audio - A Camera", "02-00: USB Audio : USB Audio : capture 1")
USB = (" 3 [Device         ]: USB-Audio - USB2.0 Device", "03-00: USB Audio : USB Audio : playback 1 : capture 1")


def usb(number, name, streams="playback 1 : capture 1"):
    return f"{number:2} [Card           ]: USB-Audio - {name}", f"{number:02}-00: USB Audio : USB Audio : {streams}"


def control(name, capabilities="pvolume pswitch pswitch-joined", index=0):
    return f"Simple mixer control '{name}',{index}\n  Capabilities: {capabilities}\n  Playback channels: Mono\n"


@pytest.fixture
def plugged(tmp_path, monkeypatch):
    monkeypatch.setattr(speaker_cards, "ASOUND", asound := tmp_path / "asound")

    def plug(*cards, address="001/004"):
        (asound / "card3").mkdir(parents=True, exist_ok=True)
        (asound / "cards").write_text("".join(f"{card}\n{' ' * 22}Its long name\n" for card, _ in cards))
        (asound / "pcm").write_text("".join(f"{pcm}\n" for _, pcm in cards))
        (asound / "card3/usbbus").write_text(address)

    return plug


def test_with_no_usb_output_there_is_no_speaker_and_no_fault(plugged):
    assert not AlsaSpeaker().check()
    plugged(HDMI, JACK, CAMERA)
    assert not AlsaSpeaker().check()


def test_a_usb_card_is_taken_and_turned_up_each_time_it_is_plugged_in(plugged, programs, tmp_path):
    programs(aplay=f'echo "$2" >> {tmp_path}/opened; exec cat', amixer=f'echo "$@" >> {tmp_path}/mixer')
    with closing(AlsaSpeaker()) as speaker:
        plugged(HDMI, JACK, CAMERA, USB)
        assert speaker.check()
        assert speaker.check()
        assert speaker.name == "USB2.0 Device (plughw:3,0)"
        plugged(HDMI, USB, address="001/005")  # out and in again between two checks
        assert speaker.check()
        plugged(HDMI)
        assert not speaker.check()
        plugged(HDMI, USB, address="001/006")
        assert speaker.check()
    assert (tmp_path / "opened").read_text().split() == ["--device=plughw:3,0"] * 3
    assert (tmp_path / "mixer").read_text() == "--card 3 scontents\n" * 3


@pytest.mark.parametrize(
    ("cards", "chosen"),
    [
        ([usb(1, "USB PnP Audio Device"), usb(2, "UACDemoV1.0", "playback 1")], 2),
        ([usb(1, "UACDemoV1.0", "playback 1"), usb(2, "USB PnP Audio Device")], 1),
        ([usb(1, "USB Headset"), usb(12, "Jabra SPEAK 410 USB")], 12),
        ([usb(1, "Yeti Stereo Microphone"), USB], 3),
        ([usb(1, "Samson Go Mic"), usb(2, "HD Webcam")], None),
        ([usb(1, "USB Speaker with Mic")], 1),
        ([usb(1, "USB Speaker Microphone"), usb(2, "UACDemoV1.0", "playback 1")], 2),
        ([usb(1, "Speakerphone"), usb(2, "UACDemoV1.0", "playback 1")], 2),
        ([usb(1, "Microsoft Dynamic Audio")], 1),
    ],
)
def test_a_microphone_with_a_jack_does_not_take_the_sound(plugged, cards, chosen):
    plugged(*cards)
    card = speaker_cards.find_usb_speaker(in_use=None)
    assert (card and card.number) == chosen


def test_a_card_that_is_plugged_in_later_takes_the_sound_only_if_it_is_surely_a_speaker(plugged, programs):
    programs(aplay="exec cat")
    with closing(AlsaSpeaker()) as speaker:
        for later, device in (CAMERA, "3,0"), (usb(1, "USB Audio"), "3,0"), (usb(4, "USB Audio", "playback 1"), "4,0"):
            plugged(*sorted([USB, later]))
            assert speaker.check()
            assert device in speaker.name


def test_every_output_control_is_turned_up_and_no_input(plugged, programs, tmp_path):
    outputs = {
        "'PCM',0": control("PCM"),
        "'PCM',1": control("PCM", "pvolume pvolume-joined", index=1),
        "'Headset',0": control("Headset", "pvolume cvolume pswitch cswitch"),
        "'Line',0": control("Line"),
        "'Dynamic Audio, Inc.',0": control("Dynamic Audio, Inc.", "volume"),
        '"Kid\'s Box",2': control("Kid's Box", "pswitch", index=2),
    }
    inputs = ["Mic", "Mic2", "Front Mic", "Microphone", "Sidetone", "Line In", "Input 1", "Monitor"]
    others = [control(name) for name in [*inputs, "Auto Gain Control", "Bass", "Loudness", "Extension Unit"]]
    others += [control("Line", "pvolume cvolume", index=1), control("Headset", "cvolume", 1), control("Source", "enum")]
    (tmp_path / "controls").write_text("".join([*others, *outputs.values()]))
    programs(aplay="exec cat", amixer=f'cat {tmp_path}/controls; echo "$@" >> {tmp_path}/mixer')
    plugged(USB)
    with closing(AlsaSpeaker()) as speaker:
        assert speaker.check()
    orders = (tmp_path / "mixer").read_text().splitlines()[1:]
    assert orders == [f"--card 3 sset {name} playback 100% unmute" for name in outputs]


def test_a_mixer_that_hangs_does_not_cost_the_speaker(plugged, programs):
    programs(aplay="exec cat", amixer="exec sleep 60")
    plugged(USB)
    with closing(AlsaSpeaker()) as speaker:
        assert speaker.check()


def test_a_sentence_reaches_alsa_whole_with_no_game_running(loudspeaker, tmp_path):
    Clips(tmp_path, "da").write("Hej.", clip := tone(0.3))
    with closing(AlsaSpeaker(DEVICE)) as speaker:
        assert say(speaker, ["Hej."], "da", tmp_path, volume=5)
        eventually(lambda: clip.tobytes() in loudspeaker.heard().tobytes())


def test_nothing_is_said_with_no_speaker(plugged, tmp_path):
    assert not say(AlsaSpeaker(), ["Hej."], "da", tmp_path)


def test_a_speaker_that_hangs_is_given_up_and_taken_back(loudspeaker):
    def play_on():
        speaker.play(tone(0.02).tobytes())

    with closing(AlsaSpeaker(DEVICE)) as speaker:
        assert speaker.check()
        loudspeaker.hang()
        with pytest.raises(PartError, match="takes no sound"):
            eventually(play_on)
        loudspeaker.hang(False)
        assert speaker.check()
        speaker.play((sound := tone(0.1, hertz=700).tobytes()) + bytes(8000))
        eventually(lambda: sound in loudspeaker.heard().tobytes())


def test_a_speaker_that_hangs_on_a_short_sound_is_noticed_in_the_quiet(programs):
    programs(aplay="head -c 882 >/dev/null; exec sleep 60")
    with closing(AlsaSpeaker("any")) as speaker:
        assert speaker.check()
        speaker.play(bytes(882))
        with pytest.raises(PartError, match="takes no sound"):
            eventually(lambda: not speaker.check())


def test_a_speaker_that_is_pulled_out_while_it_plays_names_the_cause(programs):
    programs(aplay="head -c 2000 >/dev/null; echo 'aplay: pcm_write:2127: write error: No such device' >&2; exit 1")
    with closing(AlsaSpeaker("any")) as speaker:
        assert speaker.check()
        with pytest.raises(PartError, match="'any' cannot be used: write error: No such device") as fault:
            eventually(lambda: speaker.play(bytes(882)))
        assert str(fault.value).endswith("No such device. It may have been pulled out.")
        assert speaker.check()


@pytest.mark.parametrize(
    ("cause", "may_open", "advice"),
    [
        ("No such device", True, "Is it plugged in?"),
        ("No such file or directory", True, "Is it plugged in?"),
        ("No such file or directory", False, "adduser"),
        ("Permission denied", False, "adduser"),
        ("Device or resource busy", True, "Another program"),
    ],
)
def test_the_group_is_advised_only_where_it_is_missing(programs, tmp_path, monkeypatch, cause, may_open, advice):
    programs(aplay=f"echo 'aplay: main:831: audio open error: {cause}' >&2; exit 1")
    (tmp_path / "controlC0").touch()
    monkeypatch.setattr(speaker_aplay, "DEVICE_FILES", tmp_path)
    monkeypatch.setattr(os, "access", lambda path, mode: may_open)
    with pytest.raises(PartError, match=advice) as fault:
        AlsaSpeaker("any").check()
    assert ("adduser" in str(fault.value)) != may_open


def test_sound_that_aplay_has_not_read_is_a_backlog(programs):
    programs(aplay="head -c 882 >/dev/null; exec sleep 60")
    with closing(AlsaSpeaker("any")) as speaker:
        assert speaker.check()
        assert not speaker.has_backlog()
        speaker.play(bytes(882))
        assert speaker.has_backlog()


def test_only_unread_silence_at_the_end_is_taken_back(programs, tmp_path):
    os.mkfifo(go := tmp_path / "go")
    (played := tmp_path / "played").touch()
    programs(aplay=f"head -c 882 >/dev/null; cat {go}; exec cat > {played}")
    with closing(AlsaSpeaker("any")) as speaker:
        assert speaker.check()
        assert speaker.drop_queued_silence() == 0
        speaker.play(b"\0\0\1\0" + bytes(4410))
        assert speaker.drop_queued_silence() == 0.1
        speaker.play(b"\2\2")
        go.write_text("")
        eventually(lambda: played.read_bytes() == b"\0\0\1\0\2\2")


def test_a_device_with_long_periods_is_fed_further_ahead(programs):
    programs(aplay="echo '  period_time  : 125000' >&2; exec cat")
    with closing(AlsaSpeaker("dmix")) as speaker:
        assert speaker.check()
        assert speaker.lead_s == 0.375


@needs("aplay")
@pytest.mark.parametrize("name", ["no-such-device", "--help", "æ ø", "a\0b"])
def test_a_wrong_name_is_a_fault_that_quotes_it(name):
    with pytest.raises(PartError) as fault:
        AlsaSpeaker(name).check()
    assert repr(name) in str(fault.value)


def test_a_missing_aplay_is_named(programs):
    programs()
    with pytest.raises(PartError, match="sudo apt install alsa-utils"):
        AlsaSpeaker("default").check()


def test_playing_loads_neither_piper_nor_numpy():
    code = "import sys, companion.voice.aloud; sys.exit(bool({'numpy', 'onnxruntime', 'piper'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
