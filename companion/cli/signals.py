"""What `run` and `table` share: the device, until a signal ends it."""

import random
import signal
import threading

import click

from companion.device.loop import Device

from .output import logging_without_waiting


def fresh_seed() -> int:
    return random.getrandbits(48)


def exit_on_signals() -> None:
    """For the time before there is a device to stop."""

    def leave(*_: object) -> None:
        raise SystemExit(0)

    signal.signal(signal.SIGTERM, leave)
    signal.signal(signal.SIGINT, leave)


def run_until_signalled(device: Device) -> None:
    crashes: list[threading.ExceptHookArgs] = []

    def crashed(crash: threading.ExceptHookArgs) -> None:
        """A library's thread, such as the one that reports the buttons, must not die while the process lives on."""
        crashes.append(crash)
        threading.__excepthook__(crash)
        device.stop()

    threading.excepthook = crashed
    signal.signal(signal.SIGTERM, lambda *_: device.stop())
    signal.signal(signal.SIGINT, lambda *_: device.stop())
    with logging_without_waiting():
        device.run()
    if crashes:
        raise click.ClickException(f"a thread died of {crashes[0].exc_value!r}")
