"""Prompts for the screens between moves: a turn, the tie-break and the winner."""

from dataclasses import replace

from companion.dialogue.flows.robot_turn import RobotsTurn
from companion.dialogue.flows.turns import ConfirmCount, HumanGameScreen, Sunset, Tiebreak, Turn, Winner
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Card, Game, Journey
from companion.play.dealer import BOX
from companion.words.messages import Caption, Message, Sentence

from . import journey
from .hands import card_hint, open_hand
from .model import THEN_THE_TICK, Hint, Prompt, ask_to_confirm, choices
from .pieces import count

SWAP_THEM_ALL = Sentence("If no card can be played, you may swap them all.")
GOOD_NIGHT = Sentence("Good night, and sleep well!")
IN_THE_MENU = Sentence("You find that in the menu, behind the green tick.")


def prompt(view: View, shown: HumanGameScreen | RobotsTurn) -> Prompt:
    """Return the prompt for a human's or a robot's turn, the tie-break, or the winner."""
    match shown:
        case Turn() if view.running_match.journey:
            hint = journey.turn_hint(view, how_to_play(view))
            return Prompt(view.mover, Message(""), whose_turn(view), hint, nudge=[journey.helpful_card(view)])
        case Turn():
            return Prompt(view.mover, Message(""), whose_turn(view), _turn_hint(view))
        case RobotsTurn(tiebreak=True):
            question = Sentence("The robot counts the cards for {player}.", player=view.mover)
            return Prompt(view.mover, Caption("The robot counts"), question, Hint())
        case RobotsTurn():
            return Prompt(view.mover, Message(""), whose_turn(view), Hint(Sentence("The robot plays by itself.")))
        case Tiebreak():
            return _tiebreak(view)
        case ConfirmCount():
            return _confirm_count(view, shown.count)
        case Winner() | Sunset():
            if over := view.running_match.journey:
                return journey.ending_prompt(over, what_next(view))
            hint = Hint(what_next(view), option="again")
            return Prompt("crown", Caption("Winner!"), verdict(view.running_match.game), hint, how=[what_next(view)])


def whose_turn(view: View) -> Sentence:
    """Return the sentence that says whose turn it is."""
    if view.running_match.robot_to_move:
        return Sentence("Now it is robot {player}.", player=view.mover)
    return Sentence("Your turn, {player}.", player=view.mover)


def verdict(game: Game) -> Sentence:
    """Return the sentence that says who has won."""
    if isinstance(game, Journey):
        return journey.WE_MADE_IT if game.arrived else journey.SUN_HAS_SET
    if len(game.winners) == 1:
        return Sentence("{player} wins!", player=game.winners[0])
    return Sentence("{winners} win together!", winners=frozenset(game.winners))


def what_next(view: View) -> Sentence:
    """Return the sentence that says how to go on after a game."""
    if view.running_match.ended_by_bedtime and not view.just_resumed:
        return GOOD_NIGHT
    if view.card_input is CardInput.CLICK:  # a double click counts once
        return Sentence("To play again, click the golden ring.")
    return Sentence("To play again, press the green tick twice.")


def how_to_play(view: View) -> Sentence:
    """Return the sentence that says how to play a card: with a click, the buttons or the reader."""
    if view.card_input is CardInput.CLICK:
        return Sentence("Click one of your cards.")
    if view.card_input is CardInput.BUTTONS:
        return Sentence("Find your card with the arrows, then press the green tick.")
    return Sentence("Show me one of your cards.")


def _turn_hint(view: View) -> Hint:
    if open_hand(view):
        return card_hint(view)
    sentences = [how_to_play(view)]
    if Card(view.mover) in view.suggested_cards:
        sentences.append(Sentence("You can play a card with your own fruit."))
    sentences.append(Sentence("You can play a bridge card or a joker."))
    if Card.MINUS in view.suggested_cards:
        sentences.append(Sentence("You can play a minus card."))
    sentences += [Sentence("Or you can swap a card with another fruit."), SWAP_THEM_ALL]
    if not view.allows(Permission.PLAY_WITHOUT_CARD):
        return Hint(*sentences, Sentence("To do that, show me one of them."))
    return Hint(*sentences, IN_THE_MENU)


def _tiebreak(view: View) -> Prompt:
    question = Sentence("{player}, how many cards with your fruit do you have?", player=view.mover)
    counts = choices(view, lambda option: replace(count(option), unsaid=option == "0"))
    if hand := open_hand(view):
        held = sum(BOX[uid] == view.mover for uid in hand)
        hint = Hint(Sentence("You hold {count}, so choose {count}.", count=held), option=str(held))
        return Prompt(view.mover, Caption("How many cards?"), question, hint, counts)
    if view.card_input is CardInput.BUTTONS:
        hint = Hint(Sentence("Set the number with the arrows, then press the green tick."))
        return Prompt(view.mover, Caption("How many cards?"), question, hint, counts, how=hint.sentences)
    how = [Sentence("Show them to me, one at a time.")]
    if not view.allows(Permission.COUNT_WITHOUT_CARD):
        how.append(Sentence("If you have none, show me any card."))
    hint = Hint(Sentence("Only cards with your own fruit count."))
    return Prompt(view.mover, Caption("Tap your fruit cards"), question, hint, counts, how=[*how, THEN_THE_TICK])


def _confirm_count(view: View, held: int) -> Prompt:
    counted = Sentence("{player}, that would be {count} cards.", player=view.mover, count=held)
    if held == 0:
        counted = Sentence("{player}, I have seen no card with your fruit.", player=view.mover)
    elif held == 1:
        counted = Sentence("{player}, that would be one card.", player=view.mover)
    keep = Caption("Count once more"), Sentence("If that is right, press the yellow right arrow.")
    confirm = Caption("That is right"), Sentence("If that is right, press the green tick.")
    asked = ask_to_confirm(view, view.mover, keep, confirm)
    return replace(asked, question=counted, how=[asked.question])
