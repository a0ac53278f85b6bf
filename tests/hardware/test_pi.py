import atexit
import errno
import gc
import logging
import os
import shlex
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from gpiozero import PinUnknownPi
from gpiozero.pins import local

from hardware.drivers import fault_messages, gpio
from hardware.parts import PartError
from simulation.chips.pi import ROOT

# As the real one does on import.
LGPIO = """
import os
os.chdir(os.environ.get("LG_WD", "."))
os.mkfifo(".lgd-nfy0")
RISING_EDGE, FALLING_EDGE, BOTH_EDGES, SET_PULL_NONE = 1, 2, 3, 128
gpiochip_open = lambda chip: 0
"""
OPEN_GPIO = """
import os, gpiozero.pins.local
gpiozero.pins.local.get_pi_revision = lambda: 0x902120
from hardware.drivers.gpio import open_gpio
open_gpio()
print(os.getcwd(), os.environ.get("LG_WD"))
"""


def test_a_machine_that_is_no_pi_is_pointed_to_the_table(connect, monkeypatch, recwarn):
    def no_revision():
        raise PinUnknownPi

    monkeypatch.setattr(local, "get_pi_revision", no_revision)
    with pytest.raises(PartError, match=r"not a Raspberry Pi.*stubborn-donkey table"):
        connect()
    assert not recwarn


@pytest.mark.parametrize(
    ("library", "user"),
    [("lgpio", "gpiozero.pins.lgpio"), ("mfrc522", "hardware.drivers.rc522"), ("spidev", "hardware.drivers.rc522")],
)
def test_a_missing_library_is_named(connect, monkeypatch, library, user):
    monkeypatch.setitem(sys.modules, library, None)
    for module in (user, "hardware.drivers.reader"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(PartError, match=f"The library {library} is missing"):
        connect()


def test_the_advice_names_an_installer_that_is_there(monkeypatch, tmp_path):
    assert shlex.quote(str(ROOT / "systemd/install.sh")) in fault_messages.installer_advice()
    monkeypatch.setattr(fault_messages, "__file__", str(tmp_path / "site-packages/hardware/drivers/fault_messages.py"))
    assert "in the project's folder" in fault_messages.installer_advice()
    (installer := tmp_path / "project/systemd/install.sh").parent.mkdir(parents=True)
    installer.touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert fault_messages.installer_advice() == f"Run 'sudo bash {installer}' to install it."


@pytest.mark.parametrize(("compatible", "number"), [("raspberrypi,rp1-gpio", 15), ("other,gpio", 0)])
def test_the_chip_of_the_header_is_found_by_its_name(board, connect, monkeypatch, tmp_path, compatible, number):
    (tmp_path / "gpiochip1").mkdir()
    for chip, names in {10: "brcm,brcmstb-gpio\0", 15: f"first,name\0{compatible}\0"}.items():
        (node := tmp_path / f"gpiochip{chip}/of_node").mkdir(parents=True)
        (node / "compatible").write_text(names)
    monkeypatch.setattr(gpio, "CHIPS", tmp_path)
    connect()
    assert board.gpio.chip == number


@pytest.mark.parametrize("chosen", [False, True], ids=["no LG_WD", "LG_WD"])
def test_lgpio_neither_litters_nor_moves_the_working_directory(tmp_path, chosen):
    work, runtime = tmp_path / "work", tmp_path / "runtime"
    work.mkdir()
    runtime.mkdir()
    (tmp_path / "lgpio.py").write_text(LGPIO)
    env = os.environ | {"PYTHONPATH": f"{tmp_path}:{ROOT}"} | ({"LG_WD": str(runtime)} if chosen else {})
    said = subprocess.check_output([sys.executable, "-c", OPEN_GPIO], cwd=work, env=env, text=True)
    assert said == f"{work} {runtime if chosen else None}\n"
    assert list(work.iterdir()) == []
    assert (runtime / ".lgd-nfy0").exists() == chosen


def test_closing_never_raises(board, parts, monkeypatch):
    def broken(*_):
        raise OSError(errno.EIO, "gone")

    parts.reader.scan()
    parts.display.refresh()
    parts.buzzer.sound(440)
    before = board.usage()["descriptors"]
    board.bus_errors["spi"] = errno.EIO
    board.unplug("display")
    with monkeypatch.context() as patch:
        for function in ("tx_pwm", "gpio_claim_input"):
            patch.setattr(sys.modules["lgpio"], function, broken)
        for part in 2 * list(vars(parts).values()):
            part.close()
    assert board.usage()["descriptors"] == before - 2


def test_a_thousand_faults_leak_nothing(board, parts):
    def cycle(number):
        for bus, part, use in (("spi", "reader", parts.reader.scan), ("i2c", "display", parts.display.refresh)):
            board.unplug(part)
            board.bus_errors = {bus: errno.EACCES} if number % 2 else {}
            with pytest.raises(PartError):
                use()
            with suppress(PartError):
                use()
            board.bus_errors = {}
            board.replug(part)
            use()

    def holdings():
        gc.collect()
        return {
            "descriptors": len(list(Path("/proc/self/fd").iterdir())),
            "threads": threading.active_count(),
            "log handlers": len(logging.getLogger("mfrc522Logger").handlers),
            "exit hooks": atexit._ncallbacks(),
        }

    for number in range(10):
        cycle(number)
    before, blocks = holdings(), sys.getallocatedblocks()
    for number in range(1000):
        cycle(number)
    assert holdings() == before
    assert sys.getallocatedblocks() < blocks + 500
