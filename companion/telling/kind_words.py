"""The kind words for those who did not win. Each kind of praise has three, so that ten games do not sound alike."""

from dataclasses import replace

from companion.game import Fruit
from companion.play.character import pick
from companion.play.match import Match
from companion.play.praise import Praise
from companion.words.messages import Sentence

KIND_WORDS = {
    Praise.REPAIRED: (
        Sentence("{player} mended the bridge for me!"),
        Sentence("I was stuck, and you helped me, {player}!"),
        Sentence("You are good with a hammer, {player}!"),
    ),
    Praise.CAME_BACK: (
        Sentence("{player} caught up like a rocket!"),
        Sentence("You never gave up, {player}!"),
        Sentence("You kept going, as stubborn as me, {player}!"),
    ),
    Praise.MOST_TILES: (
        Sentence("{player} laid the most tiles!"),
        Sentence("Nobody built as much as you, {player}!"),
        Sentence("You are my master builder, {player}!"),
    ),
    Praise.LAST_STEP: (
        Sentence("{player} got me to the market!"),
        Sentence("You finished the bridge, {player}!"),
        Sentence("You helped me with my last step, {player}!"),
    ),
    Praise.SHARED: (
        Sentence("{player} found fruit for a friend!"),
        Sentence("You found fruit for somebody else, {player}!"),
        Sentence("You are good to play with, {player}!"),
    ),
    Praise.BUILT: (
        Sentence("{player} helped to build the bridge!"),
        Sentence("Thanks to you, my feet are dry, {player}!"),
        Sentence("You build a lovely bridge, {player}!"),
    ),
    Praise.BROUGHT_FRUIT: (
        Sentence("{player} brought fruit to the market!"),
        Sentence("Your fruit smells so good, {player}!"),
        Sentence("I nearly nibbled your fruit, {player}!"),
    ),
    Praise.CAME_ALONG: (
        Sentence("Thank you for walking with me, {player}!"),
        Sentence("I am glad that you played, {player}!"),
        Sentence("Here is a donkey hug for you, {player}!"),
    ),
}


def kind_word(match: Match, player: Fruit, kind: Praise) -> Sentence:
    """Return the sentence that praises a player of this match."""
    if player in match.robots:
        return Sentence("Well played, robot {player}!", player=player)
    return replace(pick(match, f"kind word for {player}", KIND_WORDS[kind]), player=player)
