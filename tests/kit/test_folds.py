"""Each fold, worked through in millimetres."""

from itertools import pairwise
from math import cos, dist, hypot, radians, sin

import pytest

from tests.kit.sheets import cut_size, marks, named, points
from tools.kit import bridge, cards, donkey, fruit, paper, reader_stand

READER = 40, 60  # an RC522, whose aerial's middle is about 20 mm from the end without pins
READER_THICKNESS = 1.6  # at the aerial's end
PLUGS = 28


def crosses(one, other):
    def side(start, end, point):
        return round((end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]), 2)

    return side(*one, other[0]) * side(*one, other[1]) < 0 and side(*other, one[0]) * side(*other, one[1]) < 0


@pytest.mark.parametrize(
    ("name", "booklet"),
    [("tray-apple", "game"), ("donkey", "game"), ("basket", "game"), ("reader-stand", "box"), ("discards", "box")],
)
def test_no_part_of_a_shape_needs_the_paper_of_another(name, booklet):
    outline = points(marks(named(name, booklet)[0], "cut")[-1])
    edges = list(pairwise([*outline, outline[0]]))
    assert not any(crosses(one, other) for one in edges for other in edges)


def test_the_stands_face_is_upright_and_its_back_meets_the_sides():
    top, front, side = reader_stand.TOP, reader_stand.FRONT_CORNER, reader_stand.SIDE_CORNER
    assert {top, front, side} <= set(points(marks(named("reader-stand", "box")[0], "cut")[-1]))
    assert hypot(dist(top, front), dist(front, side)) == pytest.approx(dist(top, side))
    assert dist(top, reader_stand.BACK_CORNER) == pytest.approx(dist(top, side))


def test_a_card_slides_off_the_stands_back():
    friction = 1.5  # far more than that of paper on paper
    assert friction < reader_stand.HEIGHT / reader_stand.DEPTH


def test_the_backs_tabs_fit_inside_the_stands_sides():
    height, depth, length = reader_stand.HEIGHT, reader_stand.DEPTH, reader_stand.BACK_LENGTH
    for x, y in reader_stand.BACK_TAB[1:3]:
        down_the_back, inward = -y, x - reader_stand.WIDTH / 2
        behind_the_face = (down_the_back * depth - inward * height) / length
        below_the_top = (down_the_back * height + inward * depth) / length
        assert behind_the_face > 0
        assert below_the_top < height


def test_the_reader_and_its_plugs_fit_inside_the_stand():
    width, length = READER
    upper_end = reader_stand.AERIAL - 20
    assert width <= reader_stand.WIDTH - 2 * paper.TAB
    assert upper_end + length + PLUGS <= reader_stand.HEIGHT
    assert upper_end * reader_stand.DEPTH / reader_stand.HEIGHT >= 2 * READER_THICKNESS


def test_a_poker_card_is_held_clear_of_the_lid_and_lies_flat_in_the_tray_at_any_angle():
    assert hypot(63, 88) / 2 < reader_stand.HEIGHT - reader_stand.AERIAL
    assert hypot(63, 88) < reader_stand.TRAY


@pytest.mark.parametrize(("name", "side", "wall"), [("tray-plum", 73, 9), ("basket", 34, 26)])
def test_an_open_box_is_a_floor_and_four_walls(name, side, wall):
    assert cut_size(named(name)[0]) == (side + 2 * wall, side + 2 * wall)


def test_the_fruit_fits_its_tray_and_the_basket():
    thickness = 2 * 0.22  # of 160 g paper
    assert 3 * fruit.PIECE < fruit.TRAY
    assert hypot(fruit.PIECE, fruit.PIECE) < donkey.BASKET
    assert 36 * thickness < donkey.BASKET_WALL


def test_the_donkeys_sides_cover_each_other():
    outline = points(marks(named("donkey")[0], "cut")[-1])
    assert {(-x, y) for x, y in outline} == set(outline)


def test_the_donkeys_flaps_cover_the_stand_and_the_baskets_floor():
    assert cut_size(named("stand")[0]) == (donkey.TOE - donkey.HEEL, 2 * donkey.FLAP)
    assert donkey.SADDLE_FRONT - donkey.SADDLE_REAR == 2 * donkey.FLAP == donkey.BASKET


def test_fruit_at_the_very_back_of_the_basket_is_still_over_the_stand():
    assert donkey.HEEL + 5 < donkey.SADDLE_REAR + fruit.PIECE / 2 < donkey.TOE


def test_neither_a_tile_nor_the_donkey_reaches_onto_the_next_tile():
    for (x0, y0, turn0), (x1, y1, turn1) in pairwise(bridge.tile_places()):
        apart, wedge = dist((x0, y0), (x1, y1)), radians(turn1 - turn0) / 2
        assert apart > cards.TILE * (cos(wedge) + sin(wedge))
        assert apart >= (donkey.TOE - donkey.HEEL + cards.TILE) / 2


def test_a_sticker_leaves_an_edge_to_glue():
    assert min(cards.CARD_WIDTH, cards.TILE) - paper.STICKER >= 2 * 6
