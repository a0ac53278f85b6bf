"""What is said at the market."""

from companion.dialogue.flows.head_start import due_a_head_start
from companion.dialogue.view import View
from companion.game import Fruit
from companion.play.character import Ending, ending
from companion.play.praise import Praise, praise
from companion.prompts.turns import what_next
from companion.words.messages import Sentence


def counts(view: View) -> list[Sentence]:
    """Return the sentences that say each player's count."""
    basket = view.running_match.game.basket
    each = [Sentence("I have {amount}.", amount=(player, count)) for player, count in basket.items()]
    return [Sentence("Let us look in the basket."), *each]


def after_the_verdict(view: View) -> list[Sentence]:
    """Return what is said once the winner is named: praise, the donkey's farewell, and how to go on."""
    match = view.running_match
    praises = [praised(player, kind) for player, kind in praise(match).items()]
    return [*praises, farewell(ending(match)), *suggestion(view), what_next(view)]


def suggestion(view: View) -> list[Sentence]:
    """Return the advice to give a head start to those who keep losing."""
    said = [
        Sentence("{player} could start with one more fruit in the basket next time.", player=player)
        for player in due_a_head_start(view.memory)
    ]
    return [*said, Sentence("A grown-up can find the head start in the menu.")] if said else []


def praised(player: Fruit, kind: Praise) -> Sentence:
    """Return the sentence that praises a player for this."""
    match kind:
        case Praise.REPAIRED:
            return Sentence("{player} repaired the bridge for me!", player=player)
        case Praise.CAME_BACK:
            return Sentence("{player} came back from far behind!", player=player)
        case Praise.MOST_TILES:
            return Sentence("{player} laid the most tiles!", player=player)
        case Praise.LAST_STEP:
            return Sentence("{player} got me to the market!", player=player)
        case Praise.LED:
            return Sentence("{player} was in the lead for a while!", player=player)
        case Praise.BUILT:
            return Sentence("{player} helped to build the bridge!", player=player)
        case Praise.BROUGHT_FRUIT:
            return Sentence("{player} brought fruit to the market!", player=player)
        case Praise.CAME_ALONG:
            return Sentence("{player} kept me company all the way!", player=player)


def farewell(kind: Ending) -> Sentence:
    """Return what the donkey says about this ending."""
    match kind:
        case Ending.DANCE:
            return Sentence("I am so happy that I have to dance!")
        case Ending.CARROT:
            return Sentence("And now I get a big, crunchy carrot!")
        case Ending.NAP:
            return Sentence("What a long walk, now I need to sleep!")
