import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_installed_service(monkeypatch, tmp_path):
    """On a Pi that has the service, no test may find its config or its data, or ask it to power off."""
    for name in "CONFIG", "STATE", "RUNTIME":
        monkeypatch.setattr(f"companion.cli.service_paths.{name}", tmp_path / "service" / name.lower())
    for name in "STUBBORN_DONKEY_POWER_OFF", "NOTIFY_SOCKET":
        monkeypatch.delenv(name, raising=False)
