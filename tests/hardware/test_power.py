import shutil

from hardware.drivers import power


def sensor(number, name, alarm):
    (folder := power.SENSORS / f"hwmon{number}").mkdir(parents=True, exist_ok=True)
    (folder / "name").write_text(f"{name}\n")
    (folder / "in0_lcrit_alarm").write_text(f"{alarm}\n")


def test_the_alarm_is_found_by_name_also_when_it_comes_late(parts):
    assert not parts.power.is_weak()
    sensor(0, "cpu_thermal", 1)
    (power.SENSORS / "hwmon1").mkdir()
    assert not parts.power.is_weak()
    for alarm in 0, 1, 0:
        sensor(2, "rpi_volt", alarm)
        assert parts.power.is_weak() == bool(alarm)


def test_an_alarm_that_goes_away_is_no_error_and_is_looked_for_again(parts):
    sensor(1, "rpi_volt", 1)
    assert parts.power.is_weak()
    shutil.rmtree(power.SENSORS)
    assert not parts.power.is_weak()
    sensor(3, "rpi_volt", 1)
    assert parts.power.is_weak()
