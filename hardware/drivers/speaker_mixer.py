"""Turns up a sound card's own mixer. A card may start quiet or muted, and a family has no terminal to change that."""

import re
import subprocess
from contextlib import suppress

TIMEOUT_S = 1
CONTROL = re.compile(r"^Simple mixer control '(.*)',(\d+)\n +Capabilities:(.*)", re.MULTILINE)
PLAYS = {"volume", "pvolume", "switch", "pswitch"}
RECORDS = {"cvolume", "cswitch"}
# An input's playback control sends that input to the speaker, and a microphone would then howl.
INPUT = re.compile(r"\bd?mi[ck](?![a-z])|mi[ck]ro(phon|fon)|\bin\b|input|capture|side ?tone|monitor|loopback", re.I)
INPUT_IF_IT_RECORDS = re.compile(r"\b(line|aux|cd|phone)\b", re.I)
CHANGES_THE_SOUND = re.compile(r"\b(bass|treble|mid|tone|loudness|boost|agc|auto gain|eq|equalizer|3d|unit)\b", re.I)


def turn_up(card_number: int) -> None:
    """Unmute each output control of the sound card and set it to full. Give up quietly if `amixer` fails."""
    with suppress(OSError, subprocess.TimeoutExpired):
        for name, index, capabilities in CONTROL.findall(_run_amixer(card_number, "scontents")):
            if _is_output(name, set(capabilities.split())):
                quote = '"' if "'" in name else "'"
                _run_amixer(card_number, "sset", f"{quote}{name}{quote},{index}", "playback", "100%", "unmute")


def _is_output(name: str, capabilities: set[str]) -> bool:
    """Return whether a control sets how loud the output is. Such a control can have any name, so rule out the rest."""
    if capabilities & RECORDS and INPUT_IF_IT_RECORDS.search(name):
        return False
    return bool(capabilities & PLAYS) and not INPUT.search(name) and not CHANGES_THE_SOUND.search(name)


def _run_amixer(card_number: int, *arguments: str) -> str:
    command = ["amixer", "--card", str(card_number), *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_S)
    return done.stdout.decode(errors="surrogateescape")
