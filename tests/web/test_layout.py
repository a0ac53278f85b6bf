"""What the table sends to its page, on every screen."""

import json
import re
from functools import partial
from itertools import chain, pairwise

import pytest

from companion.dialogue import machine
from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.view import Event, Light, Reason
from companion.game import Card, Fruit, HouseRules, Swap, SwapHand
from companion.play.dealer import BOX, STACK, deal
from companion.telling.beats import says
from companion.telling.prompts import prompt
from companion.telling.prompts.notices import remark
from companion.web import pages
from companion.web.scene import scene
from companion.web.table.clicks import (
    ButtonClick,
    CardClick,
    OptionClick,
    PadlockHold,
    StackClick,
    clickable_cards,
    hinted_click,
)
from companion.web.table.layout import layout
from companion.web.table.tools import tools
from companion.words.languages import LANGUAGES
from companion.words.names import LETTERS
from companion.words.vocabulary import COUNTS
from simulation.scenes import SCENES, in_language
from simulation.standalone import STANDALONE_CHAPTERS
from tests.sampling import sample_size
from tests.web.sitting import Sitting
from tests.web.wanderings import SEATINGS, wanderings

SEED_OF_FOUR_MINUS = 79412
ONLY_AT_A_REAL_TABLE = {"cards", "sticker", "whose", "missed", "holds", "own-card"}


def pictures_in(sent):
    if isinstance(sent, dict):
        own = [sent.get("picture"), *sent.get("tiles", ()), *chain(*sent.get("pictures", ()))]
        return {name for name in own if name} | pictures_in(list(sent.values()))
    return set().union(*map(pictures_in, sent)) if isinstance(sent, list) else set()


def cards_in(sent):
    return set(re.findall("DEA1[0-9A-F]+", json.dumps(sent)))


def test_the_wanderings_reach_every_screen_of_the_table():
    standalone = {name for chapter in STANDALONE_CHAPTERS.values() for name in chapter}
    screens = {view.screen for name, view in SCENES.items() if name not in standalone}
    assert screens - {view.screen for view in wanderings()} == ONLY_AT_A_REAL_TABLE


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_has_its_words_and_pictures(language):
    art = set(re.findall('<symbol id="(.*?)"', pages.art()))
    for draw, views in (layout, wanderings()), (partial(scene, more_text={}), SCENES.values()):
        for sent in (draw(in_language(view, language)) for view in views):
            assert {name for name in pictures_in(sent) if not name.isdigit()} <= art.union(LETTERS)
            assert not re.search(r"None\b(?! of)|\{\w+\}", json.dumps(sent))
            assert all(option["label"] or option["picture"].isdigit() for option in sent["options"])


def test_the_page_offers_whatever_click_the_hint_asks_for():
    for view in wanderings():
        if hinted_click(view):
            assert '"hinted": true' in json.dumps(layout(view)), view.summary()


def test_the_big_screen_gets_no_uid():
    assert not any(cards_in(scene(view, {})) for view in wanderings())


@pytest.mark.parametrize("seats", SEATINGS)
def test_the_hints_alone_lead_to_a_winner_without_a_refusal(seats):
    for seed in range(sample_size(25)):
        notices = {view.notice.reason for view in Sitting(*seats, seed=seed).play_until().views if view.notice}
        assert notices <= {Reason.ROBOT_PLAYS, Reason.ROBOT_SWAPS}


def test_the_hints_swap_only_a_dead_hand_and_count_the_tie_break_truly():
    swaps = ties = 0
    for seed in range(40):
        views = Sitting(*Fruit, seed=seed).play_until().views
        for before, after in pairwise(views):
            if after.cue.event is not Event.MOVED:
                continue
            hand, move = [BOX[uid] for uid in clickable_cards(before)], after.game.last_move
            if isinstance(move, Swap | SwapHand):
                swaps += 1
                assert not any(before.game.can_play(Card(kind)) for kind in hand)
            if before.screen == "tiebreak":
                ties += 1
                assert move.count == hand.count(move.player)
                assert layout(before)["hint"].startswith("It is a tie.")
                assert f"choose {COUNTS[move.count].text}" in layout(before)["hint"]
    assert swaps
    assert ties


def test_a_hand_of_minus_cards_is_sent_to_the_menus_swap():
    sitting = Sitting(*Fruit, seed=SEED_OF_FOUR_MINUS)
    assert [BOX[uid] for uid in clickable_cards(sitting.view)] == ["minus"] * 4
    assert hinted_click(sitting.view) == OptionClick("turn", "swap-hand")
    assert [option["value"] for option in layout(sitting.view)["options"]] == ["swap-hand"]
    sitting.play_until(lambda view: view.game.last_move)
    assert sitting.view.game.last_move == SwapHand(Fruit.APPLE)


def test_the_hint_warns_against_swapping_a_hand_that_can_play():
    sitting = Sitting("apple", "pear", seed=3)
    sitting.choose("swap-hand")
    assert hinted_click(sitting.view) == OptionClick("swap-hand", "cancel")


def test_a_robots_hand_and_the_piles_order_stay_on_the_server():
    for view in Sitting("apple", "clever pear", seed=1).play_until().views:
        if view.match:
            sent = layout(view)
            assert cards_in(sent) <= set(deal(view.match).hands["apple"])
            assert pictures_in(sent["seats"][1]["hand"]) == {"card-back"}
            assert pictures_in([sent["piles"]["stack"], sent["piles"]["draw-pile"]]) == {"tile-back", "card-back"}


def test_an_early_click_on_the_stack_is_refused_and_gives_nothing_away():
    sittings = [Sitting("apple", "pear", seed=seed) for seed in range(8)]
    for sitting in sittings:
        sitting.click(StackClick())
    assert len({STACK[deal(sitting.view.match).tile_stack[-1]] for sitting in sittings}) > 1
    assert len({sitting.view.notice for sitting in sittings}) == 1
    assert sittings[0].view.notice.reason is Reason.BRIDGE_CARD_FIRST


def test_the_table_pictures_no_setting_up():
    seen = set().union(*(pictures_in([sent["poster"], sent["instructions"]]) for sent in map(layout, wanderings())))
    assert {"guide-bridge", "draw-pile"} <= seen
    assert not seen & {"shuffle", "guide-tiles", "guide-deal"}
    assert not Sitting("apple", "pear").view.instructions


@pytest.mark.parametrize(("game", "steps"), [("guide", ["story"]), ("journey", ["customer", "trays", "deal", "goal"])])
def test_the_table_has_no_step_for_what_it_sets_up_itself(game, steps):
    sitting = Sitting()
    sitting.choose("apple", "pear", game)
    sitting.play_until(lambda view: view.screen == "turn")
    assert [view.shown.step for view in sitting.views if view.screen in ("guide", "market")] == steps


def test_an_early_click_on_the_stack_always_asks_for_a_bridge_card():
    for laid in range(1, 9):
        sitting = Sitting("apple", "pear").play_until(lambda view, laid=laid: len(view.game.tiles) == laid)
        sitting.click(StackClick())
        assert sitting.view.notice.reason is Reason.BRIDGE_CARD_FIRST


def test_the_table_never_speaks_of_a_real_one():
    real = re.compile(
        r"\b(tap|stickers?|show me|both arrows|twice|real table|shuffle|mix (and|them|the)|deal|fill your|place the"
        r"|find the (nine|tray)|lay them|tip out the|been laid)\b"
        r"|(^|[.!?] )(put|build|lay|draw a|flip|move|empty|please)\b",
        re.IGNORECASE,
    )
    turning_the_lock_on = Sitting()
    turning_the_lock_on.choose("menu", "settings", "lock", "on", "lock")
    turning_the_lock_on.press("left")
    texts = set()
    for view in *wanderings(), *turning_the_lock_on.views:
        asked, sent = prompt(view), layout(view)
        captions = [asked.caption, *(choice.caption for choice in asked.choices.values())]
        captions += [remark(view, view.notice).caption] if view.notice else []
        texts |= {*says(view), *(caption.text for caption in captions), sent["headline"]["text"], sent["hint"]}
        texts |= {panel["text"] for panel in (sent["instructions"], sent["notice"]) if panel}
    assert {"The trays", "The cards", "Adult: hold the padlock", "Lock: hold the padlock"} <= texts
    assert sorted(filter(real.search, texts)) == []


@pytest.mark.parametrize("lock", [False, True])
def test_undo_on_an_empty_setup_brings_the_last_game_back(lock):
    assert tools(Sitting().view)["undo"] is None
    sitting = Sitting("apple", "pear", lock=lock).play_until()
    won = sitting.view.game
    sitting.choose("new-game", "plum")
    assert tools(sitting.view)["undo"] is None
    sitting.press("back")
    for click in tools(sitting.view)["undo"]:
        sitting.click(click)
    sitting.choose("confirm")
    assert sitting.view.game == won


def test_surprise_hides_baskets_and_trays_until_the_end():
    sitting = Sitting("apple", "pear", seed=3, surprise=True).play_until(lambda view: len(view.game.tiles) == 5)
    sitting.choose("fix", "apple")
    sent = layout(sitting.view)
    assert [(seat["basket"], seat["tray"]) for seat in sent["seats"]] == [(None, None)] * 2
    assert [option["value"] for option in sent["options"]] == ["cancel", *"0123456789"]
    assert sent["options"][0]["selected"]
    sitting.click(ButtonClick("back"))
    view = sitting.play_until().view
    assert {seat["fruit"]: seat["basket"] for seat in layout(view)["seats"]} == view.game.basket


def test_a_click_that_comes_too_late_does_nothing():
    sitting = Sitting("apple", "pear")
    before = sitting.view
    for click in OptionClick("setup", "menu"), CardClick(deal(before.match).hands["pear"][0]), CardClick("04A1B2C3"):
        sitting.click(click)
    assert sitting.view == before


def test_a_choice_works_on_a_dark_display():
    sitting = Sitting()
    while sitting.view.light is not Light.DARK:
        sitting.wait()
    sitting.choose("apple")
    assert list(sitting.view.seats) == ["apple"]


def test_the_rules_name_the_house_rules_of_the_running_game():
    sitting = Sitting("apple", "pear", rules=HouseRules(finish="extra-card"))
    sitting.choose("settings", "joker-repair", "flip-only", "cancel")
    assert [rule["picture"] for rule in layout(sitting.view)["rules"] if "House rule" in rule["text"]] == ["crown"]


def test_the_hints_lead_to_a_winner_under_the_lock_too():
    games = [Sitting(*Fruit, seed=seed, lock=True).play_until().view.game for seed in (SEED_OF_FOUR_MINUS, *range(12))]
    assert all(game.winners for game in games)
    assert any(game.held for game in games)


def test_ok_turns_up_the_top_tile():
    sitting = Sitting("apple", "pear", seed=3)
    while not sitting.view.game.arrived:
        top = STACK[deal(sitting.play_until(lambda view: view.screen == "tile").view.match).tile_stack[-1]]
        sitting.press("ok")
        assert f"tile-{sitting.view.game.last_move.tile}" == top


@pytest.mark.parametrize("seats", SEATINGS)
def test_each_tool_that_is_offered_leads_where_it_says(seats):
    for state in Sitting(*seats, seed=5).play_until().states:
        for tool, clicks in tools(machine.view(state)).items():
            sitting = Sitting()
            sitting.state, sitting.views = state, [machine.view(state)]
            for click in clicks or ():
                sitting.click(click)
            went_back = tool == "undo" and (isinstance(state.shown, CardQuestion) or sitting.view.notice)
            assert not clicks or went_back or sitting.view.screen == tool


def test_the_table_asks_for_no_real_card_and_no_reader():
    tie = Sitting("apple", "pear", "orange", seed=41, lock=True).play_until(lambda view: view.screen == "tiebreak")
    tie.press("ok")
    for view in *wanderings(), tie.view:
        sent = layout(view)
        text = " ".join([*says(view), *(line["text"] for line in sent["greeting"]), sent["hint"]])
        assert not re.search(r"(?i)show (me|it)|reader|sticker|with a fruit card", text), view.summary()


def test_under_the_lock_an_undo_needs_the_padlock():
    sitting = Sitting("apple", "pear", seed=3, lock=True).play_until(lambda view: view.game.last_move)
    sitting.press("back")
    assert (sitting.view.screen, sitting.view.notice.reason) == ("turn", Reason.ASK_AN_ADULT)
    sitting.click(PadlockHold())
    sitting.choose("undo", "confirm")
    assert sitting.view.game.last_move is None
