from collections import Counter

import pytest

from companion.play.dealer import BOX
from companion.play.stickers import KINDS, count_of_kind
from companion.telling.prompts.model import GOT_IT
from companion.telling.prompts.pieces import piece
from companion.telling.prompts.teaching import ALL_KNOWN
from tests.told import told

from .family import STRANGER, Family, sticker


def test_a_whole_box_takes_64_taps_and_16_presses(tmp_path):
    family = Family(tmp_path, stickers={})
    family.chooses("menu", "cards")
    for kind in KINDS:
        assert family.view.selected == kind
        for uid in [uid for uid in BOX if BOX[uid] == kind]:
            family.taps(uid)
        assert count_of_kind(family.view.memory.stickers, kind) == Counter(BOX.values())[kind]
        family.presses("ok")
    assert family.sees("setup")
    assert told(family.view) == [ALL_KNOWN]
    family.restart()
    assert family.state.memory.stickers == BOX


def test_a_sticker_is_counted_once_and_back_keeps_it(tmp_path):
    family = Family(tmp_path, stickers={})
    family.opens_menu("cards")
    family.taps(STRANGER)
    family.taps(STRANGER)
    assert (family.view.screen, family.notice, count_of_kind(family.view.memory.stickers, "apple")) == (
        "cards",
        "already-counted",
        1,
    )
    family.presses("back")
    assert family.state.memory.stickers == {STRANGER: "apple"}


def test_a_known_sticker_is_shown_changed_and_forgotten(family):
    family.opens_menu("cards")
    family.presses("right")
    family.taps(uid := sticker("joker"))
    assert (family.view.screen, family.view.shown.kind, family.view.options[:2]) == (
        "sticker",
        "joker",
        ("cancel", "pear"),
    )
    family.chooses("minus")
    assert (family.view.selected, family.state.kind_of(uid)) == ("pear", "minus")
    family.taps(uid)
    family.chooses("forget")
    assert not family.state.kind_of(uid)


def test_the_pile_goes_on_past_a_known_sticker(family):
    family.opens_menu("cards")
    family.taps(sticker("joker"))
    family.taps(STRANGER)
    assert (family.view.screen, family.state.kind_of(sticker("joker"))) == ("cards", "joker")
    assert family.state.kind_of(STRANGER) == "apple"


def test_undo_keeps_a_sticker_that_was_taught_anew_since(family):
    family.taps(STRANGER)
    family.chooses("apple")
    family.opens_menu("cards")
    family.taps(STRANGER)
    family.chooses("joker")
    family.presses("back")
    family.undoes()
    assert family.state.kind_of(STRANGER) == "joker"


def test_the_count_of_a_pile_is_said_as_it_grows(tmp_path):
    family = Family(tmp_path, stickers={sticker("apple", 30): "apple"})
    family.opens_menu("cards")
    assert [family.does("+apple").says for _ in range(13)] == [[f"{count}!"] for count in range(2, 15)]
    assert family.does("!ok +pear").says == ["1!"]


def test_a_pile_that_is_larger_than_a_box_is_not_counted_aloud(tmp_path):
    family = Family(tmp_path, stickers={f"04{number:012X}": "apple" for number in range(55)})
    family.opens_menu("cards")
    assert told(family.does("+apple").view) == [GOT_IT]


@pytest.mark.parametrize(("answer", "count"), [("apple", 1), ("pear", None), ("forget", None)])
def test_a_known_sticker_is_named_and_counted_only_if_it_joins_the_pile(tmp_path, answer, count):
    family = Family(tmp_path, stickers={sticker("tile-plum"): "tile-plum"})
    family.opens_menu("cards")
    assert told(family.does("+tile-plum").view)[-1] == piece("tile-plum").sentence
    assert [each.stickers for each in told(family.does(answer).view)] == [count]


@pytest.mark.parametrize("way_out", ["!back", "!left !ok"])
@pytest.mark.parametrize(
    ("cards", "tiles", "missing"),
    [
        (0, 0, ["55 of the 55 cards", "nine of the nine tiles"]),
        (7, 8, ["48 of the 55 cards", "one of the nine tiles"]),
        (54, 9, ["one of the 55 cards"]),
        (60, 7, ["two of the nine tiles"]),
    ],
)
def test_teaching_ends_with_what_is_missing(tmp_path, way_out, cards, tiles, missing):
    kinds = ["bridge"] * cards + ["tile-pear"] * tiles
    family = Family(tmp_path, stickers={f"04{number:012X}": kind for number, kind in enumerate(kinds)})
    family.opens_menu("cards")
    assert family.does(way_out).sees("setup")
    assert family.says == [f"I am still missing {part}." for part in missing]
