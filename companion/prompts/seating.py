"""Who plays."""

from companion.dialogue.seating import Robot, RobotFruit, Seating, Setup, SetupItem
from companion.dialogue.view import View
from companion.game import Fruit
from companion.play.match import Level
from companion.words.messages import Caption, Sentence

from .parts import Choice, Hint, Prompt, choices
from .pieces import player


def prompt(view: View, shown: Seating) -> Prompt:
    match shown:
        case Setup():
            caption = Caption("Who is next?") if view.seats else Caption("Who plays? Youngest first")
            return Prompt("face", caption, Sentence("Who is playing?"), _setup_hint(view), choices(view, _on_setup))
        case Robot():
            hint = Hint(Sentence("The gentle robot is easy to beat, and the clever one plays to win."))
            levels = choices(view, lambda option: level(Level(option)))
            return Prompt("robot", Caption("Play with a robot?"), Sentence("Which robot joins in?"), hint, levels)
        case RobotFruit():
            question = Sentence("Which fruit does the robot get?")
            hint = Hint(Sentence("Choose the fruit that the robot plays."))
            return Prompt(shown.level, Caption("The robot's fruit?"), question, hint, choices(view, player))


def level(level: Level) -> Choice:
    match level:
        case Level.GENTLE:
            return Choice("gentle", Caption("A gentle robot"), Sentence("A gentle robot."))
        case Level.CLEVER:
            return Choice("clever", Caption("A clever robot"), Sentence("A clever robot."))


def _on_setup(option: str) -> Choice:
    if option in tuple(Fruit):
        return player(option)
    match SetupItem(option):
        case SetupItem.START:
            return Choice("start", Caption("Start the game"), Sentence("Start the game."))
        case SetupItem.ROBOT:
            return Choice("robot", Caption("Add a robot"), Sentence("Play with a robot."))
        case SetupItem.MENU:
            return Choice("menu", Caption("Menu"), Sentence("The menu."))


def _setup_hint(view: View) -> Hint:
    if len(view.seats) == len(Fruit):
        return Hint(Sentence("Everybody is here, so start the game."), option=SetupItem.START)
    if SetupItem.START in view.options:
        return Hint(Sentence("Start the game, or choose a fruit for one more player."), option=SetupItem.START)
    if not view.seats:
        return Hint(Sentence("Choose a fruit for each player, the youngest first."))
    if None in view.seats.values():
        return Hint(Sentence("Choose a second fruit, or the robot if you play alone."))
    return Hint(Sentence("Choose a fruit for yourself."))
