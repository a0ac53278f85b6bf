"""What is said about a view's cue. The speaker, both pages and the JSON all tell this."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion.dialogue.cues import Cue, Event
from companion.dialogue.flows.menu import SettingsMenu
from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.turns import HumanGameScreen, Tiebreak, Winner
from companion.dialogue.view import View
from companion.game import Arrived
from companion.play.character import Mood, pick
from companion.prompts import wires
from companion.prompts.dispatch import prompt
from companion.prompts.model import Prompt
from companion.prompts.notices import FAULTS, remark
from companion.prompts.turns import how_to_play, verdict
from companion.words.catalogue import translate
from companion.words.messages import Sentence

from . import finale, moves, orders
from .durations import seconds_to_say
from .priority import Priority

Line = tuple[Sentence, bool]  # and whether it is lasting

OFF_WE_GO = Sentence("Off to the market!"), Sentence("Here we go!"), Sentence("Come along, everybody!")
YAWNS = Sentence("I am getting sleepy."), Sentence("I nearly fell asleep!"), Sentence("Wake me up when you are ready.")


@dataclass(frozen=True)
class Said:
    """One sentence about a cue, in the device's language."""

    text: str
    lasting: bool = False  # an order for the real pieces, or the winner: a mere notice must not cut it off
    priority: Priority = Priority.REMARK
    addressee: str | None = None

    @property
    def clips(self) -> tuple[str, ...]:
        """The texts that are spoken one after the other."""
        return (self.text,)


def said(view: View) -> tuple[Said, ...]:
    """Return what is said about the view's cue."""
    of_orders = {Event.MOVED: Priority.MOVE, Event.UNDONE: Priority.MOVE, Event.STARTED: Priority.GAME}
    priority = of_orders.get(view.cue.event, Priority.SCREEN) if view.cue else Priority.REMARK
    return tuple(
        Said(translate(sentence, view.settings.language), lasting, priority if lasting else Priority.REMARK)
        for sentence, lasting in _lines(view)
    )


def says(view: View) -> list[str]:
    return [sentence.text for sentence in said(view)]


def seconds(view: View) -> float:
    """An estimate of how long the telling takes."""
    return seconds_to_say((sentence for sentence, _ in _lines(view)), view.settings.language)


def _lines(view: View) -> list[Line]:
    return list(_about(view, view.cue, prompt(view))) if view.cue else []


def _about(view: View, cue: Cue, asked: Prompt) -> Iterator[Line]:
    match cue.event:
        case Event.RESUMED:
            yield from _passing(*recap(view), *asked.lead, *_asking(view, asked))
        case Event.CURSOR:
            yield from _passing(asked.choices[str(view.selected)].sentence)
        case Event.OPENED | Event.QUESTION:
            yield from _lasting(*asked.lead)
            yield from _passing(*_asking(view, asked))
        case Event.REPEATED | Event.NUDGE:
            yield from _passing(*_asking(view, asked))
        case Event.HINT:
            yawn = [pick(view.running_match, "yawn", YAWNS)] if view.mood is Mood.DOZING else []
            yield from _passing(*dict.fromkeys([*_asking(view, asked), *asked.hint.sentences, *yawn]))
        case Event.DROPPED:
            stays = [Sentence("The tile stays on top of the stack.")] * (not view.capabilities.moves_pieces)
            yield from _passing(*stays, asked.question)
        case Event.ACCEPTED:
            yield from _passing(*_accepted(view, asked))
        case Event.SEATED:
            yield from _passing(_seated(view), *asked.lead, *_asking(view, asked))
        case Event.STARTED:
            yield from _lasting(*orders.told(view))
            yield from _passing(pick(view.running_match, "start", OFF_WE_GO), asked.question, *moves.first_round(view))
        case Event.MOVED:
            yield from _moved(view, asked)
        case Event.UNDONE:
            yield from _passing(Sentence("The move is taken back."))
            yield from _lasting(*orders.told(view))
            yield from _passing(*_asking(view, asked))
        case Event.NOTICE:
            assert cue.notice
            yield from _passing(*remark(view, cue.notice).sentences)
            yield from _lasting(*[asked.question] * isinstance(view.shown, Winner))
        case Event.FAULT:
            # A part that is missing at the start has its cue before the recap can be heard.
            summed_up = recap(view) if view.last_change is Event.RESUMED else []
            by_hand = [how_to_play(view)] if cue.part == "reader" and view.shows_turn else []
            yield from _passing(
                FAULTS[str(cue.part)], *summed_up, *_asking(view, asked), *by_hand, *wires.to_check(view)
            )
        case Event.MENDED:
            yield from _passing(Sentence("The card reader works again."))


def _lasting(*sentences: Sentence) -> Iterable[Line]:
    return [(sentence, True) for sentence in sentences]


def _passing(*sentences: Sentence) -> Iterable[Line]:
    return [(sentence, False) for sentence in sentences]


def _asking(view: View, asked: Prompt) -> list[Sentence]:
    """The question, how to answer it, and where the cursor stands."""
    choice = asked.choices.get(view.selected or "")
    cursor = [Sentence("Right now the choice is:"), choice.sentence] if choice and not choice.unsaid else []
    return [asked.question, *asked.how, *cursor]


def _moved(view: View, asked: Prompt) -> Iterator[Line]:
    game = view.running_match.game
    yield from _passing(*moves.news(view))
    if not game.arrived:
        told, rest = moves.fit_to_budget(view)
        yield from _lasting(*told)
        yield from _passing(*rest, *moves.first_round(view))
        return
    yield from _lasting(*orders.told(view))
    if Arrived() in game.effects:
        yield from _passing(Sentence("We are at the market!"), *finale.counts(view))
    if game.is_over:
        yield from _lasting(verdict(game))
        yield from _passing(*finale.after_the_verdict(view))
        return
    if not game.held:
        explained = [Sentence("Whoever holds the most cards with their own fruit wins.")] * view.running_match.guided
        yield from _lasting(Sentence("It is a tie, so the cards decide."), *explained)
    yield from _passing(*_asking(view, asked))


def recap(view: View) -> list[Sentence]:
    if not isinstance(view.shown, HumanGameScreen | RobotsTurn):
        return [] if view.game or view.seats else [Sentence("Hello, I am the stubborn donkey!")]
    game = view.running_match.game
    if game.arrived:
        place = Sentence("The donkey is at the market.")
    elif not game.tiles:
        place = Sentence("The donkey stands in front of the bridge.")
    else:
        place = Sentence("The donkey stands on tile number {count}.", count=len(game.tiles))
    stuck = [Sentence("That tile is broken.")] * game.stuck
    # The plug may have been pulled with a tile turned up.
    stack = [Sentence("Tiles that are not on the bridge belong in the stack.")] * (
        not game.arrived and not view.capabilities.moves_pieces
    )
    return [Sentence("Here is our game again."), *finale.counts(view), place, *stuck, *stack]


def _seated(view: View) -> Sentence:
    fruit, level = list(view.seats.items())[-1]
    if level:
        return Sentence("The robot plays for {player}.", player=fruit)
    return Sentence("Welcome, {player}!", player=fruit)


def _accepted(view: View, asked: Prompt) -> list[Sentence]:
    if isinstance(view.shown, Tiebreak):
        return [asked.choices[str(view.selected)].sentence]
    if asked.accepted:
        return list(asked.accepted)
    locked_now = isinstance(view.shown, SettingsMenu) and view.settings.lock
    way_in = [Sentence("To open the whole menu, hold both arrows down for three seconds.")] * locked_now
    return [Sentence("Got it!"), *way_in, *_asking(view, asked)]
