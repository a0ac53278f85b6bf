"""What a guided game explains when it first happens."""

from companion.dialogue.view import View
from companion.game import Flipped, Game, Laid, Load, Loaded, Minus, Tile
from companion.words.messages import Sentence


def explanations(view: View) -> list[Sentence]:
    """Return the explanation of what the last move did, if a guided game has not met it before."""
    if not view.running_match.guided:
        return []
    *earlier, last = view.running_match.game.history
    known = {sentence for game in earlier for sentence in _explained(game)}
    return [sentence for sentence in _explained(last) if sentence not in known]


def _explained(game: Game) -> list[Sentence]:
    move, effects = game.last_move, game.effects
    loads = any(isinstance(effect, Loaded) for effect in effects)
    fruit_tile = any(isinstance(effect, Laid) and effect.tile.fruit for effect in effects)
    if isinstance(move, Load):
        return [Sentence("That is what a card with your own fruit does.")]
    if isinstance(move, Minus):
        return [
            Sentence("That is what a minus card does."),
            Sentence("If I name the wrong child, press the red back button."),
        ]
    if Flipped() in effects:
        return [Sentence("Whoever repairs the bridge gets a fruit as a thank you.")] if loads else []
    if Laid(Tile.BROKEN) in effects:
        return [Sentence("The next bridge card will repair it.")]
    if fruit_tile and loads:
        return [Sentence("A tile gives its fruit, no matter whose fruit it is.")]
    if fruit_tile and game.tiles[-1].fruit not in game.players:
        return [Sentence("Nobody plays that fruit, so nothing goes in the basket.")]
    return []
