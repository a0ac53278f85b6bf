"""Makes the beats for a view's cue. All outputs, and the JSON's `says`, get their sentences here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from companion.dialogue.beats import Act, Beat, Moment, Priority
from companion.dialogue.cues import Cue, Event, Notice, Reason
from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.menu import SettingsMenu
from companion.dialogue.flows.power_off import PowerOff
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.set_up import MarketScreen, MarketStep
from companion.dialogue.flows.turns import GameOver, HumanGameScreen, Tiebreak
from companion.dialogue.state import CardInput
from companion.dialogue.table_check import check_table
from companion.dialogue.view import View
from companion.game import Holds, Load, Minus, Phase
from companion.game.moves import card_of
from companion.play.character import Mood, pick
from companion.story.tunes import Sound
from companion.words.messages import Sentence
from companion.words.speech import Speech, speech

from . import remembering
from .instructions import remarks, say_again
from .journey import teller
from .news import news
from .pacing import paced
from .prompts import Prompt, prompt, wires
from .prompts.children import YOUR_FRUIT
from .prompts.model import GOT_IT
from .prompts.notices import FAULTS, TILE_STAYS, remark
from .prompts.turns import how_to_play

OFF_WE_GO = Sentence("Off to the market!"), Sentence("Here we go!"), Sentence("Come along, everybody!")
YAWNS = Sentence("I am getting sleepy."), Sentence("I nearly fell asleep!"), Sentence("Wake me up when you are ready.")
KEEP_THE_CARD = Sentence("Keep the card in your hand.")
BEGIN_AFRESH = Sentence("For a new game instead, press the green tick, and do as I say.")
BRING_BACK = Sentence("To bring the game back, press the red back button.")
REFUSES_A_CARD = (Reason.ANSWER_FIRST, Reason.ROBOTS_TURN, Reason.UNKNOWN_STICKER, Reason.ONE_AT_A_TIME)


def beats(view: View) -> list[Beat]:
    """Return the beats for the view's cue."""
    if not (cue := view.cue):
        return []
    view = replace(view, beats=None)  # they must not depend on how far the telling has come
    told = remarks(BRING_BACK) if cue.ended_a_game else []
    if cue.plays_again:
        told += remembering.about_one_child(view)
    if earlier := cue.earlier_instructions:
        told += teller(replace(view, instructions=earlier)).instruct(earlier)
    return paced([*told, *_about_event(view, cue, prompt(view))], view.settings.language)


def spoken(view: View, beat: Beat) -> Speech | None:
    """Return a beat's sentence in the view's language, if it has one."""
    language = view.settings.language
    words = speech(beat.sentence, language, view.names) if beat.sentence else None
    if words and beat.addressee and beat.is_addressed:
        return speech(Sentence("{player}:", player=beat.addressee), language, view.names).followed_by(words)
    return words


def says(view: View) -> list[str]:
    """Return the sentences about the view's cue as plain text."""
    return [words.text for beat in beats(view) if (words := spoken(view, beat))]


def _about_event(view: View, cue: Cue, asked: Prompt) -> Iterator[Beat]:
    match cue.event:
        case Event.RESUMED:
            yield from recap(view)
            yield from remarks(*asked.lead, *asking(view, asked), *_how_to_begin_afresh(view))
        case Event.CURSOR:
            yield from remarks(asked.choices[str(view.selected)].sentence)
        case Event.OPENED | Event.QUESTION:
            yield from _opening(view, asked)
        case Event.REPEATED:
            yield from remarks(*asking(view, asked))
        case Event.NUDGE:
            yield from remarks(*asking(view, asked), *asked.nudge)
        case Event.HINT:
            yawn = [pick(view.running_match, "yawn", YAWNS)] if view.mood is Mood.DOZING else []
            yield from remarks(*dict.fromkeys([*asking(view, asked), *asked.hint.sentences, *yawn]))
        case Event.DROPPED:
            yield from remarks(*_put_back(view, cue), *asking(view, asked))
        case Event.ACCEPTED:
            yield from remarks(*_accepted(view, asked))
        case Event.SEATED:
            yield from remarks(*_welcome(view))
            yield from remembering.about_child(view, list(view.seats)[-1])
            yield from remarks(*asked.lead, *asking(view, asked))
        case Event.STARTED:
            yield from teller(view).instruct(view.instructions, Priority.GAME)
            if not view.talks_little:
                yield from remarks(pick(view.running_match, "start", OFF_WE_GO))
            yield from _with_first_turn(view, remarks(asked.question))
        case Event.MOVED | Event.UNDONE:
            yield from _about_change(view, asked)
        case Event.NOTICE if _robots_instruction_says_it(view):
            pass
        case Event.NOTICE:
            assert cue.notice
            yield from remarks(*remark(view, cue.notice).sentences, *_after_notice(view, cue.notice, asked))
        case Event.FAULT:
            # A part that is missing at the start has its cue before the recap can be heard.
            yield Beat(FAULTS[str(cue.part)])
            yield from recap(view) if view.last_change is Event.RESUMED else []
            by_hand = [how_to_play(view)] if cue.part == "reader" and view.shows_turn else []
            yield from remarks(*asking(view, asked), *by_hand, *wires.to_check(view))
        case Event.MENDED:
            yield from remarks(Sentence("The card reader works again."))


def asking(view: View, asked: Prompt) -> list[Sentence]:
    """Return the screen's question, how to answer it, and the option under the cursor."""
    choice = asked.choices.get(view.selected or "")
    if not choice or choice.unsaid:
        return [asked.question, *asked.how]
    cursor = [] if view.talks_little else [Sentence("Right now the choice is:")]
    return [asked.question, *asked.how, *cursor, choice.sentence]


def _opening(view: View, asked: Prompt) -> list[Beat]:
    is_brief = asked.brief is not None and view.talks_little
    lead = remarks(*(asked.brief or () if is_brief else asked.lead), priority=Priority.SCREEN)
    if view.shown == MarketScreen(MarketStep.CUSTOMER) and (market := view.running_match.market):
        lead[0] = replace(lead[0], picture=Moment(Act.MAP), sound=Sound(market.tune, market.icon, 0.85))
    return lead if is_brief else [*lead, *remarks(*asking(view, asked))]


def _about_change(view: View, asked: Prompt) -> Iterator[Beat]:
    match, game = view.running_match, teller(view)
    picture = None
    if match.game.is_over and not view.correction and isinstance(move := match.last_entry.move, Holds):
        picture = Moment(Act.HELD, count=move.count, player=move.player)
    yield from (Beat(sentence, picture=picture) for sentence in news(view))
    yield from game.instruct(view.instructions) if view.correction else game.move()
    if match.game.phase is Phase.PLAY:
        yield from _with_first_turn(view, _opening(view, asked))
        return
    if view.last_change is Event.MOVED:
        yield from game.ending()
    if view.last_change is Event.UNDONE or not match.game.is_over:
        yield from remarks(*asking(view, asked))


def _with_first_turn(view: View, call: list[Beat]) -> list[Beat]:
    """Add to the call which cards can be played, on the first turn of a child who is told everything."""
    match = view.running_match
    has_moved = any(entry.move.player == view.mover and card_of(entry.move) for entry in match.moves)
    if has_moved or not view.shows_turn or match.robot_to_move or not view.is_told_in_full(view.mover):
        return call
    cards = [
        replace(beat, picture=Moment(Act.CARDS)) for beat in (*call, Beat(teller(view).cards_to_play, is_aside=True))
    ]
    return [*cards, Beat(how_to_play(view))]


def _robots_instruction_says_it(view: View) -> bool:
    """Return whether a robot shows a card that needs no words, since its instruction follows at once."""
    if not (view.talks_little and view.cue and view.cue.notice and isinstance(view.shown, RobotsTurn)):
        return False
    return view.cue.notice.reason is Reason.ROBOT_PLAYS and isinstance(view.shown.chosen, Load | Minus)


def _after_notice(view: View, notice: Notice, asked: Prompt) -> list[Sentence]:
    """Return what helps the children on after a notice."""
    if isinstance(view.shown, GameOver):
        return [asked.question, *asked.how]
    if isinstance(view.shown, PowerOff):
        return [asked.question]
    if notice.is_last_card:
        match = view.running_match
        table = say_again(view, check_table(match.game, match.game.history[-len(match.undoable) :]))
        return [*(beat.sentence for beat in table if beat.sentence), asked.question, *_how_to_begin_afresh(view)]
    if notice.reason is Reason.ALREADY_PLAYED:
        return _how_to_begin_afresh(view)
    if (
        notice.reason not in REFUSES_A_CARD
        or not view.match
        or not (view.shows_turn or isinstance(view.shown, CardQuestion))
    ):
        return []
    keep = [] if view.fittings.moves_pieces else [KEEP_THE_CARD]
    return [*keep, *asking(view, asked)] if notice.reason is Reason.ANSWER_FIRST else keep


def _put_back(view: View, cue: Cue) -> list[Sentence]:
    """Return where the pieces go when a question about a card is dropped."""
    if view.fittings.moves_pieces:
        return []
    tile = [TILE_STAYS] if cue.tile_was_up else []
    return tile if view.running_match.robot_to_move else [*tile, KEEP_THE_CARD]


def recap(view: View) -> list[Beat]:
    """Return the greeting after a start. In a game, it says how the whole table should be."""
    if not isinstance(view.shown, HumanGameScreen | RobotsTurn):
        return [] if view.game or view.seats else [Beat(Sentence("Hello, I am the stubborn donkey!"))]
    game = view.running_match.game
    table = say_again(view, teller(view).table())
    if game.phase is not Phase.PLAY:
        table = [replace(beat, picture=None) for beat in table]
    away = [Sentence("{player} takes a break.", player=player) for player in game.players if player in game.away]
    return [Beat(Sentence("Here is our game again.")), *table, *remarks(*away)]


def _how_to_begin_afresh(view: View) -> list[Sentence]:
    return [BEGIN_AFRESH] if view.just_resumed and view.shows_turn and view.running_match.is_under_way else []


def _welcome(view: View) -> list[Sentence]:
    fruit, level = list(view.seats.items())[-1]
    if level:
        return [Sentence("The robot plays for {player}.", player=fruit)]
    welcome = Sentence("Welcome, {player}!", player=fruit)
    return [welcome, YOUR_FRUIT[fruit]] if fruit in view.names else [welcome]


def _accepted(view: View, asked: Prompt) -> list[Sentence]:
    if isinstance(view.shown, Tiebreak):
        return [asked.choices[str(view.selected)].sentence]
    if asked.accepted:
        return list(asked.accepted)
    sentences = [GOT_IT]
    if isinstance(view.shown, SettingsMenu) and view.settings.lock:
        padlock = Sentence("To open the whole menu, hold the padlock down for three seconds.")
        arrows = Sentence("To open the whole menu, hold both arrows down for three seconds.")
        sentences.append(padlock if view.card_input is CardInput.CLICK else arrows)
    return [*sentences, *asking(view, asked)]
