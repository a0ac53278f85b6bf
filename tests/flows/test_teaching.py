from collections import Counter

from companion.play.dealer import BOX
from companion.play.stickers import KINDS
from companion.screens.options import sticker_count

from .family import STRANGER, Family, sticker


def test_a_whole_box_takes_64_taps_and_16_presses(tmp_path):
    family = Family(tmp_path, stickers={})
    family.presses("left", "ok", "right", "ok")
    for kind in KINDS:
        assert family.view.selected == kind
        for uid in [uid for uid in BOX if BOX[uid] == kind]:
            family.taps(uid)
        assert sticker_count(family.view, kind) == Counter(BOX.values())[kind]
        family.presses("ok")
    assert family.sees("setup")
    family.restart()
    assert family.state.memory.stickers == BOX


def test_a_sticker_is_counted_once_and_back_keeps_it(tmp_path):
    family = Family(tmp_path, stickers={})
    family.opens_menu("cards")
    family.taps(STRANGER)
    family.taps(STRANGER)
    assert (family.view.screen, family.notice, sticker_count(family.view, "apple")) == ("cards", "already-counted", 1)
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
