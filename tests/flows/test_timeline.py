"""Whole games of both kinds on one timeline: with a slow voice, a fast one and none, and with children who hurry."""

import json
import math
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from companion.dialogue.beats import Act, Moment, Secret
from companion.dialogue.inputs import Telling
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings
from companion.game import Load, SwapHand
from companion.game.moves import tile_of
from companion.play import dealer
from companion.screens import draw
from companion.telling.clock import Clock
from companion.telling.pacing import PICTURE_S
from companion.telling.prompts.turns import verdict
from companion.web import pictures
from companion.web.feed import SceneFeed
from companion.web.scene import scene
from companion.web.table import clicks
from companion.web.table.layout import layout
from companion.web.wording import words
from simulation.family import Family
from simulation.journey_children import JourneyPieces
from simulation.listener import Listener
from simulation.pieces import Pieces
from tests.sampling import sample

PRINTED, JOURNEY = "apple pear plum start", "apple pear journey" + " !ok" * 6
SLOW, FAST, NO_VOICE = 1.6, 0.7, None
BESIDE_THE_PANEL = Act.ANTIC, Act.INCIDENT, Act.MAP, Act.CARDS  # a page keeps its instructions meanwhile


def some_move(game, random, tile=None):
    """Return a move that takes one card, and most often one that does something."""
    moves = [
        move
        for move in game.legal_moves()
        if not isinstance(move, SwapHand) and tile_of(move) in (None, tile or tile_of(move))
    ]
    moves = [move for move in moves if not (isinstance(move, Load) and move.joker and move.fruit != game.bonus_fruit)]
    return random.choice([move for move in moves if game.play(move).effects or random.random() < 0.3] or moves)


class Watchers(Listener):
    """They look at the display and at a page whenever a beat begins."""

    def __init__(self, page, **how):
        self.feed, self.seen, self.sentences = SceneFeed(page), [], []
        super().__init__(**how)

    def sees_a_beat_begin(self):
        view = self.told
        sent = self.feed([view])
        on = sent["script"][sent["told"] :][:1]
        page = {key: value for key, value in (sent | (on[0]["shows"] if on else {})).items() if key != "script"}
        self.seen.append((self.now, None if view.notice else view.picture))
        self.sentences += [beat.sentence for beat in view.beats[:1]]
        if view.game:
            self.check_that_the_beat_is_shown(view, page)
            self.check_the_secrets(view, page)

    def check_that_the_beat_is_shown(self, view, page):
        picture, panel = view.picture, page["instructions"] or {}
        assert (page["antic"] is not None) == (isinstance(picture, Moment) and picture.act is Act.ANTIC)
        assert ("current" in panel) == isinstance(picture, Instruction)
        if isinstance(picture, Instruction):
            assert panel["pictures"][panel["current"]] == pictures.for_instruction(view, picture)
        if picture and not view.notice:
            without = replace(view, beats=(replace(view.beat, picture=None), *view.beats[1:]))
            assert draw(view, math.inf) != draw(without, math.inf) or picture.action is Action.CHECK_BRIDGE
            assert view.screen in ("turn", "tiebreak", "winner", "sunset", "market")
        if isinstance(picture, Moment) and panel.get("text") and picture.act not in BESIDE_THE_PANEL:
            assert panel["text"] == words(view, view.beat.sentence)

    def check_the_secrets(self, view, page):
        game, gift = view.game, view.memory.new_gift
        if gift and gift.sentence not in self.sentences:
            assert gift.name not in json.dumps([page["wears"], page["instructions"], page["poster"]])
        has_ended = game.arrived or game.is_over
        is_named = game.is_over and verdict(game) in self.sentences
        is_a_known_tie = game.arrived and any(each and "a tie" in each.text for each in self.sentences)
        if has_ended and not is_named:
            assert not any(seat["winner"] for seat in page["seats"])
            assert not page["confetti"]
        if has_ended and not (is_named or is_a_known_tie):
            assert (page["layout"], page["options"], page["poster"]) == ("winner", [], None) or view.screen == "menu"
            assert draw(view, math.inf) != draw(replace(view, beats=()), math.inf) or view.screen == "menu"
            assert view.match.journey or "draw" not in json.dumps(page["instructions"]) or view.beats[0].is_late
        if view.settings.surprise and not view.match.journey and not (is_named or is_a_known_tie):
            assert [seat["basket"] for seat in page["seats"]] == [None] * len(game.players)
            if not (isinstance(view.picture, Moment) and view.picture.act is Act.COUNTING):
                other = replace(view.match, game=replace(game, _counts=tuple(count + 1 for count in game._counts)))
                assert draw(view, math.inf) == draw(replace(view, memory=replace(view.memory, match=other)), math.inf)
                assert page["rows"] is None


@pytest.mark.parametrize("pace", [SLOW, FAST, NO_VOICE])
@pytest.mark.parametrize("seating", [PRINTED, JOURNEY], ids=["printed", "journey"])
@pytest.mark.parametrize("is_virtual", [False, True], ids=["big screen", "virtual table"])
@pytest.mark.parametrize("seed", sample(range(4), 4))
def test_every_output_shows_the_beat_that_is_on(seed, is_virtual, seating, pace):
    random = Random(f"{seed} {is_virtual} {pace}")
    settings = Settings(surprise=seed % 2 == 0, talk=random.choice(["all", "little"]))
    how = {"fittings": Fittings(virtual=True), "stickers": dealer.BOX} if is_virtual else {}
    page = layout if is_virtual else lambda view: scene(view, {})
    family = Watchers(page, pace=pace, seed=seed, settings=settings, **how).does(seating).listens()
    while not family.game.is_over:
        family.listens_for(family.seconds_left * random.choice([0.3, 0.7, 1]))
        if family.sees("turn") and random.random() < 0.15:
            family.does("!ok").listens_for(1)
            family.presses("back")
        if is_virtual:
            family.step(clicks.to_input(clicks.hinted_click(family.view), family.view, family.now))
        else:
            family.plays(str(some_move(family.game, random)))
    family.listens_for(family.seconds_left)
    runs = [next(run)[1] for _, run in groupby(family.seen, lambda seen: id(seen[1]))]
    large = [id(picture) for picture in runs if isinstance(picture, Instruction)]
    assert len(set(large)) == len(large) > 8, "no large instruction comes back"
    assert family.view.memory.new_gift.sentence in family.sentences


@pytest.mark.parametrize("pace", [SLOW, FAST, NO_VOICE])
@pytest.mark.parametrize("talk", ["all", "little"])
def test_each_instruction_of_a_repair_is_pictured_in_turn_and_for_long_enough(pace, talk):
    family = Watchers(lambda view: scene(view, {}), pace=pace, settings=Settings(talk=talk))
    family.does("apple pear start +bridge broken +bridge").listens()
    family.seen.clear()
    family.chooses("pear")
    family.listens_for(family.seconds_left)
    starts = [next(run) for _, run in groupby(family.seen, lambda seen: id(seen[1]))]
    drawing = [Action.DRAW] if talk == "all" or pace is NO_VOICE else []
    assert [picture.action for _, picture in starts if picture] == [Action.FLIP, Action.LAY, Action.LOAD, *drawing]
    assert all(later - begun >= PICTURE_S - 0.001 for (begun, picture), (later, _) in pairwise(starts) if picture)


class Hurriers(Listener):
    """They move a piece only when they have heard a sentence to its end."""

    def understands(self, sentence):
        if (
            "card" not in sentence
            and "turn up" not in sentence
            and "to go" not in sentence
            and "hooray" not in sentence
        ):
            self.pieces.obey(sentence)


@pytest.mark.parametrize("pace", [SLOW, 1.0])
@pytest.mark.parametrize(("seating", "surprise"), [(PRINTED, False), (PRINTED, True), (JOURNEY, False)])
@pytest.mark.parametrize("seed", sample(range(30), 15))
def test_with_a_card_every_4_s_the_table_ends_right(seed, seating, surprise, pace):
    random = Random(seed)
    family = Hurriers(pace=pace, seed=seed, settings=Settings(surprise=surprise, talk="all")).does(seating)
    pieces = family.pieces = (JourneyPieces if seating == JOURNEY else Pieces)(family.game.fruits, [], random)
    pieces.set_up(0)
    pieces.trays = family.game.trays
    family.listens().listens_for(family.seconds_left)
    while not family.game.arrived and not family.game.is_over:
        top = dealer.STACK[pieces.stack[-1]].removeprefix("tile-") if pieces.stack else None
        move = some_move(family.game, random, top)
        if tile_of(move):
            pieces.obey("turn up the top tile")
        family.plays(str(move)).listens_for(4)
    while (family.told.beats and not isinstance(family.told.picture, Moment)) or is_incident(family.told.picture):
        family.hears_a_sentence(math.inf)
    game = family.game
    assert ({fruit: pieces.basket[fruit] for fruit in game.fruits}, pieces.trays) == (game.basket, game.trays)
    assert (pieces.faces, pieces.donkey) == (list(game.tiles), "market" if game.arrived else len(game.tiles))


def is_incident(picture):
    return isinstance(picture, Moment) and picture.act is Act.INCIDENT


def at_the_market(tiles="apple", **settings):
    family = Listener(settings=Settings(**settings)).starts()
    family.builds(*[tiles] * 8)
    family.listens().listens_for(60)
    family.builds(tiles)
    return family


@pytest.mark.parametrize("button", ["ok", "back", "left"])
@pytest.mark.parametrize("tiles", ["apple", "plum"], ids=["win", "tie"])
def test_after_a_press_in_the_finale_the_verdict_comes_first_and_is_not_hidden_again(tiles, button):
    family = at_the_market(tiles, surprise=True)
    while not isinstance(family.told.picture, Moment):
        family.hears_a_sentence(math.inf)
    assert Secret.VERDICT in family.told.secrets
    family.presses(button)
    assert Secret.VERDICT in family.told.beats[0].reveals
    family.presses("back")
    assert not family.told.counts_hidden


def test_the_tick_twice_in_the_finale_still_names_the_winner():
    family = at_the_market()
    named = verdict(family.game)
    first = family.does("!ok !ok").told.beats[0]
    assert (first.sentence, first.picture, family.view.match.moves) == (named, None, ())


def test_an_overdue_voice_gives_way_to_the_estimate():
    family, clock = Family().does("apple pear start +apple"), Clock()
    clock.follow(family.view, 0)
    first, second, *_ = clock.with_beats(family.view).beats
    clock.hear(Telling(family.view.cue.number, 9, 1, first.number))
    clock.follow(family.view, overdue := clock.due)
    assert clock.with_beats(family.view).beats[0] == second
    assert 1 + 2 * 2 < overdue < clock.due < overdue + 2
