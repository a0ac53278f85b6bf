"""Hints based on the current player's cards. The device knows those only if it has dealt them."""

from companion.dialogue.lock import Permission
from companion.dialogue.view import View
from companion.game import Card
from companion.play.dealer import BOX, deal
from companion.words.messages import Sentence

from .model import Hint


def open_hand(view: View) -> list[str]:
    """Return the sticker UIDs in the current player's hand, or none unless a human plays on the virtual table."""
    if not (view.fittings.deals_cards and view.game and view.game.turn) or view.running_match.robot_to_move:
        return []
    return deal(view.running_match).hands[view.mover]


def can_play(view: View) -> bool:
    """Return whether the device knows the current player's hand, and a card in it can be played."""
    return any(view.running_match.game.can_play(Card(BOX[uid])) for uid in open_hand(view))


def card_hint(view: View) -> Hint:
    """Return a hint that points at a good card in the current player's hand, or at a swap if none can be played."""
    game, hand = view.running_match.game, {Card(BOX[uid]): uid for uid in reversed(open_hand(view))}
    best_first = [
        *([(Card.BRIDGE, Sentence("Play a bridge card to repair the bridge."))] if game.stuck else []),
        (Card(view.mover), Sentence("Play a card with your own fruit to put that fruit in the basket.")),
        (Card.BRIDGE, Sentence("Play a bridge card to move the donkey on.")),
        (Card.JOKER, Sentence("Play your joker: it can be any card.")),
        (Card.MINUS, Sentence("Play your minus card to take another player's fruit out of the basket.")),
    ]
    for card, sentence in best_first:
        if card in hand and game.can_play(card):
            return Hint(sentence, card=hand[card])
    if fruit := next((card for card in hand if card.fruit), None):
        return Hint(NONE_PLAYABLE, Sentence("Choose a fruit card to swap."), card=hand[fruit])
    if not view.allows(Permission.PLAY_WITHOUT_CARD):  # then only a minus card leads to the swap, not the menu
        return Hint(*swap_all_hint("swap-hand").sentences, card=hand[Card.MINUS])
    return swap_all_hint("swap-hand")


def swap_all_hint(option: str) -> Hint:
    """Return the hint to swap the whole hand, pointing at the option that does so."""
    return Hint(NONE_PLAYABLE, Sentence("You may swap them all."), option=option)


NONE_PLAYABLE = Sentence("None of your cards can be played.")
