"""The drivers in a process of their own and in real time, as the end-to-end tests and the benchmark run them."""

import pytest

from simulation.chips.oled import DARK
from simulation.chips.pi import SimulatedPi

ECHO = """
import json, queue, time
from PIL import Image
from hardware.drivers.pi import open_parts
from hardware.parts import PartError
from hardware.wiring import Wiring

parts, presses = open_parts(Wiring()), queue.SimpleQueue()
parts.buttons.listen(presses.put)
image = Image.new("1", (128, 64))
image.putpixel((3, 9), 1)
parts.display.show(image, 1)
parts.buzzer.sound(440)
while presses.empty():
    try:
        uids = sorted(parts.reader.scan().uids)
    except PartError:
        uids = None
        time.sleep(0.05)
    print(json.dumps({"uids": uids}), flush=True)
parts.display.close()
raise SystemExit(presses.get())
"""


def test_a_program_meets_stickers_wires_and_buttons(tmp_path):
    (program := tmp_path / "echo.py").write_text(ECHO)
    with SimulatedPi(program=program, resting=["00001200"], address=0x3D) as pi:
        assert pi.until() == {"uids": ["00001200"]}
        assert pi.glass().getbbox() == (3, 9, 4, 10)
        pi.tap("04A30000006180", until=lambda view: view["uids"] == ["00001200", "04A30000006180"])
        pi.unplug("reader")
        pi.until(lambda view: view["uids"] is None)
        pi.replug("reader")
        pi.until(lambda view: view["uids"] == ["00001200"])
        pi.hold("back")
        assert (pi.wait(), pi.log) == (1, ["back\n"])
        assert (pi.pages(), pi.tones()) == (DARK, [440])
        with pytest.raises(AssertionError, match="waited in vain, status 1"):
            pi.until(lambda view: view["uids"] == [])
