"""Plays on an ALSA device through `aplay`. A process of its own can be ended however the device hangs."""

import fcntl
import os
import re
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

from hardware.parts import PartError
from hardware.speaker import RATE

PERIOD_S = 0.02
BUFFER_S = 0.08
LEAD_S = 0.12
OPENING_S = 3.0
HUNG_S = 1.2  # a pipe holds 1.5 s of sound
CHECK_S = 0.2
DEVICE_FILES = Path("/dev/snd")


class Aplay:
    """A running `aplay` that holds one ALSA device open. After any `PartError` it is closed."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._process = _start_aplay(device)
        assert self._process.stdin
        assert self._process.stderr
        self._sound, self._remarks = self._process.stdin.fileno(), self._process.stderr.fileno()
        os.set_blocking(self._sound, False)
        os.set_blocking(self._remarks, False)
        self._written = self._taken = 0
        self._moved_at = self._checked_at = time.monotonic()
        self._is_open = False
        self._last_remarks = ""
        self._wait_until_open()
        self._is_open = True
        # Some devices, such as a mixer that programs share, insist on longer periods.
        period = re.search(r"period_time *: (\d+)", self._read_remarks())
        self.lead_s = max(LEAD_S, 3 * int(period[1]) / 1e6 if period else 0)

    def write(self, samples: bytes) -> None:
        """Queue sound without waiting. Raise `PartError` if aplay has ended or hangs."""
        if time.monotonic() > self._checked_at + CHECK_S:
            self.check()
        try:
            self._written += os.write(self._sound, samples)
        except BrokenPipeError:
            raise self._close_as_ended() from None
        except BlockingIOError:
            raise self._close_as_hung() from None

    def drop_unread_silence(self) -> float:
        """Take the silence at the end of aplay's input back out of the pipe, and return its length in seconds."""
        dropped = 0
        with suppress(OSError):  # as when the pipe is empty
            reading_end = os.open(f"/proc/self/fd/{self._sound}", os.O_RDONLY | os.O_NONBLOCK)
            try:
                unread = os.read(reading_end, 2**16)
            finally:
                os.close(reading_end)
            dropped = (len(unread) - len(unread.rstrip(b"\0"))) // 2  # whole samples
            self._written -= 2 * dropped
            os.write(self._sound, unread[: len(unread) - 2 * dropped])
        return dropped / RATE

    def check(self) -> None:
        """Raise `PartError` if aplay has ended, or has taken no sound for too long."""
        if self._process.poll() is not None:
            raise self._close_as_ended()
        self._read_remarks()  # each stop of the stream brings a remark, and a full pipe would stop aplay
        now, taken = time.monotonic(), self._written - self.unread_bytes()
        self._checked_at = now
        if taken != self._taken or taken == self._written:
            self._taken, self._moved_at = taken, now
        elif now - self._moved_at > HUNG_S:
            raise self._close_as_hung()

    def close(self) -> None:
        """End aplay at once, and drop the sound that is queued."""
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):  # it may be stuck in the kernel
            self._process.wait(0.2)
        for pipe in (self._process.stdin, self._process.stderr):
            if pipe:
                pipe.close()

    def _wait_until_open(self) -> None:
        """Wait until aplay reads its first input, which it does only when the device is set up."""
        with suppress(BrokenPipeError):
            os.write(self._sound, bytes(2 * round(PERIOD_S * RATE)))
        deadline = time.monotonic() + OPENING_S
        while self.unread_bytes() and self._process.poll() is None:
            if time.monotonic() > deadline:
                raise self._close_as_hung()
            time.sleep(0.005)
        if self._process.poll() is not None:
            raise self._close_as_ended()

    def unread_bytes(self) -> int:
        """Return how much of the queued sound aplay has not read yet."""
        return int.from_bytes(fcntl.ioctl(self._sound, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _read_remarks(self) -> str:
        """Empty aplay's error output, and return the newest text that it has written there."""
        with suppress(BlockingIOError):
            self._last_remarks = os.read(self._remarks, 2**16).decode(errors="replace") or self._last_remarks
        return self._last_remarks

    def _close_as_ended(self) -> PartError:
        last_line = self._read_remarks().strip().rpartition("\n")[2]
        self.close()
        cause = re.sub(r"^aplay: \w+:\d+: ", "", last_line) or "aplay has ended"
        return PartError(f"The speaker {self._device!r} cannot be used: {cause}. {self._advice(cause)}".strip())

    def _advice(self, cause: str) -> str:
        if self._is_open:
            return "It may have been pulled out."
        if "Permission denied" in cause or ("No such" in cause and _lacks_audio_group()):
            return "Run 'sudo adduser $USER audio' and log in again."
        if "No such" in cause:
            return "Is it plugged in? 'aplay -L' lists the devices."
        return "Another program is using it." if "busy" in cause else ""

    def _close_as_hung(self) -> PartError:
        self.close()
        return PartError(f"The speaker {self._device!r} takes no sound. Pull it out and plug it in again.")


def _lacks_audio_group() -> bool:
    """Return whether there are sound cards and this user may open none. ALSA then says that they do not exist."""
    cards = list(DEVICE_FILES.glob("controlC*"))
    return bool(cards) and not any(os.access(card, os.R_OK) for card in cards)


def _start_aplay(device: str) -> "subprocess.Popen[bytes]":
    times = {"period-time": PERIOD_S, "buffer-time": BUFFER_S, "start-delay": BUFFER_S - PERIOD_S}
    command = ["aplay", "--verbose", f"--device={device}", "--file-type=raw", "--format=S16_LE", f"--rate={RATE}"]
    command += [f"--{name}={round(seconds * 1e6)}" for name, seconds in times.items()]
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | {"LC_ALL": "C"},
            process_group=0,  # out of the reach of Ctrl-C; it ends with its input
        )
    except FileNotFoundError:
        raise PartError("The program aplay is missing. Run 'sudo apt install alsa-utils'.") from None
    except (OSError, ValueError) as error:
        raise PartError(f"aplay cannot be started for {device!r}: {error}.") from None
