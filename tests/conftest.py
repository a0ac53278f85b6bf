"""What holds for all tests: seeded properties, how they run in parallel, and no skips in CI."""

import gc
import os
import sqlite3
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from companion.words.extraction import messages_in
from tests.sampling import sample_size

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=sample_size(100),
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

MAX_WORKERS = 8  # with more, the slowest file decides the time


@pytest.fixture(autouse=True)
def no_installed_service(monkeypatch, tmp_path):
    """On a Pi that has the service, no test may find its config or its data, or ask it to power off."""
    for name in "CONFIG", "STATE", "RUNTIME":
        monkeypatch.setattr(f"companion.cli.service_paths.{name}", tmp_path / "service" / name.lower())
    for name in "STUBBORN_DONKEY_POWER_OFF", "NOTIFY_SOCKET":
        monkeypatch.delenv(name, raising=False)


@cache
def _messages_in(folder):
    return list(messages_in(folder))


@pytest.fixture(autouse=True)
def source_is_parsed_once(monkeypatch):
    """Each list of all sentences would parse the whole source again."""
    monkeypatch.setattr("companion.words.sentences.messages_in", _messages_in)


def pytest_collection_finish():
    """Keep the garbage collector from searching the scenes and the modules again and again."""
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """Start two workers for each core, because some tests wait for other processes."""
    return min(2 * (os.cpu_count() or 1), MAX_WORKERS)


def pytest_collection_modifyitems(items):
    """Run the browser tests first. They take longest, and no worker should begin one when the others are done."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI"):
        _, _, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI. {reason}"
    return report


@pytest.fixture(autouse=True)
def no_bug_logged_yet(monkeypatch):
    """A process logs each bug only once, and one test's bug must not hide another's."""
    monkeypatch.setattr("companion.device.bugs._logged", {})


@pytest.fixture
def no_syncs(monkeypatch):
    """In a test that writes many files and cuts no power, the syncs would take most of the time."""

    class Unsynced(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("synchronous = EXTRA", "synchronous = OFF"), *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *more, **named: connect(*more, **named, factory=Unsynced))
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
