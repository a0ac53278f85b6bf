"""Prompts for a turn on a journey, and for its two endings."""

from companion.dialogue.view import View
from companion.game import Card, Journey
from companion.play.dealer import BOX
from companion.words.messages import Caption, Sentence

from .hands import open_hand
from .model import Hint, Prompt

WE_MADE_IT = Sentence("We made it, together!")
SUN_HAS_SET = Sentence("The sun has set.")
ANY_CARD_IS_A_SNACK = Sentence("Any other card is a snack for me, and after two snacks I help you.")


def helpful_card(view: View) -> Sentence:
    """Return the sentence that names the kind of card which would help most."""
    return _would_help(view.suggested_cards[0])


def turn_hint(view: View, how_to_play: Sentence) -> Hint:
    """Return the advice for a child who still hesitates. Where the hand is known, it points at a card."""
    hand = {Card(BOX[uid]): uid for uid in reversed(open_hand(view))}
    if not hand:
        return Hint(how_to_play, *map(_would_help, view.suggested_cards[:2]), ANY_CARD_IS_A_SNACK)
    if card := next((card for card in view.suggested_cards if card in hand), None):
        return Hint(_would_help(card), card=hand[card])
    snack = min(hand, key=lambda card: card is Card.MINUS)  # a crow may still come
    return Hint(Sentence("None of your cards helps now, so give me one as a snack."), card=hand[snack])


def ending_prompt(journey: Journey, what_next: Sentence) -> Prompt:
    """Return the prompt for a journey that is over."""
    hint = Hint(what_next, option="again")
    if journey.arrived:
        return Prompt("journey", Caption("We made it!"), WE_MADE_IT, hint, how=[what_next])
    return Prompt("sunset", Caption("We try again tomorrow"), SUN_HAS_SET, hint, how=[what_next])


def _would_help(card: Card) -> Sentence:
    return Sentence("I would love {card}.", card=card)
