"""Where the wires go. The supply and the ground are left out, since several pins will do for each."""

from collections.abc import Iterable

from msgspec.structs import asdict

from hardware.wiring import HEADER_PIN, I2C_PINS, SPI_PINS, DisplayWiring, ReaderWiring, Wiring


def reader_wires(wiring: ReaderWiring) -> dict[str, int]:
    """Return the header pin for each label that is printed on the reader."""
    bus = _on_spi(wiring.bus, SDA=f"CE{wiring.device}", SCK="SCK", MOSI="MOSI", MISO="MISO")
    return _on_the_header(bus | {"RST": wiring.reset})


def display_wires(wiring: DisplayWiring) -> dict[str, int]:
    """Return the header pin for each label that is printed on the display."""
    if wiring.interface == "i2c":
        return _on_the_header(I2C_PINS.get(wiring.bus, {}))
    bus = _on_spi(wiring.bus, SCL="SCK", SDA="MOSI", CS=f"CE{wiring.device}")
    return _on_the_header(bus | {"RES": wiring.reset, "DC": wiring.dc})


def lines_in_use(wiring: Wiring) -> dict[str, int]:
    """Return the GPIO number for each config key that uses one.

    A bus uses several, which are listed as "reader.bus (SCK)" and so on.
    """
    reader, display = wiring.reader, wiring.display
    # The kernel holds both select lines of bus 0. On another bus, it holds those up to the display's too.
    reader_selects = range(2) if reader.bus == 0 else [reader.device]
    display_selects = range(2 if display.bus == 0 else display.device + 1)
    reader_bus = _spi_lines(reader.bus, reader_selects)
    if display.interface == "i2c":
        display_bus = I2C_PINS.get(display.bus, {})
    else:
        display_bus = _spi_lines(display.bus, display_selects)
        display_bus = {name: line for name, line in display_bus.items() if reader_bus.get(name) != line}
    return {
        **{f"reader.bus ({name})": line for name, line in reader_bus.items()},
        **{f"display.bus ({name})": line for name, line in display_bus.items()},
        "reader.reset": reader.reset,
        **({"display.dc": display.dc, "display.reset": display.reset} if display.interface == "spi" else {}),
        **{f"buttons.{name}": line for name, line in asdict(wiring.buttons).items()},
        **({"buzzer.pin": wiring.buzzer.pin} if wiring.buzzer.enabled else {}),
    }


def _spi_lines(bus: int, selects: Iterable[int]) -> dict[str, int]:
    held = ("MISO", "MOSI", "SCK", *(f"CE{number}" for number in selects))
    return {name: line for name, line in SPI_PINS.get(bus, {}).items() if name in held}


def _on_spi(bus: int, **signals: str) -> dict[str, int]:
    lines = SPI_PINS.get(bus, {})
    return {label: lines[signal] for label, signal in signals.items() if signal in lines}


def _on_the_header(lines: dict[str, int]) -> dict[str, int]:
    return {label: HEADER_PIN[line] for label, line in lines.items()}
