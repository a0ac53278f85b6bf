import pytest

from companion.store.sticker_list import ListError, read_stickers, write_stickers

STICKERS = {"04A30000016180": "apple", "00001200": "tile-broken", "0102030405060708090A": "minus"}
TIDY = "uid,kind\n00:00:12:00,tile-broken\n01:02:03:04:05:06:07:08:09:0A,minus\n04:A3:00:00:01:61:80,apple\n"


def test_the_export_is_sorted_and_reads_back():
    assert write_stickers(STICKERS) == TIDY
    assert read_stickers(TIDY) == STICKERS


@pytest.mark.parametrize(
    "text",
    [
        TIDY.replace(",", ";"),
        "sep=;\n" + TIDY.replace(",", ";"),
        TIDY.replace(",", "\t"),
        TIDY.replace(",", " , ").replace("\n", " \n\n "),
        TIDY.swapcase(),
        TIDY.replace(":", "-"),
        TIDY.replace(":", " "),
        TIDY.replace(":", ""),
        '"' + TIDY.replace(",", '","').replace("\n", '"\n"')[:-1],
        "Our stickers: uid and kind,,\n,,\n" + TIDY + ",,\n",
        TIDY + TIDY,
        TIDY + "# lost:\n#04A1B2C3,pear",
        "".join(f"#{number},{line}\n" for number, line in enumerate(TIDY.splitlines())),
        TIDY.replace("apple", "Æble").replace("tile-broken", "brostykke-ødelagt").replace("minus", "-1"),
        TIDY.replace("apple", "Apfel").replace("tile-broken", "Stufe kaputt"),
        TIDY.replace("apple", "Apfel").replace("tile-broken", "Brückenteil-kaputt"),
        'note,Kind,UID\n"two,\nlines",apple,04a30000016180\n,tile-broken,\'00001200\n,minus,0x0102030405060708090A',
    ],
)
def test_a_list_is_the_same_however_it_was_typed(text):
    assert read_stickers(text) == STICKERS


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4,11223E+13;apple", "turned the UID into the number"),
        ("4.11E+13;apple", "turned the UID into the number"),
        ("4E+13;apple", "turned the UID into the number"),
        ("4112233445566;apple", "lost its leading zeros"),
        ("2712847316;apple", "decimal id that another reader"),
        ("0012345678;apple", "decimal id that another reader"),
        ("694488912900;apple", "decimal id that another reader"),
        ("1200;apple", "lost its leading zeros"),
        ("04A1B2;apple", "has 6 digits"),
        ("4:A:B:C:D:E:F:1;apple", "is no UID"),
        ("banana;apple", "is no UID"),
        ("٠٤١١٢٢٣٣;apple", "is no UID"),
        (";apple", "UID is missing"),
        ("08A1B2C3;apple", "phone"),
        ("04A1B2C4;banana", "'banana' is no kind"),
        ("04A1B2C4;a" + "\u0301\u0316" * 50, "at most 100 characters"),
        ("04A1B2C4", "kind is missing"),
        ("04-a1-b2-c3;plum", "is plum here, but pear on line 2"),
        ('04A1B2C4;plum;"a note\n04A1B2C5;plum', "quote"),
    ],
)
def test_a_wrong_row_is_refused_with_its_line(row, cause):
    with pytest.raises(ListError, match=cause) as raised:
        read_stickers(f"uid;kind\n04A1B2C3;pear\n\n{row}\n")
    assert raised.value.line == 4


def test_a_decimal_comma_in_a_comma_separated_list_is_named():
    with pytest.raises(ListError, match="turned the UID into the number"):
        read_stickers("uid,kind\n4,11223E+13,apple")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "header is missing"), ("04A1B2C3,pear", "header is missing"), ("uid,kind,uid", "than one")]
)
def test_the_header_names_each_column_once(text, cause):
    with pytest.raises(ListError, match=cause):
        read_stickers(text)
