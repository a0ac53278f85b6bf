import errno
import random
from functools import partial
from itertools import pairwise

import pytest

from companion.device.taps import TapFilter
from companion.play.stickers import is_random
from hardware.parts import NOT_A_STICKER, AdjustableReader, PartError, Resting, Scan
from hardware.wiring import ReaderWiring
from simulation.chips import rc522
from tests.chip_fixtures import on_board

A, B, C, D, E = PILE = [f"04A300{number:02X}006180" for number in (0x00, 0x01, 0x80, 0x81, 0x03)]
ODD_ONES = ["00001200", "00000000", "FFFFFFFF", "04880000000000", "04A30000006181", "0102030405060708090A"]


def seeing(*uids):
    return Scan(frozenset(uids))


def scans(board, reader, seconds):
    """Each scan of so many seconds on the board's clock."""
    end, found = board.clock.now + seconds, []
    while board.clock.now < end:
        found.append(reader.scan())
    return found


def taps(board, reader, seconds):
    """The UIDs that arrive, after the first scan."""
    tap_filter, end, arrivals = TapFilter(), board.clock.now + seconds, []
    while board.clock.now < end:
        arrivals.extend(tap_filter.arrivals(reader.scan(), board.clock.now))
    return arrivals


def plan_tap(board, uid, at, seconds):
    board.clock.after(at, partial(board.place, uid))
    board.clock.after(at + seconds, partial(board.lift, uid))


def transfers_a_second(board, reader):
    scans(board, reader, 0.3)
    board.reader.transfers = 0
    scans(board, reader, 10)
    return board.reader.transfers / 10


@pytest.fixture
def reader(parts):
    parts.reader.scan()
    return parts.reader


@pytest.mark.parametrize("uid", [A, *ODD_ONES])
def test_a_sticker_is_read_whole_for_as_long_as_it_rests(board, reader, uid):
    board.place(uid)
    assert set(scans(board, reader, 1)[1:]) == {seeing(uid)}
    board.lift(uid)
    assert reader.scan() == Scan()


@on_board(resting=PILE)
@pytest.mark.parametrize("oscillator_s", [0, 0.03])
def test_the_first_scan_has_all_that_lies_on_the_reader(board, parts, oscillator_s):
    board.reader.oscillator_s = oscillator_s
    assert parts.reader.scan() == seeing(*PILE)


@pytest.mark.parametrize("collided_bit", ["0", "1"])
@pytest.mark.parametrize("errors", [rc522.COLLISION_ERROR, rc522.COLLISION_ERROR | rc522.PARITY_ERROR])
def test_cards_placed_together_come_in_one_scan_however_a_chip_reports_collisions(board, reader, collided_bit, errors):
    board.reader.collided_bit, board.reader.collision_errors = collided_bit, errors
    chance = random.Random(1)
    for _ in range(25):
        strangers = [f"04{chance.randbytes(size).hex().upper()}" for size in (3, 6, 9)]
        cards = chance.sample(PILE + ODD_ONES + strangers, chance.randint(2, 5))
        board.place(*cards)
        assert set(scans(board, reader, 0.2)) - {Scan()} == {seeing(*cards)}
        board.lift(*cards)
        assert reader.scan() == Scan()


def test_a_card_that_wakes_while_another_is_being_read_is_in_the_same_scan(board, reader):
    for step in range(40):
        board.clock.after(0.02 + step / 4000, partial(board.place, A))
        board.clock.after(0.023 + step / 4000, partial(board.place, B))
        assert set(scans(board, reader, 0.1)) - {Scan()} == {seeing(A, B)}
        board.lift(A, B)
        scans(board, reader, 0.15)


@pytest.mark.parametrize("pile", [[], PILE[:4]], ids=["alone", "on four"])
def test_a_quick_tap_is_read_whenever_it_comes(board, reader, pile):
    board.place(*pile)
    for step in range(30):
        board.clock.after(0.2 + step / 200, partial(board.place, E))
        board.clock.after(0.27 + step / 200, partial(board.lift, E))
        assert set(scans(board, reader, 0.7)[1:]) == {seeing(*pile), seeing(*pile, E)}


@pytest.mark.parametrize("taken", PILE[:4])
def test_any_card_taken_from_a_pile_is_missed_within_half_a_second(board, reader, taken):
    for uid in PILE[:4]:
        board.place(uid)
        scans(board, reader, 0.2)
    board.lift(taken)
    assert scans(board, reader, 0.4)[-1] == seeing(*set(PILE[:4]) - {taken})


@pytest.mark.parametrize(("gap_s", "count"), [(0.45, 1), (0.7, 20)])
def test_it_scans_often_enough_to_tell_a_wobble_from_a_new_tap(board, reader, gap_s, count):
    for number in range(20):
        plan_tap(board, A, 1.507 * number + 0.5, 1.5 - gap_s)
    assert taps(board, reader, 31) == [A] * count


def test_noise_neither_makes_up_a_uid_nor_splits_two_cards(board, reader):
    board.noise(lost=0.1, garbled=0.1)
    for _ in range(150):
        board.place(A, B)
        assert next(scan.uids for scan in scans(board, reader, 0.25) if scan.uids) == {A, B}
        board.lift(A, B)
        assert scans(board, reader, 0.15)[-1] == Scan()


@on_board(resting=PILE[:4])
def test_noise_does_not_hide_a_resting_card_for_two_scans_running(board, reader):
    board.noise(lost=0.1, garbled=0.1)
    found = [scan.uids for scan in scans(board, reader, 30)]
    assert {one | other for one, other in pairwise(found)} == {frozenset(PILE[:4])}


def test_heavy_noise_makes_up_no_uid(board, reader):
    board.noise(lost=0.2, garbled=0.6)
    board.place(A, "00001200")
    assert set().union(*(scan.uids for scan in scans(board, reader, 20))) == {A, "00001200"}


@on_board(resting=[A])
def test_a_card_that_cannot_be_read_is_not_an_empty_field(board, reader):
    board.noise(lost=0, garbled=1)
    assert set(scans(board, reader, 2)) == {Scan(garbled=True)}
    board.noise(lost=0, garbled=0)
    assert scans(board, reader, 0.2)[-1] == seeing(A)


@pytest.mark.parametrize(("pile", "most"), [([], 600), ([A], 550), (PILE[:4], 750)])
def test_waiting_takes_few_transfers_a_second(board, reader, pile, most):
    board.place(*pile)
    scans(board, reader, 0.3)
    board.reader.transfers = 0
    assert len(scans(board, reader, 4)) in range(20, 50)
    assert board.reader.transfers / 4 < most


@on_board(resting=[A, B])
def test_a_dip_in_the_supply_at_any_instant_goes_unseen(board, reader):
    for step in range(60):
        board.clock.after(step / 450, partial(board.dip, "reader"))
        assert set(scans(board, reader, 0.3)) == {seeing(A, B)}


@pytest.mark.parametrize(
    "deafen",
    [
        lambda chip: setattr(chip, "hung", True),
        lambda chip: chip.registers.update({rc522.TX_ASK: 0x00}),
        lambda chip: chip.registers.update({rc522.RX_MODE: 0x30}),
        lambda chip: chip.registers.update({rc522.TIMER_MODE: 0x00}),
    ],
    ids=["hung", "modulation", "bit rate", "timer"],
)
def test_a_reader_that_goes_deaf_is_set_up_again(board, reader, deafen):
    deafen(board.reader)
    board.place(A)
    assert scans(board, reader, 0.3)[-1] == seeing(A)


@on_board(resting=[A])
@pytest.mark.parametrize("floats_to", [0x00, 0xFF, 0x83])
def test_a_loose_wire_is_a_fault_until_it_is_back(board, reader, floats_to):
    board.unplug("reader", floats_to)
    for _ in range(2):
        with pytest.raises(PartError, match=r"does not answer.*SDA to pin 24.*RST to pin 22"):
            scans(board, reader, 0.2)
    board.replug("reader")
    assert reader.scan() == seeing(A)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOENT, "SPI is off"),
        (errno.EACCES, "No permission to use /dev/spidev0.0"),
        (errno.EIO, "cannot be opened"),
    ],
)
def test_a_bus_that_fails_is_named_and_tried_again(board, reader, code, cause):
    board.bus_errors["spi"] = code
    with pytest.raises(PartError, match=cause):
        reader.scan()
    board.bus_errors.clear()
    board.place(A)
    assert reader.scan() == seeing(A)


def test_a_reset_line_that_is_taken_is_named(board, parts):
    board.gpio.taken.add(25)
    with pytest.raises(PartError, match=r"GPIO 25 \(pin 22\).*RST"):
        parts.reader.scan()
    board.gpio.taken.clear()
    assert parts.reader.scan() == Scan()


@pytest.mark.parametrize("version", [0x91, 0x88, 0x12, 0xB2])
def test_a_clone_reads(board, parts, version):
    board.reader.version = version
    board.place(A)
    assert parts.reader.scan() == seeing(A)


@pytest.mark.parametrize(("decibels", "register"), [(18, 0x08), (33, 0x48), (48, 0x78)])
def test_the_gain_is_set_and_outlives_a_dip(board, connect, decibels, register):
    reader = connect(reader=ReaderWiring(gain=decibels)).reader
    reader.scan()
    board.dip("reader")
    reader.scan()
    assert board.reader.registers[rc522.RF_CONFIG] == register


def test_the_gain_can_be_changed_while_a_card_rests(board, reader):
    assert isinstance(reader, AdjustableReader)
    board.place(A)
    reader.scan()
    reader.adjust(48)
    assert reader.scan() == seeing(A)
    assert board.reader.registers[rc522.RF_CONFIG] == 0x78


def test_long_wires_work_at_a_lower_speed(board, connect):
    board.reader.fastest_spi_hz = 1_000_000
    board.place(A)
    parts = connect()
    with pytest.raises(PartError, match="spi_hz"):
        parts.reader.scan()
    parts.buttons.close()
    parts.buzzer.close()
    assert connect(reader=ReaderWiring(spi_hz=100_000)).reader.scan() == seeing(A)


@pytest.mark.parametrize(("resting", "within_s"), [(False, 10), (True, 60)])
def test_a_radio_that_dies_with_no_sign_is_reset(board, reader, resting, within_s):
    reader.rest(resting)
    for _ in range(2):
        board.reader.deaf = True
        board.place(A)
        assert taps(board, reader, within_s) == [A]
        board.lift(A)
        scans(board, reader, 1)


@on_board(resting=[A])
@pytest.mark.parametrize("resting", [False, True])
def test_a_radio_that_dies_under_a_card_does_not_lose_it(board, reader, resting):
    reader.rest(resting)
    board.reader.deaf = True
    assert set(scans(board, reader, 3)) == {seeing(A)}
    assert not board.reader.deaf


def test_no_tap_is_lost_to_a_reset(board, parts):
    from hardware.drivers.reader import AWAKE

    reader, board.reader.oscillator_s = parts.reader, 0.005
    for step in range(25):
        reader.close()
        reader.scan()
        plan_tap(board, A, AWAKE.reset - 0.05 + step / 100, 0.07)
        assert taps(board, reader, AWAKE.reset + 0.4) == [A]


def test_a_stray_byte_from_switching_the_field_spoils_no_request(board, reader):
    board.reader.stray_bytes = b"\xff"
    board.place(A)
    assert {reader.recount() for _ in range(10)} == {seeing(A)}


@pytest.mark.parametrize("quirk", [{"timer_flag_works": False}, {"needs_idle": True}], ids=str)
def test_a_clone_with_a_quirk_reads_with_no_fault_and_no_reset(board, reader, quirk):
    vars(board.reader).update(quirk)
    resets = board.reader.resets
    assert set(scans(board, reader, 1)) == {Scan()}
    board.place(A, B)
    assert set(scans(board, reader, 1)) == {seeing(A, B)}
    assert board.reader.resets == resets


@pytest.mark.parametrize(
    ("uid", "traits"),
    [("5F3A91C2", {"sak": 0x20}), ("045F3A91C26180", {"sak": 0x28}), ("08A1B2C3", {"changes_uid": True})],
    ids=["bank card", "pass", "phone"],
)
def test_what_is_no_sticker_is_one_tap_while_it_rests_through_a_game(board, reader, uid, traits):
    board.clock.after(0.5, partial(board.place, uid, **traits))
    for number, card in enumerate(PILE, 1):
        plan_tap(board, card, number, 0.3)
    assert taps(board, reader, 20) == [NOT_A_STICKER, *PILE]
    assert is_random(NOT_A_STICKER)


@pytest.mark.parametrize("pile", [[], [A], PILE[:4]], ids=len)
def test_at_rest_it_makes_a_quarter_of_the_transfers(board, reader, pile):
    assert isinstance(reader, Resting)
    board.place(*pile)
    awake = transfers_a_second(board, reader)
    reader.rest(True)
    assert transfers_a_second(board, reader) < awake / 4
    reader.rest(False)
    assert transfers_a_second(board, reader) == pytest.approx(awake, rel=0.05)


def test_at_rest_the_field_is_mostly_off(board, reader):
    reader.rest(True)
    board.reader.dark_s = 0
    scans(board, reader, 10)
    assert board.reader.dark_s > 9


@pytest.mark.parametrize("pile", [[], PILE[:4]], ids=len)
def test_at_rest_a_tap_of_a_quarter_second_counts_whenever_it_comes(board, reader, pile):
    board.place(*pile)
    reader.rest(True)
    for number in range(60):
        plan_tap(board, E, 1 + 2.013 * number, 0.25)
    assert taps(board, reader, 122) == [E] * 60


def test_at_rest_a_dip_is_mended_within_a_second(board, reader):
    reader.rest(True)
    board.clock.after(0.03, partial(board.dip, "reader"))
    plan_tap(board, A, 1, 0.25)
    assert taps(board, reader, 2) == [A]


def test_closing_turns_the_field_off(board, reader):
    assert board.reader.field_is_on
    reader.close()
    assert not board.reader.field_is_on
