"""The journey on the device."""

from dataclasses import replace

import pytest

from companion.dialogue.beats import Act, Moment
from companion.dialogue.cues import Event
from companion.dialogue.instructions import Action
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.dialogue.state.results import Progress
from companion.game import Crow, FruitFromAFriend, LateOrder, Sneeze, write_record
from companion.game.moves import Happening
from companion.play.dealer import BOX, deal
from companion.screens import draw
from companion.store.store import Store
from companion.story import incidents
from companion.story.markets import MARKETS, PARTY
from companion.telling.beats import beats
from companion.telling.journey import LAST_MOVES
from companion.telling.pacing import estimate
from companion.telling.prompts.journey import SUN_HAS_SET
from companion.telling.prompts.turns import GOOD_NIGHT
from simulation.journey_children import JourneyChildren
from simulation.journeys import Travellers, travellers
from tests.games import wins
from tests.told import instructed, told

MOST_JOURNEYS = 25


def at_market(number, **remembered):
    return travellers(older_games=Progress(journeys=number - 1, markets_won=number - 1), **remembered)


def table_agrees(children):
    pieces, game = children.pieces, children.game
    assert (pieces.trays, pieces.faces) == (game.trays, list(game.tiles))
    assert {fruit: pieces.basket[fruit] for fruit in game.basket} == game.basket
    return True


@pytest.mark.parametrize(
    ("players", "settings"),
    [("plum apple", {"talk": "all"}), ("pear", {}), ("apple pear orange plum", {"lock": True, "surprise": True})],
)
def test_children_who_do_only_what_they_are_told_get_to_the_party(tmp_path, players, settings):
    children, endings = JourneyChildren(players.split(), **settings), []

    store = Store(tmp_path)
    store.load()

    def play_until(holds):
        def checked(view):
            assert view.cue.event is not Event.NUDGE, children.story[-4:]
            return view.screen in ("turn", "winner", "sunset") and table_agrees(children) and holds(view)

        children.play_until(checked)

    while children.view.memory.progress_with_match.markets_won < len(MARKETS):
        assert len(endings) < MOST_JOURNEYS
        children.plays_badly = len(endings) >= 4 and "sunset" not in endings
        play_until(lambda view: not view.game.is_over and len(view.match.moves) > 5)
        assert store.save(children.state.memory)
        if len(endings) == 1:
            children.presses("back")
            if children.view.locked:
                children.play_until(lambda view: True).taps(children.pieces.discards[-1])
            play_until(lambda view: view.cue.event is Event.UNDONE)
        if len(endings) == 2:
            store = Store(tmp_path)
            children.switches_on(store.load())
        play_until(lambda view: view.game.is_over)
        endings.append(children.view.screen)
        assert store.save(children.state.memory)
    assert (children.view.match.market, "sunset" in endings) == (PARTY, True)


def test_setup_offers_it_once_a_child_is_seated_and_no_robot_and_never_starts_on_it(newcomers):
    assert "journey" not in newcomers.view.options
    assert "journey" in newcomers.does("apple").view.options
    assert newcomers.view.selected != "journey"
    assert "journey" not in newcomers.does("robot gentle pear").view.options


def test_the_first_market_takes_six_presses_and_later_ones_three():
    family = Travellers().does("apple journey" + " !ok" * 5)
    assert (family.view.screen, family.does("!ok").view.screen) == ("market", "turn")
    assert (family.wins().does("!ok again !ok !ok").view.screen, family.does("!ok").view.screen) == ("market", "turn")


def test_back_leaves_the_market_for_where_it_came_from():
    assert list(Travellers().does("plum apple journey !ok !back !back").view.seats) == ["plum", "apple"]
    family = travellers().wins()
    assert family.does("!ok again !back").sees("winner")
    assert family.view.memory.progress_with_match.journeys == 1


def test_a_loss_adds_three_to_the_day_and_a_win_takes_one_away():
    family, days = travellers(), []
    for ending in family.loses, family.loses, family.wins, family.wins:
        ending().sets_out()
        days.append((family.view.match.market.number, family.game.daylight))
    assert days == [(1, 28), (1, 31), (2, 28), (3, 27)]


def test_an_unfinished_journey_is_neither_and_an_undone_win_is_taken_back():
    family = travellers().plays_card("apple").does("!ok again confirm")
    assert (family.view.match.market.number, family.game.daylight) == (1, 25)
    family = travellers().wins()
    assert (family.view.memory.gifts_earned, wins(family.view.memory)["apple"]) == (1, 0)
    family.undoes()
    assert family.view.memory.progress_with_match == Progress()


def test_after_the_party_the_markets_come_round_again():
    assert at_market(10).wins().sets_out().view.match.market.number == 1


@pytest.mark.parametrize("market", MARKETS, ids=lambda market: market.name)
def test_happenings_follow_the_bridge_in_their_order(market):
    family = at_market(market.number).plays_card("apple").plays_card("pear").plays_card("apple")
    for _ in range(9):
        family.plays_card("bridge", tile="apple")
    happened = [game for game in family.game.history if isinstance(game.last_move, Happening)]
    tiles = {1: [2], 2: [3, 7], 3: [2, 5, 7], 4: [2, 4, 6, 8]}[len(market.happenings)]
    assert [(type(game.last_move), len(game.tiles)) for game in happened] == list(
        zip(market.happenings, tiles, strict=True)
    )


def test_nothing_happens_in_the_last_light():
    family = at_market(4)
    while family.game.daylight > 6:
        family.does("!ok fix apple 0" if family.game.basket["apple"] else "").plays_card("apple")
    family.plays_card("bridge").plays_card("bridge")
    assert (len(family.game.tiles), family.game.daylight) == (2, 4)
    assert "donkey" not in write_record(family.game)


def test_a_happening_is_undone_with_its_move_and_comes_again_alike():
    family = at_market(4).plays_card("bridge")
    before, after = family.game, family.plays_card("bridge").game
    assert isinstance(after.last_move, LateOrder)
    family.undoes()
    assert family.game == before
    assert Action.CHECK_TRAY in [each.action for each in instructed(family.view)]
    assert family.plays_card("bridge").game == after


def test_each_happening_and_the_snack_have_three_tellings():
    every = [each for each in vars(incidents).values() if isinstance(each, incidents.Incident)]
    assert min(len(set(each.tellings)) for each in every) >= 3
    assert {Crow, FruitFromAFriend, LateOrder, Sneeze} == {kind for market in MARKETS for kind in market.happenings}


def test_the_last_three_moves_are_counted_down():
    family, heard = travellers(), []
    while not family.game.is_over:
        said = told(family.plays_card("minus").view)
        heard += [(family.game.daylight, each) for each in said if each in LAST_MOVES.values()]
    assert heard == list(LAST_MOVES.items())


def test_the_owl_tells_no_riddle_twice():
    repeated_wishes = 0
    for seed in range(8):
        family = at_market(4, seed=seed)
        said = [each for _ in range(8) for each in told(family.plays_card("bridge").view)]
        wishes = [game.last_move.fruit for game in family.game.history if isinstance(game.last_move, LateOrder)]
        riddles = [each for each in said if each in family.view.match.market.riddles]
        assert len(riddles) == len(set(riddles)) == len(set(wishes))
        assert sum(each in incidents.LATE_ORDER.tellings for each in said) == len(wishes) - len(riddles)
        repeated_wishes += len(wishes) - len(riddles)
    assert repeated_wishes


@pytest.mark.parametrize("ending", [Travellers.wins, Travellers.loses])
def test_the_gift_and_the_sunset_are_drawn_when_they_are_told(ending):
    view = ending(travellers()).view
    script, ages = beats(view), [0]
    for beat in script:
        ages.append(ages[-1] + estimate(beat, "en"))
    awaited = {view.memory.new_gift.sentence: Act.GIFT} | ({} if view.game.arrived else {SUN_HAS_SET: Act.SUNSET})
    for sentence, act in awaited.items():
        at = [beat.sentence for beat in script].index(sentence)
        assert [beat.picture for beat in script].index(Moment(act)) == at
        picture = draw(replace(view, beats=tuple(script[at:])), 0.5)
        assert draw(view, ages[at] + 0.5) == picture
        assert all(draw(view, age + 0.5) != picture for age in ages[:at])


def test_crows_are_warned_of_and_the_nudge_names_the_card_that_would_help():
    family = Travellers(older_games=Progress(journeys=2, markets_won=2)).does("apple journey !ok !ok")
    assert "Watch out for crows today!" in family.says
    assert "I would love a bridge card." in family.does("!ok").waits(21).says
    for _ in range(3):
        family.plays_card("bridge")
    assert "I would love a minus card." in family.waits(21).says


def test_only_journeys_count_for_talking_less_on_a_journey_and_none_for_the_guide():
    assert not travellers(older_games=Progress(printed_games=9, journeys=2)).view.talks_little
    assert travellers(older_games=Progress(journeys=3)).view.talks_little
    assert not travellers(settings=Settings(talk="little")).view.talks_little, "the first explains"
    assert Travellers(older_games=Progress(journeys=9)).does("apple pear").view.selected == "guide"


def test_the_menu_has_no_hand_swap_and_fix_takes_any_wished_fruit():
    family = at_market(7)
    assert not {"swap-hand", "head-start"} & set(family.does("!ok").view.options)
    assert family.does("fix").sees("fix", "cancel", "apple", "pear", "turn")
    assert family.does("pear").sees("fix-basket", *"0123456")
    assert "fix" not in family.does("!back").wins().does("!ok").view.options


def test_bedtime_only_says_good_night():
    family = travellers().plays_card("apple")
    before = family.game
    assert GOOD_NIGHT in told(family.does("!ok bedtime confirm").view)
    assert (family.view.screen, family.game) == ("turn", before)


def test_a_forgotten_card_is_put_before_the_last():
    family = travellers().plays_card("plum").does("!back missed +minus")
    assert write_record(family.game).splitlines()[2:] == ["apple swap minus", "pear play plum"]


def test_the_virtual_table_deals_a_whole_journey():
    family = Travellers(Fittings(virtual=True), stickers=BOX).sets_out("apple", "pear")
    while not family.game.is_over:
        family.taps(deal(family.view.match).hands[family.game.turn][0])
        while family.view.screen in ("joker", "tile"):
            family.presses("ok")
    assert len(deal(family.view.match).tile_stack) == 9 - len(family.game.tiles)
