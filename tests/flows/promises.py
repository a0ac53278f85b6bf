"""What each sentence that names a button promises. test_promises.py presses the buttons that the words name.

A new sentence takes one line: its text, then a way to hear it, then what must hold once it has been followed.
A way is a family, or words for `Family.does` from `setup` on. See `STEPS` in test_promises.py for words with "@".
"""

from companion.dialogue.cues import Event
from companion.dialogue.lock import Permission
from companion.dialogue.settings import FirstStartStep
from companion.game import FixArrive, Holds, Swap
from simulation.standalone import FIRST_START, Parent

GAME = "apple pear start"
GUIDED = "apple pear guide" + " !ok" * 6
WON = GAME + " +bridge apple" * 9
WHOSE = f"{GAME} +orange +bridge"
TIE = GAME + " +bridge plum" * 9
FORGETTING = "menu children add A done !back !right !ok remove"
FRAME, WEAK = FIRST_START["check-frame"], FIRST_START["check-sticker-weak"]


def opens(screen, selected=None):
    return lambda before, after: after.screen == screen and selected in (None, after.selected)


def points_at(option):
    return lambda before, after: (after.screen, after.selected) == (before.screen, option)


def offers(option):
    return lambda before, after: option in after.options


def makes(kind):
    return lambda before, after: any(
        isinstance(each.move, kind) for each in after.match.entries[len(before.match.entries) :]
    )


def goes_on(before, after):
    return after.shown != before.shown or after.match != before.match or after.seats != before.seats or answers(after)


def stays_the_movers(before, after):
    made = after.match.entries[len(before.match.entries) :]
    return goes_on(before, after) and all(entry.sticker != before.shown.offer.sticker for entry in made)


def leads_back(before, after):
    """Under the lock, only an adult takes bedtime back."""
    is_asked = after.screen == "undo" or (after.screen == "menu" and "undo" in after.options)
    return is_asked or brings_back(before, after) or (before.locked and after.notice.reason == "ask-an-adult")


def answers(view):
    return view.cue.event in (Event.NOTICE, Event.ACCEPTED)


def moves_the_cursor(before, after):
    return after.shown.name == before.shown.name and after.selected != before.selected


def changes_nothing(before, after):
    has_moved = after.cue.event in (Event.MOVED, Event.UNDONE, Event.STARTED)
    return after.shown != before.shown and not has_moved and after.memory.settings == before.memory.settings


def begins_a_game(before, after):
    return after.cue.event is Event.STARTED and after.game.players == tuple(before.seats)


def ends_the_game(before, after):
    return after.memory.previous is not None and not (after.match and after.match.moves)


def asks_or(holds):
    """An unfinished game is not left without a question, whose own sentences have their promises."""
    return lambda before, after: holds(before, after) if before.game.is_over else after.screen == "end-game"


def undoes(before, after):
    return after.match == before.match.undo()


def offers_to_swap_all(before, after):
    return after.selected in ("swap-hand", "confirm")


def opens_the_whole_menu(before, after):
    return after.screen == "menu" and after.allows(Permission.USE_WHOLE_MENU)


def brings_back(before, after):
    return after.match == before.memory.previous


def next_kind(before, after):
    return moves_the_cursor(before, after) or before.selected == before.options[-1]


def is_felt(before, after):
    return after.shown != before.shown and not getattr(after.shown, "instead", None)


def spells(more):
    return lambda before, after: len(getattr(after.shown, "spelled", "")) == max(len(before.shown.spelled) + more, 0)


def forgets_a_child(before, after):
    return len(after.memory.children.by_id) == len(before.memory.children.by_id) - 1


def checking_buttons(words):
    return Parent(FirstStartStep.BUTTONS).does(words)


PROMISES = {
    # Seating and the guide
    "Show me a card with your fruit, or choose it with the arrows and the green tick.": ("", goes_on),
    "One more can join with a fruit card, or with the arrows.": ("apple pear", moves_the_cursor),
    "To play together instead of against each other, find the journey with the arrows.": (
        "apple pear",
        offers("journey"),
    ),
    "If everybody is here, press the green tick.": ("apple pear", goes_on),
    "When you are done, press the green tick.": ("apple pear guide", goes_on),
    "To hear it again, press an arrow.": ("apple pear guide", lambda before, after: after.shown == before.shown),
    "When you are ready to play, press the green tick.": ("apple pear guide" + " !ok" * 5, begins_a_game),
    # Playing a card
    "Choose with the arrows, then press the green tick.": (f"{GUIDED} +joker", goes_on),
    "Find its picture with the arrows, then press the green tick.": (f"{GAME} !right", goes_on),
    "Or find its picture with the arrows, then press the green tick.": (f"{GAME} +bridge", goes_on),
    "Find your card with the arrows, then press the green tick.": (f"{GAME} @dead-reader", goes_on),
    "Set the number with the arrows, then press the green tick.": (f"{GAME} !ok fix pear", goes_on),
    "To swap it, press the green tick.": (f"{GAME} +plum", makes(Swap)),
    "To swap this card, press the green tick.": (f"{GAME} +pear !left !right", makes(Swap)),
    "If none of your cards can be played, press the yellow right arrow.": (f"{GAME} @lock +minus", offers_to_swap_all),
    "To swap all your cards, press the green tick.": (f"{GAME} !ok swap-hand !right", goes_on),
    "You find that with the arrows.": (f"{GAME} +plum", offers("swap-hand")),
    "You find that in the menu, behind the green tick.": (GAME, offers("swap-hand")),
    "To play it, press the red back button first.": (f"{GAME} !ok swap-hand +apple", opens("turn")),
    "{player}, if it is yours, press the green tick.": (f"{WHOSE} !left", goes_on),
    "{player}, if it is yours, press the blue left arrow and then the green tick.": (WHOSE, stays_the_movers),
    "If that is right, press the yellow right arrow.": (f"{TIE} !ok", points_at("confirm")),
    "If that is right, press the green tick.": (f"{TIE} !ok !right", makes(Holds)),
    "{player}, if it is yours, press the yellow right arrow and then the green tick.": (WHOSE, makes(Swap)),
    "To leave things as they are, press the red back button.": (f"{GAME} !ok fix", changes_nothing),
    # Putting things right
    "If I name the wrong child, press the red back button.": (f"{GUIDED} +apple +minus", opens("undo")),
    "{player}, to take back your move, press the yellow right arrow.": (f"{GAME} +apple !back", points_at("confirm")),
    "To take back the correction, press the yellow right arrow.": (
        f"{GAME} !ok fix pear 2 !back",
        points_at("confirm"),
    ),
    "To take the move back, press the green tick.": (f"{GAME} +apple !back !right", undoes),
    "If somebody forgot to show me a card, press the blue left arrow.": (f"{GAME} +apple !back", points_at("missed")),
    "To show me the forgotten card, press the green tick.": (f"{GAME} +apple !back !left", opens("missed")),
    "To bring back the last game, press the yellow right arrow.": (f"{WON} !ok again !back", points_at("confirm")),
    "To bring back the last game, press the green tick.": (f"{WON} !ok again !back !right", brings_back),
    # The menu
    "To go back, press the green tick.": (f"{GAME} !ok", changes_nothing),
    "To play again, press the green tick twice.": (WON, begins_a_game),
    "To play again, press the green tick.": (f"{WON} !ok", asks_or(begins_a_game)),
    "For a new game instead, press the green tick, and do as I say.": (
        f"{GAME} +apple @restart",
        opens("menu", "new-game"),
    ),
    "To bring the game back, press the red back button.": (f"{GAME} +apple !ok new-game confirm", leads_back),
    "For a new game, press the green tick.": (f"{GAME} +apple @restart !ok", asks_or(opens("setup"))),
    "To end this game, press the yellow right arrow.": (f"{GAME} +apple !ok new-game", points_at("confirm")),
    "To end it, press the green tick.": (f"{GAME} +apple !ok new-game !right", ends_the_game),
    "To stop for today, press the yellow right arrow.": (f"{GAME} !ok bedtime", points_at("confirm")),
    "To stop for today, press the green tick.": (f"{GAME} !ok bedtime !right", makes(FixArrive)),
    "To switch me off, press the yellow right arrow.": ("menu power-off", points_at("confirm")),
    "To switch me off, press the green tick.": ("menu power-off !right", opens("goodbye")),
    "To open the whole menu, hold both arrows down for three seconds.": ("menu settings lock on", opens_the_whole_menu),
    "Press the green tick for the next kind.": ("menu cards", next_kind),
    "When you are done, press the red back button.": ("menu album", changes_nothing),
    "The red back button leaves.": ("menu cards", changes_nothing),
    # The children's names
    "Choose each letter with the arrows and the green tick.": ("menu children add", spells(more=1)),
    "The red back button rubs one out.": ("menu children add", spells(more=-1)),
    "To forget this child, press the yellow right arrow.": (FORGETTING, points_at("confirm")),
    "To forget this child for good, press the green tick.": (f"{FORGETTING} !right", forgets_a_child),
    # The first start
    "If I am upside down, press an arrow until I stand on my feet.": (FIRST_START["check-upright"], moves_the_cursor),
    "If the frame lacks a side or has stray dots, press an arrow until it is whole.": (FRAME, moves_the_cursor),
    "When it looks right, press the green tick.": (FRAME, goes_on),
    "Press the green tick to go on.": (FIRST_START["check-frame-fixed"], goes_on),
    "Press the blue left arrow.": (checking_buttons(""), is_felt),
    "Press the yellow right arrow.": (checking_buttons("!left"), is_felt),
    "Press the green tick.": (checking_buttons("!left !right"), is_felt),
    "Press the red back button.": (checking_buttons("!left !right !ok"), is_felt),
    "Keep the reader away from metal, and try another strength with the arrows.": (WEAK, moves_the_cursor),
    "Take the card off, and press the green tick.": (FIRST_START["check-sticker-good"], goes_on),
}

# These name a button without asking anybody to press it.
NO_PROMISE = (
    "That was the ",
    "To finish, choose the tick to the left of the first letter.",  # that tick is on the display
    "I did not feel the ",
    " seems pressed all the time.",
    "If the green tick does nothing, check its wire:",
    "I ask for one kind at a time, and the green tick goes on to the next.",  # it is about the next screen
)
