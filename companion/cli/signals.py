"""Runs the device until a signal ends it. `run` and `table` share this."""

import random
import signal
import threading

import click

from companion.device.loop import Device

from .output import logging_without_waiting


def fresh_seed() -> int:
    """Return a random seed for the next game."""
    return random.getrandbits(48)


def exit_on_signals() -> None:
    """Make SIGTERM and SIGINT exit with status 0, for the time before the device runs."""

    def leave(*_: object) -> None:
        raise SystemExit(0)

    signal.signal(signal.SIGTERM, leave)
    signal.signal(signal.SIGINT, leave)


def run_until_signalled(device: Device) -> None:
    """Run the device until SIGTERM or SIGINT arrives or a thread dies."""
    crashes: list[threading.ExceptHookArgs] = []

    def crashed(crash: threading.ExceptHookArgs) -> None:
        """Stop the device, since it must not run on without a thread such as the one that reports the buttons."""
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
