"""A card or a press answers only the question that was meant."""

from random import Random

import pytest

from companion.dialogue.inputs import Health
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.game import Holds, Load, SwapHand
from companion.play import dealer
from companion.telling.beats import BRING_BACK
from companion.telling.prompts import prompt
from companion.telling.prompts.turns import GOOD_NIGHT, whose_turn
from simulation.family import BOX, Family
from tests.told import check_basket, told, unload

LOCK = Settings(lock=True)
BUTTONS = ["left", "right", "ok", "back"]


@pytest.fixture
def tied(family):
    family.builds(*["plum"] * 9)
    return family


def test_a_double_press_gives_no_count_for_the_next_child(tied):
    assert tied.does("+apple !ok !ok").sees("holds", "cancel", "confirm")
    assert tied.does("!ok !ok !ok").game.held == {"apple": 1}
    assert tied.does("!ok +pear +pear !ok").game.winners == ("pear",)


def test_a_count_that_the_cards_do_not_give_must_be_confirmed(tied):
    assert tied.does("+apple !right !ok").view.selected == "cancel"
    assert tied.does("!back").view.selected == "2"
    assert tied.does("!ok confirm").game.held == {"apple": 2}


def test_the_numbers_do_not_wrap_round(tied):
    assert tied.does("!left").view.selected == "0"
    assert tied.does("!right " * 9).view.selected == "6"


@pytest.mark.parametrize("between", ["!back", "!back !back", "!back undo", "!back undo !ok", "!right !ok"])
def test_cards_stay_counted(tied, between):
    assert tied.does(f"+apple {between} +apple !ok").game.held == {"apple": 2}


@pytest.mark.parametrize("lock", [False, True])
def test_a_card_never_chooses_missed(lock):
    family = Family(settings=Settings(lock=lock)).does("apple pear start +apple !back !left +pear")
    assert family.basket == (1, 1)


def test_missed_is_offered_before_the_first_move(family):
    assert told(family.does("!back !left !ok +apple").view)[1] == check_basket("apple", 1)


@pytest.mark.parametrize(
    "way", ["!ok", "!back", "!back missed", "!ok new-game", "!ok swap-hand", "!ok bedtime", "!ok power-off"]
)
def test_a_screen_that_is_left_open_closes_45_s_after_its_question(way):
    family = Family(Fittings(can_power_off=True)).listens().does(f"apple pear start +apple {way}")
    screen, match = family.view.screen, family.view.match
    assert family.waits(family.state.quiet_at - family.now + 44.9).sees(screen)
    assert (family.waits(0.2).view.screen, family.view.match) == ("turn", match)
    assert told(family.view) == [whose_turn(family.view)]


@pytest.mark.parametrize("table", ["no tile is known", "virtual"])
def test_without_a_tile_it_takes_an_adult_to_end_a_locked_game(table):
    cards = {uid: kind for uid, kind in BOX.items() if not kind.startswith("tile")}
    family = Family(Fittings(virtual=table == "virtual"), stickers=dealer.BOX if table == "virtual" else cards)
    family.starts().does("!ok settings lock on !back")
    assert family.does("!ok new-game").notice == "ask-an-adult"
    assert family.holds_both_arrows().does("new-game confirm").sees("setup")


def test_under_the_lock_the_buttons_offer_the_tiles_that_are_left():
    stickers = {uid: kind for uid, kind in BOX.items() if kind == "bridge"} | dealer.STACK
    family = Family(settings=LOCK, stickers=stickers).starts()
    family.builds("plum", "broken", "plum", "pear")
    assert family.does("+bridge").sees("tile", "turn-up", "apple", "pear", "orange")
    family.step(Health("reader", False, family.now))
    family.points_at("broken").step(Health("reader", True, family.now))
    assert family.view.selected == "turn-up"


def takes_one_card(game, move):
    """Leave out swapping the hand, and a joker as a fruit that the device would not take."""
    return move.fruit == game.bonus_fruit if isinstance(move, Load) and move.joker else not isinstance(move, SwapHand)


def make_an_honest_move(family, move):
    if isinstance(move, Holds):
        family.does("+joker " + f"+{move.player} " * move.count + ("!ok" if move.count else "!ok confirm"))
    else:
        family.plays(str(move))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "seating", ["apple pear start", "plum pear orange apple start", "apple pear journey" + " !ok" * 6]
)
def test_under_the_lock_presses_between_moves_never_change_what_the_cards_do(seating, seed):
    random = Random(seed)
    calm, pestered = (Family(Fittings(can_power_off=True), seed, settings=LOCK).does(seating) for _ in range(2))
    while not calm.game.is_over:
        if random.random() < 0.3:
            pestered.switches_on(pestered.state.memory_to_store)
        for _ in range(random.randrange(1, 3)):
            pestered.presses(*random.choices(BUTTONS, k=random.randrange(9)))
            pestered.waits(random.choice([0, 0, 0, 0, 5, 50, 130, 2000]))
        move = random.choice([each for each in calm.game.legal_moves() if takes_one_card(calm.game, each)])
        for family in calm, pestered:
            make_an_honest_move(family, move)
        assert pestered.view.match == calm.view.match


@pytest.mark.parametrize("talk", ["all", "little"])
def test_after_a_journey_the_printed_game_fills_the_trays(talk):
    family = Family(settings=Settings(talk=talk)).does("apple pear journey" + " !ok" * 6 + " +apple")
    assert Instruction(Action.FILL_TRAYS) in told(family.does("!ok new-game confirm apple pear start").view)


@pytest.mark.parametrize("game", ["guide", "journey"])
def test_a_restart_goes_on_with_the_step_of_the_set_up(newcomers, game):
    newcomers.does(f"apple pear {game}")
    for _ in range(6):
        step, said = newcomers.view.shown, newcomers.says
        newcomers.restart()
        assert (newcomers.view.shown, newcomers.says) == (step, said)
        newcomers.presses("ok")
    newcomers.restart()
    assert newcomers.sees("turn")


def test_a_restart_before_the_first_move_reminds_again(family):
    family.restart()
    assert Instruction(Action.DEAL, count=6) in told(family.view)


@pytest.mark.parametrize("can_power_off", [False, True])
def test_after_bedtime_on_a_journey_the_donkey_stays_quiet(can_power_off):
    family = Family(Fittings(can_power_off=can_power_off)).does("apple journey" + " !ok" * 6 + " +apple").listens()
    family.does("!ok bedtime confirm")
    assert told(family.view)[-1] == (prompt(family.view).question if can_power_off else GOOD_NIGHT)
    heard = len(family.heard)
    assert (len(family.waits(3000).heard), family.view.screen) == (heard, "turn")


@pytest.mark.parametrize("then", ["fix pear 3", "away plum"])
def test_under_surprise_a_piece_is_moved_back_only_once(then):
    family = Family(settings=Settings(surprise=True)).does("pear apple plum start +pear !back confirm")
    assert unload("pear") in told(family.view)
    assert Action.UNLOAD not in [each.action for each in family.does(f"!ok {then}").view.instructions]


@pytest.mark.parametrize("lock", [False, True])
def test_a_minus_that_cannot_be_played_tells_of_swapping_the_hand(lock):
    family = Family(settings=Settings(lock=lock)).does("apple pear start +minus")
    assert any("can be played" in sentence for sentence in family.says)


@pytest.mark.parametrize("start", ["start", "journey" + " !ok" * 6])
@pytest.mark.parametrize("end", ["again", "new-game"])
def test_what_ends_a_game_says_how_to_bring_it_back(family, start, end):
    family.does(f"!ok new-game confirm apple pear {start} +apple")
    match = family.view.match
    assert BRING_BACK in told(family.does(f"!ok {end} confirm").view)
    family.presses("back")
    assert (family.does("confirm") if family.sees("undo") else family).view.match == match


def test_bedtime_says_how_to_bring_the_game_back(family):
    assert told(family.does("+apple !ok bedtime confirm").view)[0] == BRING_BACK
