"""A skipped test fails the run in CI, however it was skipped."""

import os
import subprocess
import sys

import pytest

from simulation.chips.pi import ROOT

SKIPS = {
    "test_marked.py": "import pytest\n@pytest.mark.skipif(True, reason='no aplay')\ndef test_it(): pass",
    "test_called.py": "import pytest\ndef test_it(): pytest.skip('no Chromium')",
    "test_module.py": "import pytest\npytest.importorskip('no_such_module')",
}


@pytest.mark.parametrize(("ci", "status", "summary"), [("", 0, "3 skipped in"), ("true", 1, "1 failed, 2 errors in")])
def test_a_skip_fails_only_in_ci(tmp_path, ci, status, summary):
    for name, source in SKIPS.items():
        (tmp_path / name).write_text(source)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.conftest", "--continue-on-collection-errors"]
    environment = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT)}
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ended.returncode == status, ended.stdout + ended.stderr
    assert ended.stdout.splitlines()[-1].startswith(summary)
