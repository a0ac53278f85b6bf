import pytest

from hardware.wiring import BuzzerWiring


def test_a_tone_holds_until_the_next(board, parts):
    heard = []
    for hertz in (0, 0, 100, 5000, 0, 0, 440.5):
        parts.buzzer.sound(hertz)
        heard.append(board.sounding())
    assert heard == [0, 0, 100, 5000, 0, 0, 440.5]
    assert board.tones() == [100, 5000, 440.5]


def test_a_tone_out_of_range_is_brought_into_it(board, parts):
    parts.buzzer.sound(20)
    parts.buzzer.sound(20_000)
    assert board.tones() == [100, 5000]


def test_resting_stops_the_pulses_with_the_line_low(board, parts):
    assert board.gpio.pulses == {}
    parts.buzzer.sound(440)
    board.gpio.outputs[12] = 1
    parts.buzzer.rest()
    assert (board.gpio.pulses, board.gpio.outputs[12]) == ({}, 0)


def test_no_note_waits_for_lgpios_thread_to_wake(board, parts):
    for step in range(40):
        board.clock.sleep(step / 1900)
        for hertz in (2093, 0, 1319, 0):
            parts.buzzer.sound(hertz)
            board.clock.sleep(0.0125)
        parts.buzzer.rest()
    assert board.notes() == 40 * [(hertz, pytest.approx(0.0125, abs=0.0011)) for hertz in (2093, 1319)]


def test_the_model_loses_clicks_that_do_not_wait(board):
    for step in range(40):
        board.clock.sleep(0.1 + step / 1900)
        board.gpio.tx_pwm(0, 12, 2093, 50)
        board.clock.sleep(0.0125)
        board.gpio.tx_pwm(0, 12, 0, 0)
    assert 10 < board.notes().count((2093, 0)) < 20


def test_closing_silences_it(board, parts):
    parts.buzzer.sound(440)
    parts.buzzer.close()
    assert board.sounding() == 0


def test_there_is_none_if_the_wiring_says_so(connect):
    assert connect(buzzer=BuzzerWiring(enabled=False)).buzzer is None


def test_there_is_none_if_its_line_is_taken(board, connect, caplog):
    board.gpio.taken.add(12)
    assert connect().buzzer is None
    assert "GPIO 12 (pin 32)" in caplog.text
