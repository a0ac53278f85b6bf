from collections import Counter
from colorsys import rgb_to_hsv
from xml.etree import ElementTree

import pytest

from companion.game import Fruit
from companion.play.dealer import ASSUMED_CARDS, ASSUMED_TILES
from tests.kit.sheets import BUTTONS, buttons_drawn, cut_size, marks, named, pieces, size, symbols
from tools.kit import art, fruit, lid


def counted(prefix):
    return Counter(name.removeprefix(prefix) for name, _ in pieces("game") if name.startswith(prefix))


def test_the_cards_are_the_dealers_mix_and_some_blank_ones():
    cards = counted("card-")
    assert cards.pop("blank") >= 1
    assert cards == ASSUMED_CARDS
    assert cards.total() == 55


def test_the_tiles_are_the_dealers_mix_and_a_blank_one():
    tiles = counted("tile-")
    assert tiles.pop("blank") == 1
    assert {f"tile-{face}": count for face, count in tiles.items()} == ASSUMED_TILES
    assert tiles.total() == 9


@pytest.mark.parametrize(("prefix", "back"), [("card-", "donkey-face"), ("tile-", "tile-repaired")])
def test_each_front_shows_what_it_is_counted_as(prefix, back):
    for piece in named(prefix):
        name = piece.get("data-piece")
        kind = name.removeprefix(prefix)
        assert symbols(piece) in ([{back}] if kind == "blank" else [{name, back}, {kind, back}])


@pytest.mark.parametrize("prefix", ["card-", "tile-"])
def test_all_backs_are_alike_and_mark_the_stickers_spot(prefix):
    backs = [child for piece in named(prefix) for child in piece if marks(child, "sticker")]
    assert len(backs) == len(named(prefix))
    assert len({ElementTree.tostring(back) for back in backs}) == 1


@pytest.mark.parametrize("kind", Fruit)
def test_each_fruit_has_nine_pieces_and_a_tray(kind):
    assert [symbols(piece) for piece in named(kind)] == [{kind}] * 9
    assert [symbols(tray) for tray in named(f"tray-{kind}")] == [{kind}]


@pytest.mark.parametrize(("prefix", "folded"), [("card-", (44, 68)), ("tile-", (38, 38)), ("apple", (22, 22))])
def test_the_size_of_a_piece_once_it_is_folded(prefix, folded):
    assert {(width / 2, height) for width, height in map(cut_size, named(prefix))} == {folded}


def test_the_bridge_has_nine_places_that_take_a_tile():
    assert len(named("bridge")) == 3
    for part in named("bridge"):  # each is a window on the whole board
        assert [(place.get("width"), place.get("height")) for place in marks(part, "place")] == [("39", "39")] * 9


def test_the_fruits_borders_differ_without_colour():
    borders = {fruit.border(kind, 0, 0, 20, 20).replace(fruit.COLOURS[kind], "") for kind in Fruit}
    assert len(borders) == 4


def test_each_displays_hole_shows_its_whole_picture():
    pictures = [(55.0, 27.5), (29.4, 14.7), (21.7, 10.9)]
    holes = [size(hole) for hole in marks(named("panel", "box")[0], "cut")[:-1]]
    assert holes == [pytest.approx((width + 2, height + 2), abs=0.2) for width, height in pictures]


def test_the_largest_buttons_leave_cardboard_between_them_and_at_the_edge():
    rim = 34
    assert lid.BUTTON_PITCH - rim >= 8
    assert 3 * lid.BUTTON_PITCH + rim <= cut_size(named("panel", "box")[0])[0] - 16


def test_there_is_a_label_for_each_tray_and_for_the_reader_and_two_for_each_button():
    labels = {label.get("data-piece").removeprefix("label-") for label in named("label-", "box")}
    assert labels == {*Fruit, *BUTTONS, *(f"small-{button}" for button in BUTTONS), "reader"}


@pytest.mark.parametrize("prefix", ["panel", "label-"])
def test_the_buttons_stand_in_one_order_on_the_lid_and_the_labels(prefix):
    signs = [sign for piece in named(prefix, "box") for sign in buttons_drawn(piece)]
    assert list(dict.fromkeys(signs)) == ["back", "left", "right", "ok"]


@pytest.mark.parametrize(("button", "degrees"), [("back", 0), ("left", 210), ("right", 50), ("ok", 120)])
def test_a_button_has_the_hue_that_its_name_says(button, degrees):
    hue, _, _ = rgb_to_hsv(*bytes.fromhex(art.background_colour(f"button-{button}").removeprefix("#")))
    assert hue * 360 == pytest.approx(degrees, abs=15)


def test_no_own_card_can_be_taken_for_a_card_of_the_deck():
    assert [symbols(card) for card in named("own-card")] == [{"children"}] * 6
