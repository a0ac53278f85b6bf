"""The RC522 as a radio: it sends one frame and hands back the answer."""

import time
from typing import NamedTuple

import spidev  # type: ignore[import-not-found, import-untyped, unused-ignore]
from gpiozero import Factory, Pin
from mfrc522 import MFRC522

from hardware.drivers import fault_messages
from hardware.drivers.gpio import output_line
from hardware.parts import PartError
from hardware.wiring import ReaderWiring

GAINS = {18: 0x00, 23: 0x10, 33: 0x40, 38: 0x50, 43: 0x60, 48: 0x70}

BYTE_S = 9 * 128 / 13.56e6  # on the air, with its parity bit
TURNAROUND_S = 0.000_13  # a sticker answers 91 µs after a frame, and each frame has a start and an end
TICK_S = 0.000_025
TIMEOUT_TICKS = 12
OVERSLEEP_S = 0.000_05  # Linux wakes a thread at least this late; any more, and the chip is asked too early
GRACE_S = 0.000_3  # for an answer that has stopped the timer and is still arriving
STUCK_S = 0.01  # no frame takes this long to leave
FIELD_S = 0.005_5  # a sticker may take 5 ms to lose its state, and 5 ms to wake
OSCILLATOR_S = 0.05

TX_IRQ, RX_IRQ, TIMER_IRQ, ALL_IRQS = 0x40, 0x20, 0x01, 0x7F
COLLISION_ERROR, FRAME_ERRORS = 0x08, 0x13  # frame errors are overflow, parity and protocol
ANTENNA_ON, ANTENNA_OFF = 0x83, 0x80
START_SEND = FLUSH = 0x80

SET_UP = {
    MFRC522.TxModeReg: 0x00,  # 106 kbit/s, with the CRC left to us
    MFRC522.RxModeReg: 0x00,
    MFRC522.TxAutoReg: 0x40,  # 100% ASK
    MFRC522.CollReg: 0x00,  # the bits after a collision read as zeros
    MFRC522.TModeReg: 0x80,  # the timer starts when a frame has been sent
    MFRC522.TPrescalerReg: 0xA9,  # ticks of 25 µs
    MFRC522.TReloadRegH: 0x00,
    MFRC522.TReloadRegL: TIMEOUT_TICKS - 1,
}
CHECKED_REGISTERS = (
    *(register for register in SET_UP if register != MFRC522.CollReg),
    MFRC522.RFCfgReg,
    MFRC522.TxControlReg,
)
STATUS = (MFRC522.CommIrqReg, MFRC522.ErrorReg, MFRC522.FIFOLevelReg, MFRC522.TxControlReg)


class SetUpLost(Exception):
    """An error that means that the chip has lost its set-up: its supply dipped, it hangs, or a wire is off."""


class Reply(NamedTuple):
    """The bytes that came back from the stickers, and what went wrong on the way."""

    data: bytes
    collided: bool
    damaged: bool


class Status(NamedTuple):
    """The chip's status registers at the end of an exchange."""

    flags: int
    errors: int
    level: int  # the number of bytes in the FIFO


class Registers(MFRC522):  # type: ignore[misc]
    """mfrc522's register access without its constructor, which adds a log handler and takes the reset line."""

    def __init__(self, wiring: ReaderWiring) -> None:
        self.spi = spidev.SpiDev()
        try:
            self.spi.open(wiring.bus, wiring.device)
            self.spi.max_speed_hz = wiring.spi_hz
        except OSError:
            self.spi.close()
            raise

    def read_many(self, registers: tuple[int, ...]) -> bytes:
        """Read several registers in one SPI transfer."""
        return bytes(self.spi.xfer2([0x80 | register << 1 for register in registers] + [0])[1:])

    def fill_fifo(self, data: bytes) -> None:
        """Write the bytes to the chip's FIFO in one SPI transfer."""
        self.spi.xfer2([self.FIFODataReg << 1, *data])


class Rc522Driver:
    """An RC522 that is set up, with its field on. After `SetUpLost` or `OSError`, close it and make a new one."""

    def __init__(self, wiring: ReaderWiring, gpio: Factory) -> None:
        self._framing = 0
        self._unanswered: bytes | None = None  # the last frame, if it left nothing in the chip to clear
        try:
            self._registers = Registers(wiring)
        except OSError as error:
            raise PartError(fault_messages.cannot_open_spi(wiring, error)) from error
        try:
            self._reset(output_line(gpio, wiring.reset, "the reader's RST"))
            self.version: int = self._registers.Read_MFRC522(MFRC522.VersionReg)
            if self.version in (0x00, 0xFF) or not self._set_up(wiring.gain):
                raise PartError(fault_messages.reader_is_silent(wiring))
            # Read back what was set, since clones differ in their reserved bits.
            self._expected_registers = self._registers.read_many(CHECKED_REGISTERS)
        except BaseException:
            self._registers.spi.close()
            raise

    def exchange(self, frame: bytes, answer_bytes: int, last_bits: int = 0, align: int = 0) -> Reply | None:
        """Send a frame and return the reply, or None if no sticker answers.

        `last_bits` shortens the frame's last byte. The reply's first bit is stored at bit `align`.
        """
        framing = align << 4 | last_bits
        again = (frame, framing) == (self._unanswered, self._framing)
        if not again:
            self._prepare(framing)
        self._send(frame)
        wait_s = max(TURNAROUND_S + answer_bytes * BYTE_S, TIMEOUT_TICKS * TICK_S)
        flags, errors, level = self._await_end(len(frame) * BYTE_S + wait_s, grace_s=0 if again else GRACE_S)
        # Reading the FIFO empties it, which spares every exchange a flush.
        data = self._registers.read_many((MFRC522.FIFODataReg,) * level) if level else b""
        if errors & FRAME_ERRORS:
            self._registers.Write_MFRC522(MFRC522.FIFOLevelReg, FLUSH)  # nothing else clears an overflow
        self._unanswered = None if flags & RX_IRQ or level else frame
        return Reply(data, bool(errors & COLLISION_ERROR), bool(errors & FRAME_ERRORS)) if flags & RX_IRQ else None

    def cycle_field(self, off_s: float = FIELD_S) -> None:
        """Switch the field off and on, so that every sticker forgets that it was halted."""
        write = self._registers.Write_MFRC522
        write(MFRC522.TxControlReg, ANTENNA_OFF)
        time.sleep(off_s)
        write(MFRC522.TxControlReg, ANTENNA_ON)
        time.sleep(FIELD_S)
        write(MFRC522.CommandReg, MFRC522.PCD_IDLE)
        write(MFRC522.FIFOLevelReg, FLUSH)  # the receiver may have taken the switching for a byte
        self._unanswered = None

    def check(self) -> None:
        """Raise `SetUpLost` if the registers no longer hold what was written to them."""
        if self._registers.read_many(CHECKED_REGISTERS) != self._expected_registers:
            raise SetUpLost

    def close(self) -> None:
        """Switch the field off and close the SPI bus."""
        try:
            self._registers.Write_MFRC522(MFRC522.TxControlReg, ANTENNA_OFF)
        finally:
            self._registers.spi.close()

    def _reset(self, line: Pin) -> None:
        line.state = False
        time.sleep(0.001)
        line.state = True
        self._await_oscillator()
        self._registers.MFRC522_Reset()  # in case the reset wire is off
        self._await_oscillator()

    def _await_oscillator(self) -> None:
        for _ in range(round(OSCILLATOR_S / 0.002)):
            time.sleep(0.002)
            if self._registers.Read_MFRC522(MFRC522.CommandReg) == 0x20:  # idle, and out of power-down
                return

    def _set_up(self, gain: int) -> bool:
        for register, value in (SET_UP | {MFRC522.RFCfgReg: GAINS[gain] | 0x08}).items():
            self._registers.Write_MFRC522(register, value)
        self.cycle_field()
        return bool(self._registers.Read_MFRC522(MFRC522.TReloadRegL) == SET_UP[MFRC522.TReloadRegL])

    def _prepare(self, framing: int) -> None:
        write = self._registers.Write_MFRC522
        write(MFRC522.CommandReg, MFRC522.PCD_IDLE)
        write(MFRC522.CommIrqReg, ALL_IRQS)
        if framing != self._framing:  # ahead of the command, in case a chip still holds the last START_SEND
            write(MFRC522.BitFramingReg, framing)
            self._framing = framing

    def _send(self, frame: bytes) -> None:
        self._registers.fill_fifo(frame)
        self._registers.Write_MFRC522(MFRC522.CommandReg, MFRC522.PCD_TRANSCEIVE)
        self._registers.Write_MFRC522(MFRC522.BitFramingReg, START_SEND | self._framing)

    def _await_end(self, air_s: float, grace_s: float) -> Status:
        """Wait for a reply, for the chip's timer to run out, or until `grace_s` after it should have run out."""
        due = time.monotonic() + air_s
        time.sleep(air_s - OVERSLEEP_S)
        while True:
            late_s = time.monotonic() - due  # before the read, since the thread may be descheduled after it
            flags, errors, level, antenna = self._registers.read_many(STATUS)
            if antenna != self._expected_registers[-1]:
                raise SetUpLost
            if flags & RX_IRQ or (flags & TX_IRQ and late_s >= (0 if flags & TIMER_IRQ else grace_s)):
                return Status(flags, errors, level & 0x7F)
            if late_s > STUCK_S:
                raise SetUpLost
            if late_s > 0:
                time.sleep(BYTE_S)
