"""What can be checked without changing this computer. `trial.sh` runs the installer for real."""

import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

import pytest

from boot_drive.places import Places

PROJECT = Path(__file__).parents[2]
SYSTEMD = PROJECT / "systemd"

Installer = Callable[..., subprocess.CompletedProcess[str]]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def program(name: str) -> str:
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


@pytest.fixture
def installer(tmp_path: Path) -> Installer:
    """It finds only programs that change nothing, so calling any other one fails."""
    for name in ("cat", "dirname", "getent", "grep", "readlink"):
        (tmp_path / name).symlink_to(program(name))
    command = [program("bash"), str(SYSTEMD / "install.sh")]
    return lambda *flags: subprocess.run(
        [*command, *flags], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )


def test_the_scripts_pass_shellcheck() -> None:
    scripts = [SYSTEMD / "install.sh", *Path(__file__).parent.glob("*.sh")]
    subprocess.run([program("shellcheck"), "--external-sources", *scripts], cwd=PROJECT, check=True)
    subprocess.run([program("shellcheck"), "--shell=sh", "--exclude=SC1128", PROJECT / "vendor-data"], check=True)


def test_systemd_accepts_the_units(tmp_path: Path) -> None:
    for unit in SYSTEMD.glob("stubborn-donkey*"):
        # `verify` wants the program to exist.
        text = re.sub(r"/opt/[\w-]+/bin/\S+", program("true"), unit.read_text())
        (tmp_path / unit.name).write_text(text)
    result = subprocess.run([program("systemd-analyze"), "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "stubborn-donkey" not in result.stderr  # a misspelt setting is only a warning


def test_the_power_off_file_is_the_one_that_is_watched() -> None:
    [watched] = re.findall("PathExists=(.+)", (SYSTEMD / "stubborn-donkey-power-off.path").read_text())
    assert f"Environment=STUBBORN_DONKEY_POWER_OFF={watched}\n" in (SYSTEMD / "stubborn-donkey.service").read_text()


def test_the_installer_and_the_units_agree_with_the_places_of_boot_drive(installer: Installer) -> None:
    places, commands = Places(), installer("--dry-run").stdout
    assert f" {places.proven}\n" in commands
    assert f"touch {places.own}/installed\n" in commands
    for file in PROJECT / "vendor-data", SYSTEMD / "stubborn-donkey-upgrade.service":
        assert f"{places.own}/installed" in file.read_text()


def test_a_dry_run_builds_before_it_switches(installer: Installer) -> None:
    result = installer("--dry-run")
    assert result.returncode == 0, result.stderr
    assert re.search("apt-get.* install .*-m venv.*pip install.*ln -sfT.*systemctl enable", result.stdout, re.DOTALL)


def test_the_reader_library_is_the_projects_and_comes_without_dependencies(installer: Installer) -> None:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    [library] = project["optional-dependencies"]["reader"]
    assert f"--no-deps {library}\n" in installer("--dry-run").stdout


def test_uninstalling_removes_the_program_and_no_data(installer: Installer) -> None:
    result = installer("--uninstall", "--dry-run")
    assert result.returncode == 0, result.stderr
    assert "rm -f /usr/local/bin/stubborn-donkey /opt/stubborn-donkey " in result.stdout
    assert not re.search("/var/lib|/etc/stubborn-donkey", result.stdout)


def test_another_computer_than_a_pi_is_refused(installer: Installer) -> None:
    result = installer()
    assert result.returncode == 1
    assert "not Raspberry Pi OS" in result.stderr


def test_a_misspelt_option_is_wrong_usage(installer: Installer) -> None:
    result = installer("--dryrun")
    assert result.returncode == 2
    assert "Unknown option: --dryrun" in result.stderr
