"""An open ALSA device. `aplay` holds it, in a process that can be ended however the device hangs."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress

from hardware.parts import PartError
from hardware.speaker import RATE

PERIOD_S = 0.02
BUFFER_S = 0.08
LEAD_S = 0.12
OPENING_S = 3.0
HUNG_S = 1.2  # a pipe holds 1.5 s of sound
ADVICE = {
    "Permission denied": "Run 'sudo adduser $USER audio' and log in again.",
    "busy": "Another program is using it.",
    "No such": "'aplay -L' lists the names that there are; using them takes the group audio.",
}


class Aplay:
    """Any `PartError` leaves it closed."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._process = _started(device)
        assert self._process.stdin
        assert self._process.stderr
        self._sound, self._remarks = self._process.stdin.fileno(), self._process.stderr.fileno()
        os.set_blocking(self._sound, False)
        os.set_blocking(self._remarks, False)
        self._written = self._taken = 0
        self._moved_at = time.monotonic()
        self._wait_until_open()
        # Some devices, such as a mixer that programs share, insist on longer periods.
        period = re.search(r"period_time *: (\d+)", self._said())
        self.lead_s = max(LEAD_S, 3 * int(period[1]) / 1e6 if period else 0)

    def write(self, samples: bytes) -> None:
        self.check()
        try:
            self._written += os.write(self._sound, samples)
        except BrokenPipeError:
            raise self._ended() from None
        except BlockingIOError:
            raise self._hung() from None

    def check(self) -> None:
        if self._process.poll() is not None:
            raise self._ended()
        self._said()  # each pause in the sound brings a remark, and a full pipe would stop aplay
        now, taken = time.monotonic(), self._written - self._unread()
        if taken != self._taken or taken == self._written:
            self._taken, self._moved_at = taken, now
        elif now - self._moved_at > HUNG_S:
            raise self._hung()

    def close(self) -> None:
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):  # it may be stuck in the kernel
            self._process.wait(0.2)
        for pipe in (self._process.stdin, self._process.stderr):
            if pipe:
                pipe.close()

    def _wait_until_open(self) -> None:
        """aplay reads nothing before the device is set up."""
        with suppress(BrokenPipeError):
            os.write(self._sound, bytes(2 * round(PERIOD_S * RATE)))
        deadline = time.monotonic() + OPENING_S
        while self._unread() and self._process.poll() is None:
            if time.monotonic() > deadline:
                raise self._hung()
            time.sleep(0.005)
        if self._process.poll() is not None:
            raise self._ended()

    def _unread(self) -> int:
        import fcntl  # not on Windows, where this module is only imported
        import termios

        return int.from_bytes(fcntl.ioctl(self._sound, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _said(self) -> str:
        try:
            return os.read(self._remarks, 2**16).decode(errors="replace")
        except BlockingIOError:
            return ""

    def _ended(self) -> PartError:
        last_line = self._said().strip().rpartition("\n")[2]
        self.close()
        cause = re.sub(r"^aplay: \w+:\d+: ", "", last_line) or "aplay has ended"
        advice = next((advice for sign, advice in ADVICE.items() if sign in cause), "")
        return PartError(f"The speaker {self._device!r} cannot be used: {cause}. {advice}".strip())

    def _hung(self) -> PartError:
        self.close()
        return PartError(f"The speaker {self._device!r} takes no sound. Pull it out and plug it in again.")


def _started(device: str) -> "subprocess.Popen[bytes]":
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
