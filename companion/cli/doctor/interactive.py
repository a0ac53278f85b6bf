"""The checks for which `doctor` needs somebody to look, listen and press."""

import queue
import time
from collections.abc import Iterator

import click
from msgspec.structs import asdict

from companion.play.stickers import with_colons
from hardware.drivers.fault_messages import display_wiring_advice, pin
from hardware.drivers.pi import PiParts
from hardware.parts import NOT_A_STICKER, Display, Reader
from hardware.self_tests import GOOD_SHARE, HAND_AWAY_S, READS, draw_test_pattern, is_kit_card, share_of_good_reads
from hardware.wiring import Controller, Wiring

from .findings import Finding, failed, note, ok

PATIENCE_S = 20
RISING_HZ = (1047, 1319, 1568)
GAIN_ADVICE = "Keep the reader away from metal, and try gain = 43, then gain = 23, under [reader] in the config."


def try_display(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Show a test pattern, and ask whether it is whole and upright."""
    click.echo("\nThe display should show an arrow, in a thin frame along its very edge.")
    if _frame_is_whole(parts.display):
        if click.confirm("Does the arrow point up?", default=True):
            yield ok("The test pattern is right.")
        else:
            turned = str(not wiring.display.upside_down).lower()
            yield note(f"It is upside down. Set upside_down = {turned} under [display] in the config.")
        return
    other: Controller = "ssd1306" if wiring.display.controller == "sh1106" else "sh1106"
    click.echo(f"Now it is driven as an {other}.")
    parts.display.adjust(other, wiring.display.upside_down)
    if _frame_is_whole(parts.display):
        yield failed(f'It has another controller. Set controller = "{other}" under [display].')
    else:
        advice = display_wiring_advice(wiring.display)
        yield failed(f"No controller gives the right picture. It must have 128x64 pixels. {advice}")


def try_buttons(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Ask for a press of each button, and check that the right one arrives."""
    lines = asdict(wiring.buttons)
    click.echo()
    for name, line in lines.items():
        pressed = _next_press(parts, f"Press {name.upper()}.")
        if pressed == name:
            yield ok(f"{name.upper()} works.")
        elif pressed:
            yield failed(f"That button is on {pin(lines[pressed])}, but {name.upper()} belongs on {pin(line)}.")
        else:
            wires = f"one wire on {pin(line)} and one on ground. Of three legs, use COM and NO"
            yield failed(f"No press in {PATIENCE_S} s. {name.upper()} needs {wires}.")


def try_buzzer(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Play three tones, and ask whether they were heard."""
    if not parts.buzzer:
        return
    click.echo("\nListen.")
    for hertz in (0, *RISING_HZ, 0):
        time.sleep(0.4)
        parts.buzzer.sound(hertz)
    if click.confirm("Did you hear three rising tones?", default=True):
        yield ok("It sounds.")
    else:
        yield note(
            f"It belongs between {pin(wiring.buzzer.pin)} and ground. One that has a single note is not passive."
        )


def try_reader(parts: PiParts, wiring: Wiring) -> Iterator[Finding]:
    """Ask for a sticker, and measure how well it is read."""
    click.echo("\nLay one card with a sticker on the reader, and leave it there.")
    if not (uids := _next_stickers(parts.reader)):
        yield failed(f"No sticker was read in {PATIENCE_S} s. It must be an NTAG or the like. {GAIN_ADVICE}")
        return
    if NOT_A_STICKER in uids:
        yield note("That is a phone, a bank card or a pass, which the game refuses. Try again with an NTAG sticker.")
        return
    time.sleep(HAND_AWAY_S)
    share = share_of_good_reads(parts.reader, uids)
    names = " and ".join(map(with_colons, sorted(uids)))
    result = f"{names}: {share:.0%} of {READS} reads were good."
    yield ok(result) if share >= GOOD_SHARE else note(f"{result} {GAIN_ADVICE}")
    if is_kit_card(uids):
        yield note("So short a UID is seldom a sticker's. Some readers read the card from their kit and no sticker.")


def _frame_is_whole(display: Display) -> bool:
    display.show(draw_test_pattern(), 1)
    return click.confirm("Are all four sides of the frame there, with no stray dots?", default=None)


def _next_press(parts: PiParts, prompt: str) -> str | None:
    presses: queue.SimpleQueue[str] = queue.SimpleQueue()
    parts.buttons.listen(presses.put)
    click.echo(prompt)
    try:
        return presses.get(timeout=PATIENCE_S)
    except queue.Empty:
        return None


def _next_stickers(reader: Reader) -> frozenset[str]:
    deadline = time.monotonic() + PATIENCE_S
    while not (uids := reader.scan().uids) and time.monotonic() < deadline:
        pass
    return uids
