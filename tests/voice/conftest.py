import math
import shutil
import time
from array import array

import pytest

from hardware.speaker import RATE
from simulation.loudspeaker import Loudspeaker


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def tone(seconds, peak=8000, hertz=441):
    return array("h", (round(peak * math.cos(math.tau * hertz * at / RATE)) for at in range(round(seconds * RATE))))


def rms(samples):
    return math.sqrt(sum(sample**2 for sample in samples) / len(samples))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


@pytest.fixture
def loudspeaker(tmp_path, monkeypatch):
    if not shutil.which("aplay"):
        pytest.skip("aplay is not installed")
    with Loudspeaker(tmp_path) as loudspeaker:
        for name, value in loudspeaker.environment.items():
            monkeypatch.setenv(name, value)
        yield loudspeaker


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """`programs(name=script)` leaves only these shell scripts on the PATH."""

    def install(**scripts):
        (folder := tmp_path / "bin").mkdir(exist_ok=True)
        for name, script in scripts.items():
            (program := folder / name.replace("_", "-")).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
            program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    return install
