"""The screens on which a game rests."""

from companion.dialogue.playing import Playing, Tiebreak, Turn, Winner
from companion.dialogue.robots import RobotsTurn
from companion.dialogue.view import View
from companion.game import Game
from companion.play.dealer import BOX
from companion.words.messages import Caption, Message, Sentence

from .hands import card_hint, open_hand
from .parts import Hint, Prompt, choices
from .pieces import count


def prompt(view: View, shown: Playing | RobotsTurn) -> Prompt:
    match shown:
        case Turn():
            return Prompt(view.mover, Message(""), whose_turn(view), _turn_hint(view))
        case RobotsTurn():
            caption = Caption("The robot counts") if shown.tiebreak else Message("")
            return Prompt(view.mover, caption, whose_turn(view), Hint(Sentence("The robot plays by itself.")))
        case Tiebreak():
            question = Sentence("{player}, how many cards with your fruit do you hold?", player=view.mover)
            return Prompt(view.mover, Caption("How many cards?"), question, _count_hint(view), choices(view, count))
        case Winner():
            hint = Hint(Sentence("Play again, if you like!"), option="again")
            return Prompt("crown", Caption("Winner!"), verdict(view.running.game), hint)


def whose_turn(view: View) -> Sentence:
    return Sentence("It is {player}'s turn.", player=view.mover)


def verdict(game: Game) -> Sentence:
    if len(game.winners) == 1:
        return Sentence("{player} wins!", player=game.winners[0])
    return Sentence("{winners} win together!", winners=frozenset(game.winners))


def _turn_hint(view: View) -> Hint:
    if open_hand(view):
        return card_hint(view)
    return Hint(Sentence("Hold one of your cards on the reader."))


def _count_hint(view: View) -> Hint:
    if not (hand := open_hand(view)):
        return Hint(Sentence("Hold each card with your fruit on the reader."))
    held = sum(BOX[uid] == view.mover for uid in hand)
    return Hint(Sentence("You hold {count}, so choose {count}.", count=held), option=str(held))
