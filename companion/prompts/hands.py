"""Hints from the mover's cards, which the device knows only where it has dealt them."""

from companion.dialogue.lock import Permission
from companion.dialogue.view import View
from companion.game import Card
from companion.play.dealer import BOX, deal
from companion.words.messages import Sentence

from .model import Hint


def open_hand(view: View) -> list[str]:
    """The stickers in the hand of a human mover on the virtual table. Elsewhere there are none."""
    if not (view.capabilities.deals_cards and view.game and view.game.turn) or view.running_match.robot_to_move:
        return []
    return deal(view.running_match).hands[view.mover]


def can_play(view: View) -> bool:
    return any(view.running_match.game.can_play(Card(BOX[uid])) for uid in open_hand(view))


def card_hint(view: View) -> Hint:
    game, hand = view.running_match.game, {Card(BOX[uid]): uid for uid in reversed(open_hand(view))}
    wishes = [
        *([(Card.BRIDGE, Sentence("Play a bridge card to repair the bridge."))] if game.stuck else []),
        (Card(view.mover), Sentence("Play a card with your own fruit to put that fruit in the basket.")),
        (Card.BRIDGE, Sentence("Play a bridge card to move the donkey on.")),
        (Card.JOKER, Sentence("Play your joker: it can be any card.")),
        (Card.MINUS, Sentence("Play your minus card to take another player's fruit out of the basket.")),
    ]
    for card, sentence in wishes:
        if card in hand and game.can_play(card):
            return Hint(sentence, card=hand[card])
    if fruit := next((card for card in hand if card.fruit), None):
        return Hint(NONE_PLAYABLE, Sentence("Choose a fruit card to swap."), card=hand[fruit])
    if not view.allows(Permission.PLAY_WITHOUT_CARD):  # the menu swaps no hand then, and a minus card leads there
        return Hint(*swap_all_hint("swap-hand").sentences, card=hand[Card.MINUS])
    return swap_all_hint("swap-hand")


def swap_all_hint(option: str) -> Hint:
    return Hint(NONE_PLAYABLE, Sentence("You may swap them all."), option=option)


NONE_PLAYABLE = Sentence("None of your cards can be played.")
