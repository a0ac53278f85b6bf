"""Prompts for the questions that are asked while a card is played."""

from collections.abc import Callable
from dataclasses import replace

from companion.dialogue.flows.card_play import (
    A_TILE,
    TURN_UP,
    WHO,
    AskCard,
    AskJoker,
    AskSwap,
    AskSwapHand,
    AskTile,
    AskVictim,
    AskWhose,
    CardQuestion,
    JokerUse,
)
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Bridge, Card, Fruit, Move, Swap
from companion.game.moves import card_of
from companion.play.character import pick
from companion.play.match import Match
from companion.play.stickers import TILES
from companion.words.messages import Caption, Sentence

from .hands import can_play, open_hand, swap_all_hint
from .model import ARROWS, LEAVE, PICK, PICK_OR_LEAVE, Choice, Hint, Prompt, ask_to_confirm, choices
from .pieces import piece, player
from .turns import SWAP_THEM_ALL

SWAP_HAND = Choice(
    "swap-hand", Caption("Swap the whole hand"), Sentence("To swap all your cards, press the green tick.")
)
SWAP = Choice("swap", Caption("Swap this card"), Sentence("To swap this card, press the green tick."), unsaid=True)
THIS_IS_A_TILE = Choice("a-tile", Caption("This is a tile"), Sentence("This is a tile."))
FIND_THE_PICTURE = Sentence("Find its picture with the arrows, then press the green tick.")
SECOND_SNACK = (
    Sentence("Two snacks! Now I will build the bridge myself."),
    Sentence("Yum, my tummy is full! Let me do the next tile."),
    Sentence("Burp! Pardon me. That gives me the strength to build."),
)


def prompt(view: View, shown: CardQuestion) -> Prompt:
    """Return the prompt for a question about the card that is being played."""
    mover = view.mover
    match shown:
        case AskTile():
            return _tile(view, shown)
        case AskVictim():
            question, victims = Sentence("Whose fruit goes back?"), choices(view, player)
            return Prompt(mover, Caption("Whose fruit goes back?"), question, PICK, victims, how=_arrows(view))
        case AskJoker():
            return _joker(view)
        case AskSwap():
            return _swap(view, shown)
        case AskWhose():
            return _whose(view)
        case AskSwapHand():
            return _swap_hand(view, shown)
        case AskCard():
            lead = [Sentence("I do not know that card yet.")] if shown.sticker else []
            cards = choices(view, lambda option: THIS_IS_A_TILE if option == A_TILE else piece(option))
            question = Sentence("Which card is it?")
            return Prompt(mover, Caption("Which card is it?"), question, PICK_OR_LEAVE, cards, lead, [FIND_THE_PICTURE])


def nothing_to_take(view: View) -> list[Sentence]:
    """Return why a -1 cannot be played, and what the player may do instead."""
    why = Sentence("Nobody else has fruit in the basket.")
    if open_hand(view) and not can_play(view):
        return [why, *swap_all_hint("swap-hand").sentences]
    return [why, Sentence("Keep that card, and try another."), SWAP_THEM_ALL]


def _is_first(match: Match, is_wanted: Callable[[Move], bool]) -> bool:
    """Return whether the game is guided and no human has yet made a move for which `is_wanted` is true."""
    return match.guided and not any(is_wanted(entry.move) and not match.by_robot(entry.move) for entry in match.moves)


def _arrows(view: View) -> list[Sentence]:
    return [ARROWS] if view.running_match.guided else []


def _tile(view: View, shown: AskTile) -> Prompt:
    match = view.running_match
    turn_up = Choice("turn-up", Caption("Turn up a tile"), Sentence("Show me the new tile."), obvious=True, unsaid=True)
    faces = choices(view, lambda option: turn_up if option == TURN_UP else piece(f"tile-{option}"))
    first_bridge = _is_first(match, lambda move: isinstance(move, Bridge))
    lead = [Sentence("A bridge card builds the bridge.")] if first_bridge else []
    is_snack = not match.game.can_play(shown.offer.card)
    if is_snack:
        lead = [pick(match, "second snack", SECOND_SNACK)]
    if view.card_input is CardInput.CLICK:
        question = Sentence("Click the stack of tiles to turn one up.")
        return Prompt(view.mover, Caption("Turn up a tile"), question, Hint(option=TURN_UP), faces, lead)
    if shown.stranger:
        lead = [Sentence("I do not know that tile yet.")]
        return Prompt(view.mover, Caption("New! Which tile is it?"), FIND_THE_PICTURE, Hint(), faces, lead)
    if match.robot_to_move:
        caption, request = Caption("Turn up the robot's tile"), Sentence("Please turn up the top tile for the robot.")
    else:
        caption, request = Caption("Turn up a tile, and tap it"), Sentence("Turn up the top tile.")
    question = Sentence("Show me the new tile.")
    if shown.offer.was_forgotten:
        request = Sentence("If that card has no tile yet, turn up the top tile.")
        question = Sentence("Show me the tile for that card.")
    if view.card_input is CardInput.BUTTONS:
        return Prompt(view.mover, Caption("Which tile came up?"), FIND_THE_PICTURE, Hint(), faces, [*lead, request])
    by_button = Sentence("Or find its picture with the arrows, then press the green tick.")
    brief = [*lead, request] if match.robot_to_move or is_snack else []  # the tune asks for the tile
    if shown.offer.was_forgotten:
        brief = [question]
    if TILES.keys() & view.memory.stickers.values():
        return Prompt(view.mover, caption, question, Hint(by_button), faces, [*lead, request], brief=brief)
    return Prompt(view.mover, caption, question, Hint(), faces, [*lead, request], [by_button], brief=brief)


def _joker(view: View) -> Prompt:
    mover, match = view.mover, view.running_match
    first_joker = _is_first(match, lambda move: card_of(move) is Card.JOKER)
    lead = [Sentence("A joker can be any card you like.")] if first_joker else []
    uses = choices(view, _journey_joker_choice if match.journey else _joker_choice)
    brief = [Sentence("Your joker, {player}!", player=mover), uses[str(view.selected)].sentence]
    question = Sentence("What will your joker do?")
    return Prompt(mover, Caption("Joker"), question, PICK, uses, lead, _arrows(view), brief=brief)


def _joker_choice(option: str) -> Choice:
    match JokerUse(option):
        case JokerUse.LOAD:
            return Choice("load", Caption("Joker: load a fruit"), Sentence("Your own fruit."))
        case JokerUse.BRIDGE:
            return Choice("bridge", Caption("Joker: build the bridge"), Sentence("A bridge card."))
        case JokerUse.MINUS:
            return Choice("minus", Caption("Joker: -1"), Sentence("A minus card."))


def _journey_joker_choice(option: str) -> Choice:
    match JokerUse(option):
        case JokerUse.LOAD:
            return Choice("load", Caption("Joker: load a fruit"), Sentence("The fruit that we need most."))
        case JokerUse.BRIDGE:
            return _joker_choice(option)
        case JokerUse.MINUS:
            return Choice("shoo", Caption("Joker: shoo the crow"), Sentence("Shoo the crow away."))


def _swap(view: View, shown: AskSwap) -> Prompt:
    mover, match, card = view.mover, view.running_match, shown.offer.card
    swaps = choices(view, lambda option: SWAP if option == "swap" else SWAP_HAND)
    hint = Hint(
        Sentence("You may play another card instead."), SWAP_THEM_ALL, Sentence("You find that with the arrows.")
    )
    if open_hand(view) and not can_play(view):
        hint = swap_all_hint("swap-hand")
    if not card.fruit:
        why, question, _ = nothing_to_take(view)
        way_out = Sentence("If none of your cards can be played, press the yellow right arrow.")
        how = [way_out] if view.selected == "cancel" else []
        return Prompt(mover, Caption("No fruit to take"), question, hint, swaps, [why], how)
    how = [Sentence("You can swap it for a new card, but that takes your turn.")]
    if not _is_first(match, lambda move: isinstance(move, Swap)):
        how = []
    how.append(Sentence("To swap it, press the green tick.") if view.selected == "swap" else ARROWS)
    if shown.suspects_forgotten_tap:
        question = Sentence("{player}, did you forget to show me your card?", player=mover)
        how = [Sentence("Then show it to me now."), Sentence("Or is this card yours?"), *how]
        brief = [Sentence("Forgot a card, {player}?", player=mover)]
        swaps["swap"] = replace(SWAP, obvious=True)
        return Prompt(mover, Caption("Forgot to tap a card?"), question, hint, swaps, how=how, brief=brief)
    brief = [Sentence("Swap it, {player}?", player=mover)]
    if card.fruit in match.game.players and card.fruit != mover:
        question = Sentence("That is not your fruit, {player}.", player=mover)
        return Prompt(mover, Caption("Another player's fruit"), question, hint, swaps, how=how, brief=brief)
    why = Sentence("Your tray is empty.") if card.fruit == mover else Sentence("Nobody plays that fruit.")
    return Prompt(mover, Caption("Keep the card"), why, hint, swaps, how=how, brief=brief)


def _whose(view: View) -> Prompt:
    game, question = view.running_match.game, Sentence("Whose card is that?")
    nobody = Choice("question", Caption("Whose card is that?"), question, obvious=True, unsaid=True)
    owners = choices(view, lambda option: nobody if option == WHO else _owner(Fruit(option)))
    how = [
        Sentence("{player}, if it is yours, press the blue left arrow and then the green tick.", player=game.turn),
        Sentence(
            "{player}, if it is yours, press the yellow right arrow and then the green tick.", player=game.next_player
        ),
    ]
    if view.selected != WHO:
        how = [owners[str(view.selected)].sentence]
    return Prompt("question", nobody.caption, question, LEAVE, owners, how=how)


def _owner(child: Fruit) -> Choice:
    return replace(
        player(child), sentence=Sentence("{player}, if it is yours, press the green tick.", player=child), unsaid=True
    )


def _swap_hand(view: View, shown: AskSwapHand) -> Prompt:
    caption, only_if = (
        Caption("Only if no card is playable"),
        Sentence("If none of your cards can be played, press the yellow right arrow."),
    )
    yes = Sentence("To swap all your cards, press the green tick.")
    asked = ask_to_confirm(view, view.mover, (caption, only_if), (Caption("Swap the whole hand"), yes))
    if shown.playable or can_play(view):
        question = Sentence("You have a card that can be played.")
        answers = {**asked.choices, "confirm": replace(asked.choices["confirm"], sentence=question)}
        how = [Sentence("Press the red back button.")]
        return replace(asked, question=question, how=how, choices=answers, hint=Hint(option="cancel"))
    check = Hint(Sentence("Show me a card, and I will tell you if it can be played."))
    brief = [Sentence("Can you not play any card?")] if view.selected == "cancel" else None
    return replace(asked, hint=swap_all_hint("confirm") if open_hand(view) else check, brief=brief)
