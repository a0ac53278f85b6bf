"""An MFRC522 from its SPI side, with the Transceive command, the timer and the time that frames take on the air."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from simulation.chips.clock import Clock
from simulation.chips.sticker import FORGETTING_S, StickerChip, bits, octets

COMMAND, IRQ, ERROR, FIFO, LEVEL, CONTROL, FRAMING, COLL = 0x01, 0x04, 0x06, 0x09, 0x0A, 0x0C, 0x0D, 0x0E
RX_MODE, TX_CONTROL, TX_ASK, RF_CONFIG, VERSION = 0x13, 0x14, 0x15, 0x26, 0x37
TIMER_MODE, PRESCALER, RELOAD_HIGH, RELOAD_LOW = 0x2A, 0x2B, 0x2C, 0x2D
AFTER_RESET = {COMMAND: 0x20, IRQ: 0x14, CONTROL: 0x10, COLL: 0xA0, TX_CONTROL: 0x80, RF_CONFIG: 0x48}
TRANSCEIVE, SOFT_RESET = 0x0C, 0x0F
PARITY_ERROR, COLLISION_ERROR = 0x02, 0x08
SENT, RECEIVED, TIMED_OUT = 0x40, 0x20, 0x01

CARRIER_S = 1 / 13.56e6


def on_air_s(frame: str) -> float:
    """Return the seconds that it takes to send a frame by radio."""
    return (len(frame) * 9 // 8 + 2) * 128 * CARRIER_S


class ReaderChip:
    """A model of the reader's chip, with the stickers in its field. Its attributes switch faults on."""

    def __init__(self, clock: Clock, version: int = 0x92) -> None:
        self.version = version
        self.stickers: dict[str, StickerChip] = {}
        self.floats_to: int | None = None  # what MISO reads while a wire is off
        self.hung = False  # it answers on SPI but sends nothing, until it is reset
        self.deaf = False  # every register and flag is as it should be, but nothing is heard until RST is pulsed
        self.timer_flag_works = True
        self.needs_idle = False  # to begin anew after silence; real chips are driven without it, but a clone might
        self.stray_bytes = b""  # land in the FIFO when the field comes on
        self.fastest_spi_hz = 10_000_000  # that its wires carry
        self.lost = self.garbled = 0.0  # shares of the answers
        self.collided_bit = "1"  # the datasheet does not say what a collided bit reads as
        self.collision_errors = COLLISION_ERROR  # nor whether parity fails with it
        self.transfers = self.resets = 0
        self.dark_s = 0.0  # with the field off
        self.random = random.Random(0)
        self._clock = clock
        self.oscillator_s = 0.0  # after a reset, writes are lost for this long
        self._in_reset = False
        self._dark_since: float | None = clock.monotonic()
        self.reset()

    @property
    def field_is_on(self) -> bool:
        """Whether the antenna is sending, so that stickers have power."""
        return self.registers[TX_CONTROL] & 0x03 == 0x03

    def place(self, uid: str, **traits: Any) -> None:
        """Put a sticker into the field. `traits` are arguments of `StickerChip`."""
        self._advance()
        self.stickers[uid] = StickerChip(uid, self._clock.monotonic(), **traits)

    def lift(self, uid: str) -> None:
        """Take a sticker out of the field."""
        self._advance()
        self.stickers.pop(uid, None)

    def reset(self) -> None:
        """Set all registers to their values after power-on, which switches the field off."""
        self.registers = defaultdict(int, AFTER_RESET)
        self.resets += 1
        self.hung = self._may_send = False
        self._fifo = bytearray()
        self._next: tuple[float, Callable[[float], None]] | None = None  # the exchange's next step, and its moment
        self._runs_from = self._clock.monotonic() + self.oscillator_s
        self._dark_since = self._dark_since or self._clock.monotonic()

    def set_reset_line(self, level: int) -> None:
        """Set the level of the RST pin. Low holds the chip in reset."""
        if not level or self._in_reset:
            self.reset()
        self._in_reset = not level
        self.deaf = self.deaf and not self._in_reset

    def transfer(self, sent: Sequence[int], hertz: int) -> list[int]:
        """Take the bytes of one SPI transfer at this speed, and return the bytes that the chip sends back."""
        self.transfers += 1
        if self.floats_to is not None or self._in_reset or hertz > self.fastest_spi_hz:
            return [self.floats_to or 0] * len(sent)
        self._advance()
        if sent[0] & 0x80:
            return [0, *(self._read(address >> 1 & 0x3F) for address in sent[:-1])]
        for value in sent[1:]:
            self._write(sent[0] >> 1, value)
        return [0] * len(sent)

    def _advance(self) -> None:
        while self._next and self._next[0] <= self._clock.monotonic():
            (at, step), self._next = self._next, None
            step(at)

    def _read(self, register: int) -> int:
        if register == FIFO:
            return self._fifo.pop(0) if self._fifo else 0
        if register == LEVEL:
            return len(self._fifo)
        if register == COMMAND and self._clock.monotonic() < self._runs_from:
            return 0x30
        return self.version if register == VERSION else self.registers[register]

    def _write(self, register: int, value: int) -> None:
        now = self._clock.monotonic()
        if now < self._runs_from:
            return
        if register == FIFO:
            self._fifo.append(value)
        elif register == LEVEL:
            self._fifo = bytearray() if value & 0x80 else self._fifo
        elif register == IRQ:
            self.registers[IRQ] = self.registers[IRQ] | value & 0x7F if value & 0x80 else self.registers[IRQ] & ~value
        elif register == COMMAND:
            self._command(value)
        else:
            self.registers[register] = value
            if register == FRAMING and value & 0x80:
                self._start_sending(now)
            elif register == TX_CONTROL:
                self._switch_field(now)

    def _command(self, value: int) -> None:
        if value == SOFT_RESET:
            self.reset()
            return
        self._may_send = value == TRANSCEIVE and not (self.needs_idle and self.registers[COMMAND] == TRANSCEIVE)
        self.registers[COMMAND], self._next = value, None

    def _switch_field(self, now: float) -> None:
        if not self.field_is_on:
            self._dark_since = self._dark_since or now
        elif self._dark_since:
            for sticker in self.stickers.values():
                sticker.power_up(now, forget=now - self._dark_since >= FORGETTING_S)
            self.dark_s += now - self._dark_since
            self._dark_since = None
            self._fifo += self.stray_bytes

    def _start_sending(self, now: float) -> None:
        if self._may_send and not self.hung:
            frame = bits(self._fifo)
            frame = frame[: len(frame) - -self.registers[FRAMING] % 8]
            self._fifo, self._may_send, self.registers[ERROR] = bytearray(), False, 0
            self._next = (now + on_air_s(frame), partial(self._sent, frame))

    def _sent(self, frame: str, now: float) -> None:
        registers = self.registers
        registers[IRQ] |= SENT
        audible = self.field_is_on and registers[TX_ASK] & 0x40 and not self.deaf
        hearers = self.stickers.values() if audible else ()
        answers = [answer for sticker in hearers if (answer := sticker.hear(frame, now - on_air_s(frame)))]
        if answers and not registers[RX_MODE] & 0x70 and self.random.random() >= self.lost:
            self._next = (now + 1236 * CARRIER_S + on_air_s(answers[0]), partial(self._received, answers))
        elif registers[TIMER_MODE] & 0x80:
            tick = 2 * ((registers[TIMER_MODE] & 0x0F) << 8 | registers[PRESCALER]) + 1
            ticks = (registers[RELOAD_HIGH] << 8 | registers[RELOAD_LOW]) + 1
            self._next = (now + tick * ticks * CARRIER_S, self._timed_out)

    def _timed_out(self, now: float) -> None:
        if self.timer_flag_works:
            self.registers[IRQ] |= TIMED_OUT

    def _received(self, answers: list[str], now: float) -> None:
        registers = self.registers
        agreed = takewhile(lambda heard: len(set(heard)) == 1, zip(*answers, strict=False))
        frame = "".join(heard[0] for heard in agreed)
        if len(frame) < len(answers[0]):
            after = answers[-1][len(frame) + 1 :]
            frame += self.collided_bit + (after if registers[COLL] & 0x80 else "0" * len(after))
            registers[ERROR] = self.collision_errors
            registers[COLL] = registers[COLL] & 0x80 | self.random.randrange(32)  # no driver may rely on the position
        elif self.random.random() < self.garbled:
            frame = self._garble(frame)
        self._fifo += octets("1" * (registers[FRAMING] >> 4 & 0x07) + frame)
        registers[CONTROL] = 0x10
        registers[IRQ] |= RECEIVED
        self._may_send = True

    def _garble(self, frame: str) -> str:
        """Flip one, two or four bits of a frame.

        One flipped bit fails parity. Two in a byte pass it, and the same two in the next byte pass the BCC too.
        """
        at = self.random.randrange(len(frame))
        flips = self.random.choice([{at}, {at, at ^ 1}, {at, at ^ 1, at ^ 8, at ^ 9}])
        self.registers[ERROR] = PARITY_ERROR if len(flips) == 1 else 0
        return "".join("10"[int(bit)] if place in flips else bit for place, bit in enumerate(frame))
