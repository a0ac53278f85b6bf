"""Each fold, worked through in millimetres."""

from itertools import pairwise
from math import acos, cos, degrees, dist, hypot, radians, sin

import pytest

from tests.kit.sheets import cut_size, marks, named, points
from tools.kit import bridge, cards, donkey, fruit, paper, slope

READER = 40, 60  # an RC522, whose aerial's middle is about 20 mm from the end without pins
PLUGS = 28


def crosses(one, other):
    def side(start, end, point):
        return round((end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]), 2)

    return side(*one, other[0]) * side(*one, other[1]) < 0 and side(*other, one[0]) * side(*other, one[1]) < 0


@pytest.mark.parametrize(
    ("name", "booklet"),
    [("tray-apple", "game"), ("donkey", "game"), ("basket", "game"), ("slope", "box"), ("discards", "box")],
)
def test_no_part_of_a_shape_needs_the_paper_of_another(name, booklet):
    outline = points(marks(named(name, booklet)[0], "cut")[-1])
    edges = list(pairwise([*outline, outline[0]]))
    assert not any(crosses(one, other) for one in edges for other in edges)


def test_the_slopes_walls_meet_and_stand_flat():
    # A side wall's corners, measured down the face and in behind it.
    top, tip = (0, 0), (slope.TIP[1], 0)
    heel = slope.SIDE_HEEL[1], slope.SIDE_HEEL[0] - slope.WIDTH / 2
    assert dist(top, heel) == pytest.approx(dist(slope.TOP, slope.BACK_HEEL))
    assert hypot(dist(top, heel), dist(heel, tip)) == pytest.approx(dist(top, tip))  # the back is upright
    assert degrees(acos(dist(heel, tip) / dist(top, tip))) == pytest.approx(35)


def test_the_reader_and_its_plugs_fit_under_the_slope():
    width, length = READER
    low_end = slope.AERIAL + 20
    assert width <= slope.WIDTH - 2 * paper.TAB
    assert low_end - length >= PLUGS
    assert (slope.LENGTH - low_end) * sin(slope.ANGLE) >= 8


def test_a_poker_card_fits_the_slope_and_lies_flat_in_the_tray_at_any_angle():
    assert slope.WIDTH > 63
    assert hypot(63, 88) < slope.TRAY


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
