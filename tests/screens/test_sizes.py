"""In play, a picture has few symbols, and none is tiny. These tests measure the pixels that were drawn."""

from functools import cache

from companion.dialogue.beats import Moment
from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.flows.turns import ConfirmCount, Winner
from companion.dialogue.instructions import Action, Instruction
from companion.game import Tile
from companion.screens.bridge import DECK_Y
from companion.screens.canvas import STAGE
from companion.screens.moments import ON_THE_STAGE
from simulation.beat_scenes import at_each_beat
from simulation.journey_scenes import CUSTOMERS
from simulation.scenes import SCENES

from .looking import SHELF_ROWS, STAGE_ROWS, side_by_side, sizes, still
from .wandering import game, journey

SMALLEST, SMALLEST_LARGE, DIGIT = 15, 24, (8, 12)
ONE = (5, 12)  # it is a narrow digit
MARKET = (113, 22, 128, 40)
PLACES = (16, DECK_Y, 112, 40)


@cache
def pictures():
    """Every scene and every move of sixteen games, once for each picture that its beats show."""
    moves = [*(view for seed in range(6) for view in game(seed)), *(v for name in CUSTOMERS for v in journey(name))]
    found = {}
    for name, scene in [*SCENES.items(), *((f"{at}: {view.game.last_move}", view) for at, view in enumerate(moves))]:
        if not scene.faults:  # their signs are for an adult
            found |= {(name, view.picture): view for view in at_each_beat(scene)}
    return found


def turns():
    def is_turn(view):
        if isinstance(view.picture, Moment):
            return view.picture.act in ON_THE_STAGE
        return view.picture or view.shows_turn

    return {name: view for name, view in pictures().items() if view.match and is_turn(view) and not view.notice}


def shows_the_bridge(view):
    checks_it = isinstance(view.picture, Instruction) and view.picture.action is Action.CHECK_BRIDGE
    return not view.picture or (checks_it and not view.game.arrived)


def too_small(picture, least):
    return [size for size in sizes(picture) if max(size) < least and size not in (DIGIT, ONE)]


def test_a_large_picture_has_at_most_four_symbols_of_24_pixels(misfits):
    large = {name: still(view, STAGE_ROWS) for name, view in turns().items() if not shows_the_bridge(view)}
    assert len(large) > 500
    for name, stage in large.items():
        assert 1 <= len(side_by_side(stage)) <= 4, name
        assert min(map(max, sizes(stage))) >= SMALLEST_LARGE, name
    assert not misfits


def test_the_resting_stage_has_at_most_five_symbols_beside_the_bridge_and_the_market():
    resting = {name: still(view) for name, view in turns().items() if shows_the_bridge(view)}
    assert len(resting) > 300
    for name, picture in resting.items():
        picture.paste(0, MARKET)
        above = picture.crop((0, 0, 128, DECK_Y))
        assert 1 <= len(side_by_side(above)) <= 5, name
        assert not too_small(above, SMALLEST), name


def test_the_nine_places_can_be_counted_whenever_the_turn_rests():
    for name, view in turns().items():
        if shows_the_bridge(view):
            places = side_by_side(still(view, PLACES))
            laid = ["cracked" if tile is Tile.BROKEN else "solid" for tile in view.game.tiles]
            assert [look(place) for place in places] == laid + ["hollow"] * (9 - len(laid)), name
            assert {place.size for place in places} == {(8, 12)}, name


def look(place):
    if not place.histogram()[0]:
        return "solid"
    return "cracked" if place.crop((1, 1, 7, 11)).getbbox() else "hollow"


def test_the_shelf_has_at_most_a_fruit_and_a_count_for_each_player():
    for name, view in turns().items():
        shelf = still(view, SHELF_ROWS)
        assert len(side_by_side(shelf)) <= (3 if view.match.journey else 2 * len(view.game.players)), name
        assert not too_small(shelf, SMALLEST), name


def test_no_question_and_no_notice_of_a_game_has_a_tiny_symbol():
    questions = CardQuestion | Undo | AskForgottenCard | ConfirmCount
    for name, view in pictures().items():
        has_a_notice = view.shows_turn and view.notice and not view.notice.child  # a name is in letters
        if has_a_notice or view.screen == "tiebreak" or isinstance(view.shown, questions):
            assert view.picture or not too_small(still(view, (0, 0, 128, STAGE.height)), SMALLEST), name


def test_the_winner_is_large_above_the_counts():
    for name, view in SCENES.items():
        if isinstance(view.shown, Winner) and not (view.match.journey or view.notice or view.names or view.picture):
            assert len(side_by_side(still(view, STAGE_ROWS))) <= 4, name
            assert min(map(max, sizes(still(view, STAGE_ROWS)))) >= SMALLEST_LARGE, name
            assert len(side_by_side(still(view, SHELF_ROWS))) == 2 * len(view.game.players), name
