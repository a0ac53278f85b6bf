"""What is said about a view's cue."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from companion.dialogue.correcting import Undo
from companion.dialogue.view import Event, View
from companion.game import (
    Arrived,
    Bridge,
    Effect,
    FixBasket,
    FixTurn,
    Flipped,
    Holds,
    Laid,
    Load,
    Loaded,
    Minus,
    Move,
    Swap,
    SwapHand,
    Tile,
    Unloaded,
)
from companion.game.moves import card_of
from companion.words.catalogue import translate
from companion.words.messages import Sentence

from .describing import prompt
from .notices import FAULTS, remark


@dataclass(frozen=True)
class Said:
    text: str
    lasting: bool = False  # an order for the real pieces, or the winner: a mere notice must not cut it off


def said(view: View) -> tuple[Said, ...]:
    lasting = view.cue is not None and view.cue.event is Event.MOVED
    return tuple(Said(translate(sentence, view.settings.language), lasting) for sentence in _sentences(view))


def last_move(view: View) -> list[Sentence]:
    game = view.game
    return [_move(view, game.last_move), *map(_effect, game.effects)] if game and game.last_move else []


def put_back(view: View) -> list[Sentence]:
    """What an undo asks of the pieces."""
    return [sentence for effect in view.running.undoable_effects for sentence in _reversal(effect)]


def _sentences(view: View) -> list[Sentence]:
    if not (cue := view.cue):
        return []
    if cue.notice:
        return list(remark(view, cue.notice).sentences)
    if cue.part:
        return [FAULTS[cue.part]]
    asked = prompt(view)
    match cue.event:
        case Event.CURSOR:
            return [asked.choices[str(view.selected)].sentence]
        case Event.MOVED:
            return [*last_move(view), *_outcome(view), asked.question]
        case Event.STARTED:
            return [Sentence("Off to the market!"), asked.question]
        case Event.UNDONE:
            return [Sentence("The move is taken back."), asked.question]
        case Event.OPENED | Event.QUESTION | Event.ACCEPTED | Event.SEATED | Event.NOTICE | Event.FAULT:
            return [asked.question, *(put_back(view) if isinstance(view.shown, Undo) else [])]


def _move(view: View, move: Move) -> Sentence:
    match move:
        case SwapHand():
            return Sentence("{player} takes a whole new hand.", player=move.player)
        case Swap():
            return Sentence("{player} swaps {card}.", player=move.player, card=move.card)
        case Holds():
            return Sentence("{player} counts {count} in the hand.", player=move.player, count=move.count)
        case FixBasket() if not view.counts_hidden:
            return Sentence("Corrected: {player} has {count} in the basket.", player=move.player, count=move.count)
        case FixBasket():
            return Sentence("The basket is corrected.")
        case FixTurn():
            return Sentence("The turn is corrected.")
        case Load() | Bridge() | Minus():
            return Sentence("{player} plays {card}.", player=move.player, card=card_of(move))


def _effect(effect: Effect) -> Sentence:
    match effect:
        case Loaded(fruit):
            return Sentence("Put {fruit} in the basket.", fruit=fruit)
        case Unloaded(fruit):
            return Sentence("Put {fruit} back on its tray.", fruit=fruit)
        case Flipped():
            return Sentence("The bridge is repaired.")
        case Laid(Tile.BROKEN):
            return Sentence("The tile is broken, and the donkey is stuck!")
        case Laid():
            return Sentence("The donkey takes a step.")
        case Arrived():
            return Sentence("The donkey reaches the market!")


def _reversal(effect: Effect) -> Iterator[Sentence]:
    match effect:
        case Loaded(fruit):
            yield _effect(Unloaded(fruit))
        case Unloaded(fruit):
            yield _effect(Loaded(fruit))
        case Flipped():
            yield Sentence("The repaired tile is broken again.")
        case Laid():
            yield Sentence("A tile goes back on the stack.")
        case Arrived():
            pass


def _outcome(view: View) -> Iterator[Sentence]:
    game = view.running.game
    if game.winners:
        for player, count in game.basket.items():
            yield Sentence("{player} has {count} in the basket.", player=player, count=count)
    elif game.arrived and not game.held:
        yield Sentence("It is a tie, so the cards decide.")
