"""What can be checked without changing this computer. `trial.sh` runs the installer for real."""

import importlib.metadata
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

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


def test_each_call_of_pip_is_held_to_the_constraints(installer: Installer) -> None:
    calls = [line for line in installer("--dry-run").stdout.splitlines() if " pip install " in line]
    assert calls
    assert all(re.search(r"PIP_CONSTRAINT=(\S+/project/constraints.txt) PIP_BUILD_CONSTRAINT=\1 ", c) for c in calls)


def test_each_library_has_a_constraint_and_the_tests_run_on_that_version() -> None:
    lines = [line for line in (PROJECT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    pins = {canonicalize_name(pin.name): pin for pin in map(Requirement, lines)}
    pyproject = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    project = pyproject["project"]
    wanted = pyproject["build-system"]["requires"] + project["dependencies"] + project["optional-dependencies"]["voice"]
    assert {canonicalize_name(Requirement(each).name) for each in wanted} <= pins.keys()
    for library in importlib.metadata.distributions():
        pin = pins.get(canonicalize_name(library.name))
        if pin and (not pin.marker or pin.marker.evaluate()):
            assert library.version in pin.specifier, library.name


def test_uninstalling_removes_the_program_and_no_data(installer: Installer) -> None:
    result = installer("--uninstall", "--dry-run")
    assert result.returncode == 0, result.stderr
    assert "rm -f /usr/local/bin/stubborn-donkey /opt/stubborn-donkey " in result.stdout
    assert not re.search("/var/lib|/etc/stubborn-donkey", result.stdout)


def run_functions(tmp_path: Path, script: str) -> None:
    """Run the installer's functions for real, on a boot drive in tmp_path and with no command of the Pi's."""
    definitions = (SYSTEMD / "install.sh").read_text().partition("\naction=")[0]
    paths = f"BOOT_CONFIG={tmp_path}/config.txt MODULES={tmp_path}/modules REBOOT_FLAG={tmp_path}/reboot"
    stand_ins = "dtparam() { false; }; modprobe() { false; }"
    subprocess.run([program("bash"), "-c", f"{definitions}\n{paths}\n{stand_ins}\n{script}"], check=True)


@pytest.mark.parametrize(
    ("before", "added"),
    [
        ("#dtparam=spi=on\n[cm5]\ndtoverlay=dwc2", ["spi=on", "i2c_arm=on", "i2c_arm_baudrate=400000"]),
        ("dtparam=spi=on\r\ndtparam=i2c_arm=on\r\ndtparam=i2c_arm_baudrate=50000\r\n", []),
        (
            "dtparam=spi=on\ndtparam=spi=off\ndtparam=i2c_baudrate=1\n[pi5]\ndtparam=i2c_arm=on",
            ["spi=on", "i2c_arm=on"],
        ),
    ],
)
def test_the_pis_config_is_only_appended_to_and_only_once(tmp_path: Path, before: str, added: list[str]) -> None:
    config = tmp_path / "config.txt"
    config.write_bytes(before.encode())
    os.link(config, same_file := tmp_path / "same-file")
    run_functions(tmp_path, "turn_buses_on; turn_buses_on")
    lines = "".join(f"dtparam={each}\n" for each in added)
    assert same_file.read_bytes().decode() == before + (lines and f"\n[all]\n{lines}")
    assert (tmp_path / "reboot").exists() == bool(added)
    assert (tmp_path / "modules").read_text() == "i2c-dev\n"


def test_pip_does_not_ask_piwheels(tmp_path: Path) -> None:
    for index, version in ("pypi", 1), ("piwheels", 2):
        (tmp_path / index / "part").mkdir(parents=True)
        (tmp_path / index / "part/index.html").write_text(f'<a href="part-{version}-py3-none-any.whl">part</a>')
    settings = f"[global]\nindex-url = file://{tmp_path}/pypi\nextra-index-url = file://{tmp_path}/piwheels\n"
    (tmp_path / "pip.conf").write_text(settings)
    ask = f"env -u PIP_INDEX_URL PIP_CONFIG_FILE={tmp_path}/pip.conf {sys.executable} -m pip index versions part"
    run_functions(tmp_path, f"{ask} >{tmp_path}/ours; unset PIP_EXTRA_INDEX_URL; {ask} >{tmp_path}/plain")
    assert "Available versions: 2, 1\n" in (tmp_path / "plain").read_text()
    assert "Available versions: 1\n" in (tmp_path / "ours").read_text()


def test_a_first_installation_leaves_the_service_off_until_the_restart(installer: Installer) -> None:
    commands = installer("--dry-run", "--unattended").stdout
    assert "systemctl enable" in commands
    assert not re.search("start_and_watch|systemctl (re)?start|raspi-config", commands)


def test_the_installer_runs_with_windows_line_ends(tmp_path: Path) -> None:
    (script := tmp_path / "a b/systemd/install.sh").parent.mkdir(parents=True)
    script.write_bytes((SYSTEMD / "install.sh").read_bytes().replace(b"\n", b"\r\n"))
    result = subprocess.run([program("bash"), script, "--dry-run"], capture_output=True, check=True)
    assert f" {tmp_path}/a b/systemd ".encode() in result.stdout
    assert b"\r" not in result.stdout + result.stderr


def test_the_voice_unit_sends_no_telemetry_and_promises_no_memory_limit() -> None:
    unit = (SYSTEMD / "stubborn-donkey-voice.service").read_text()
    assert "\nEnvironment=ORT_DISABLE_TELEMETRY=1\n" in unit
    assert "MemoryMax" not in unit


def test_another_computer_than_a_pi_is_refused(installer: Installer) -> None:
    result = installer()
    assert result.returncode == 1
    assert "not Raspberry Pi OS" in result.stderr


def test_a_misspelt_option_is_wrong_usage(installer: Installer) -> None:
    result = installer("--dryrun")
    assert result.returncode == 2
    assert "Unknown option: --dryrun" in result.stderr
