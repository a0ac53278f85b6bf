"""The tellings of a snack, the crow and the other things that happen on the way. Each has at least three."""

from companion.game import Crow, Fruit, FruitFromAFriend, Journey, LateOrder, Shoo, Snack, Sneeze
from companion.game.moves import Happening
from companion.play.markets import Customer
from companion.play.match import Match
from companion.words.messages import Sentence

FIRST_SNACK = (
    Sentence("Yum. One more!"),
    Sentence("Crunch, crunch. One more!"),
    Sentence("Mmm, cardboard! One more!"),
    Sentence("That tickles my tummy. One more!"),
)
SECOND_SNACK = (
    Sentence("Two snacks! Now I will help."),
    Sentence("Yum, my tummy is full! Let me do this one."),
    Sentence("Burp! Pardon me. Now I am strong."),
)
CROW_LANDS = (
    Sentence("Caw, caw! A crow has landed on my basket!"),
    Sentence("Who is sitting on my basket? Oh no, a crow!"),
    Sentence("That is not my hat, that is a hungry crow!"),
)
CROW_IS_SHOOED = (
    Sentence("Shoo, crow! Off it flies."),
    Sentence("Boo! The crow got such a fright."),
    Sentence("Bye bye, crow! Buy your own fruit."),
)
CROW_PECKS = (
    Sentence("Peck, peck! The crow throws fruit out, and flies off."),
    Sentence("Hey, that is not yours, crow! Too late, off it flies."),
    Sentence("Peck, peck, and goodbye! What a rude crow."),
)
SNEEZES = (
    Sentence("Ah, ah, atishoo! Something flew out of my basket."),
    Sentence("My nose tickles. Atishoo! Oh dear, flying fruit."),
    Sentence("I will not sneeze. I will not sneeze. Atishoo!"),
)
LATE_ORDERS = (
    Sentence("Ring, ring! Our customer wants one more."),
    Sentence("Here comes a letter. It says: One more, please!"),
    Sentence("What is that? Somebody is even hungrier than before!"),
)
RIDDLES = {
    Fruit.APPLE: Sentence("The owl asks: What is red and says crunch? An apple!"),
    Fruit.PEAR: Sentence("The owl asks: What is green and has a big bottom? A pear!"),
    Fruit.ORANGE: Sentence("The owl asks: What takes its coat off before you eat it? An orange!"),
    Fruit.PLUM: Sentence("The owl asks: What is purple and has a stone in its tummy? A plum!"),
}
FRIEND_HELPS = (
    Sentence("Hello, Hedgehog! Look what is stuck on your prickles."),
    Sentence("Here comes Hedgehog, rolling along with something for us!"),
    Sentence("Ouch, I sat on Hedgehog! And he still wants to help."),
)


def telling(match: Match, game: Journey, move: Snack | Shoo | Happening) -> Sentence:
    """Return how the donkey tells of the move that led to this position."""
    match move:
        case Snack():
            tellings: tuple[Sentence, ...] = FIRST_SNACK if game.snacks else SECOND_SNACK
        case Shoo():
            tellings = CROW_IS_SHOOED
        case Crow():
            tellings = CROW_LANDS
        case Sneeze():
            tellings = SNEEZES
        case LateOrder(fruit) if match.market and match.market.customer is Customer.OWL:
            return RIDDLES[fruit]
        case LateOrder():
            tellings = LATE_ORDERS
        case FruitFromAFriend():
            tellings = FRIEND_HELPS
    earlier = [each for each in game.history if type(each.last_move) is type(move)]
    if isinstance(move, Snack):
        earlier = [each for each in earlier if each.snacks == game.snacks]
    return _in_turn(match, tellings, len(earlier))


def pecking(match: Match, game: Journey) -> Sentence:
    """Return how the donkey tells that the crow has pecked."""
    return _in_turn(match, CROW_PECKS, sum(isinstance(each.last_move, Crow) for each in game.history))


def _in_turn(match: Match, tellings: tuple[Sentence, ...], times: int) -> Sentence:
    """Return the next of these tellings, so that a journey hears each before it hears one again."""
    return tellings[(match.seed + times) % len(tellings)]
