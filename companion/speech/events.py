"""What is said about a view's cue. The speaker, both pages and the JSON all get their sentences here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from companion.dialogue.cues import Cue, Event, Notice, Reason
from companion.dialogue.flows.card_play import CardQuestion
from companion.dialogue.flows.menu import SettingsMenu
from companion.dialogue.flows.power_off import PowerOff
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.turns import GameOver, HumanGameScreen, Tiebreak
from companion.dialogue.orders import Action, Order, before_the_first_move
from companion.dialogue.state import CardInput
from companion.dialogue.table_check import check_table
from companion.dialogue.view import View
from companion.game import Arrived, Load, Minus
from companion.play.character import Mood, pick
from companion.prompts import Prompt, prompt, wires
from companion.prompts.children import YOUR_FRUIT
from companion.prompts.notices import FAULTS, remark
from companion.prompts.turns import how_to_play
from companion.words.messages import Sentence
from companion.words.speech import Speech, speech

from . import antics, finale, moves
from .durations import seconds_to_say
from .finale_steps import FinaleStep
from .journey.endings import ending
from .journey.moves import journey_move
from .journey.sounds import with_sounds
from .orders import spoken_orders, wording
from .priority import Priority, Sound, Utterance, remarks, with_priority

OFF_WE_GO = Sentence("Off to the market!"), Sentence("Here we go!"), Sentence("Come along, everybody!")
YAWNS = Sentence("I am getting sleepy."), Sentence("I nearly fell asleep!"), Sentence("Wake me up when you are ready.")
KEEP_THE_CARD = Sentence("Keep the card in your hand.")
BEGIN_AFRESH = Sentence("For a new game instead, press the green tick, and do as I say.")
BRING_BACK = Sentence("To bring the game back, press the red back button.")
REFUSES_A_CARD = (Reason.ANSWER_FIRST, Reason.ROBOTS_TURN, Reason.UNKNOWN_STICKER, Reason.ONE_AT_A_TIME)


@dataclass(frozen=True)
class Said:
    """One sentence about a cue, in the device's language."""

    speech: Speech
    priority: Priority = Priority.REMARK
    addressee: Speech | None = None  # the words that say whom an order is for
    sound: Sound | None = None
    step: FinaleStep | None = None

    @property
    def text(self) -> str:
        """The sentence as it is written."""
        return self.speech.text

    @property
    def clips(self) -> tuple[str, ...]:
        """The texts that are spoken one after the other."""
        return self.speech.clips


def said(view: View) -> tuple[Said, ...]:
    """Return what is said about the view's cue, with the priority of each sentence."""
    language = view.settings.language
    return tuple(
        Said(
            speech(sentence, language, view.names),
            priority,
            speech(Sentence("{player}:", player=player), language, view.names) if player else None,
            sound,
            step,
        )
        for sentence, priority, player, sound, step in _utterances(view)
    )


def says(view: View) -> list[str]:
    """Return the sentences about the view's cue as plain text."""
    return [sentence.text for sentence in said(view)]


def seconds(view: View) -> float:
    """Return about how many seconds the sentences about the view's cue take to say."""
    return seconds_to_say(_utterances(view), view.settings.language)


def _utterances(view: View) -> list[Utterance]:
    if not view.cue:
        return []
    way_back = remarks(BRING_BACK) if view.cue.ended_a_game else []
    return [*way_back, *spoken_orders(view, view.cue.earlier_orders), *_about_event(view, view.cue, prompt(view))]


def _about_event(view: View, cue: Cue, asked: Prompt) -> Iterator[Utterance]:
    match cue.event:
        case Event.RESUMED:
            yield from remarks(*recap(view), *asked.lead, *asking(view, asked), *_how_to_begin_afresh(view))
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
            yield from remarks(*_welcome(view), *asked.lead, *asking(view, asked))
        case Event.STARTED:
            yield from with_priority(Priority.GAME, (each.sentence for each in spoken_orders(view, view.orders)))
            if not view.memory.talks_little:
                yield from remarks(pick(view.running_match, "start", OFF_WE_GO))
            yield from remarks(asked.question, *moves.first_round(view))
        case Event.MOVED | Event.UNDONE:
            yield from _about_change(view, asked)
        case Event.NOTICE if _robots_order_says_it(view):
            pass
        case Event.NOTICE:
            assert cue.notice
            yield from remarks(*remark(view, cue.notice).sentences, *_after_notice(view, cue.notice, asked))
        case Event.FAULT:
            # A part that is missing at the start has its cue before the recap can be heard.
            summed_up = recap(view) if view.last_change is Event.RESUMED else []
            by_hand = [how_to_play(view)] if cue.part == "reader" and view.shows_turn else []
            yield from remarks(FAULTS[str(cue.part)], *summed_up, *asking(view, asked), *by_hand, *wires.to_check(view))
        case Event.MENDED:
            yield from remarks(Sentence("The card reader works again."))


def asking(view: View, asked: Prompt) -> list[Sentence]:
    """Return the screen's question, how to answer it, and the option under the cursor."""
    choice = asked.choices.get(view.selected or "")
    if not choice or choice.unsaid:
        return [asked.question, *asked.how]
    cursor = [] if view.memory.talks_little else [Sentence("Right now the choice is:")]
    return [asked.question, *asked.how, *cursor, choice.sentence]


def _opening(view: View, asked: Prompt) -> list[Utterance]:
    if asked.brief is not None and view.memory.talks_little:
        return with_priority(Priority.SCREEN, asked.brief)
    return [*with_priority(Priority.SCREEN, asked.lead), *remarks(*asking(view, asked))]


def _about_change(view: View, asked: Prompt) -> Iterator[Utterance]:
    match = view.running_match
    yield from remarks(*moves.news(view))
    if journey := match.journey:
        yield from spoken_orders(view, view.orders) if view.correction else with_sounds(journey_move(view, journey))
        if journey.is_over:
            yield from with_sounds(with_priority(Priority.GAME, ending(view, journey)))
            return
    elif not match.game.arrived:
        yield from moves.move_in_play(view)
        if antic := view.antic:
            yield from antics.told(antic)
    if not match.game.arrived:
        yield from _opening(view, asked)
        if not isinstance(view.shown, CardQuestion):
            yield from remarks(*moves.first_round(view))
        return
    yield from spoken_orders(view, view.orders)
    if view.last_change is Event.UNDONE:
        yield from remarks(*asking(view, asked))
        return
    if Arrived() in match.last_effects:
        yield from finale.counting(view)
    if match.game.is_over:
        yield from finale.outcome(view)
        return
    if Arrived() in match.last_effects or not match.game.held:
        yield Utterance(Sentence("It is a tie, so the cards decide."), Priority.GAME)
        if match.guided:
            yield Utterance(Sentence("Whoever holds the most cards with their own fruit wins."), Priority.GAME)
    yield from remarks(*asking(view, asked))


def _robots_order_says_it(view: View) -> bool:
    """Return whether a robot shows a card that needs no words, since its order follows at once."""
    if not (view.memory.talks_little and view.cue and view.cue.notice and isinstance(view.shown, RobotsTurn)):
        return False
    return view.cue.notice.reason is Reason.ROBOT_PLAYS and isinstance(view.shown.chosen, Load | Minus)


def _after_notice(view: View, notice: Notice, asked: Prompt) -> list[Sentence]:
    """Return what helps the children on after a notice."""
    if isinstance(view.shown, GameOver):
        return [asked.question, *asked.how]
    if isinstance(view.shown, PowerOff):
        return [asked.question]
    if notice.is_last_card:
        table = check_table(
            view.running_match.game, view.running_match.game.history[-len(view.running_match.undoable) :]
        )
        return [*_table_sentences(view, table), asked.question, *_how_to_begin_afresh(view)]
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
    if cue.tile_was_up:
        return [Sentence("The tile stays on top of the stack."), KEEP_THE_CARD]
    return [KEEP_THE_CARD]


def recap(view: View) -> list[Sentence]:
    """Return the greeting after a start. In a game, it says how the whole table should be."""
    if not isinstance(view.shown, HumanGameScreen | RobotsTurn):
        return [] if view.game or view.seats else [Sentence("Hello, I am the stubborn donkey!")]
    game = view.running_match.game
    basket = [Order(Action.CHECK_BASKET, fruit, count) for fruit, count in game.basket.items()]
    table = [Order(Action.CHECK_BRIDGE), *basket]
    if view.running_match.journey:
        table = [Order(Action.CHECK_BRIDGE), *(order for order in basket if order.count)]
        table += [Order(Action.CHECK_TRAY, fruit, count) for fruit, count in game.trays.items() if count]
    elif not view.running_match.moves:  # the reminder may have been cut off
        table = [*before_the_first_move(view.running_match)]
    away = [Sentence("{player} takes a break.", player=player) for player in game.players if player in game.away]
    return [Sentence("Here is our game again."), *_table_sentences(view, table), *away]


def _table_sentences(view: View, orders: list[Order]) -> list[Sentence]:
    if view.fittings.moves_pieces:
        return []
    told = [order for order in orders if order.action is not Action.CHECK_BASKET or not view.counts_hidden]
    return [sentence for order in told for sentence in wording(view, order)]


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
    sentences = [Sentence("Got it!")]
    if isinstance(view.shown, SettingsMenu) and view.settings.lock:
        padlock = Sentence("To open the whole menu, hold the padlock down for three seconds.")
        arrows = Sentence("To open the whole menu, hold both arrows down for three seconds.")
        sentences.append(padlock if view.card_input is CardInput.CLICK else arrows)
    return [*sentences, *asking(view, asked)]
