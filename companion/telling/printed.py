"""How the printed game is told: what a move asks of the pieces, a word from the donkey, an antic, and the end."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.dialogue.beats import Act, Beat, Moment, Priority
from companion.dialogue.instructions import FOR_CARDS, FOR_FRUIT, Action, Instruction, before_the_first_move
from companion.dialogue.view import View
from companion.game import Bridge, Flipped, Fruit, Game, Laid, Load, Loaded, Minus, Phase, Tile
from companion.play.character import brings_an_antic, pick
from companion.play.match import CARDS_BEFORE_A_SHUFFLE
from companion.story.antics import ANTICS
from companion.story.tunes import TUNES, Sound
from companion.words.messages import Sentence

from .feelings import joke, kind_words
from .finale import finale
from .instructions import is_surprise, remarks, say, show

BROKEN = (
    Sentence("Oh no, the tile is broken, and I am stuck!"),
    Sentence("Crash! I am stuck on a broken tile!"),
    Sentence("This tile is broken, so I will not move!"),
)
SAID_IN_LITTLE = (Action.UNLOAD, Action.FLIP, Action.TO_MARKET, Action.FILL_TRAYS, Action.DEAL, Action.HEAD_START)
MOVES_WITH_DRAWING_SAID = 2  # of each player, in a game that is not guided
PLOP = Sound(TUNES["plop"], "plop", 0.9)  # it begins with a silence, so that the last instruction can sink in


class Teller:
    """Tells the printed game. Another game is told by a subclass."""

    cards_to_play = Sentence("Play your own fruit, a bridge card or a joker.")

    def __init__(self, view: View) -> None:
        self.view, self.match, self.game = view, view.running_match, view.running_match.game
        self.is_brief = view.talks_little

    def move(self) -> Iterator[Beat]:
        """Yield the beats of the last move, up to the call for the next player or the ending."""
        yield from self.instruct(each for each in self.view.instructions if each.action not in FOR_CARDS)
        if self.game.arrived:
            return
        yield from self.asides(self.game)
        if isinstance(self.game.last_move, Bridge) and self.game.bridge_is_whole:
            yield Beat(Sentence("One more bridge card takes me to the market!"), is_aside=True)
        yield from remarks(*kind_words(self.view))
        cards = list(self.cards())
        yield from cards
        if self.match.guided or not any(beat.instruction for beat in cards):  # else it would take too long
            yield from remarks(*joke(self.view))
        yield from self._antic()

    def ending(self) -> Iterator[Beat]:
        """Yield the beats that follow the move once no more cards are played."""
        yield from finale(self.view)
        # Only a tie needs the last new card, so it would give the tie away if it came sooner.
        yield from self.instruct(each for each in self.view.instructions if each.action in FOR_CARDS)

    def table(self) -> list[Instruction]:
        """Return how the whole table should be."""
        if not self.match.moves:  # the reminder may have been cut off
            return [*before_the_first_move(self.match)]
        return [Instruction(Action.CHECK_BRIDGE), *(each for fruit in self.game.fruits for each in self.check(fruit))]

    def check(self, fruit: Fruit) -> list[Instruction]:
        """Return how one fruit should lie on the table."""
        return [Instruction(Action.CHECK_BASKET, fruit, self.game.basket[fruit])]

    def instruct(self, instructions: Iterable[Instruction], priority: Priority = Priority.MOVE) -> Iterator[Beat]:
        """Yield the beats that say or show these instructions. One for fruit is followed by the new count."""
        for each in instructions:
            is_said = self._is_said(each)
            yield from say(self.view, each, priority) if is_said else show(self.view, each)
            if count := self.count_after(each):
                yield Beat(count, priority, each if is_said else None, instruction=each)

    def cards(self) -> Iterator[Beat]:
        """Yield the beats for the mover's hand. Once in a game, they first say what to do with an empty draw pile."""
        is_due = self.match.before_last_move().cards_spent < CARDS_BEFORE_A_SHUFFLE <= self.match.cards_spent
        if is_due and not (self.view.fittings.moves_pieces or self.is_brief):
            yield Beat(
                Sentence("When the draw pile is empty, shuffle the discard pile to make a new one."), Priority.MOVE
            )
        yield from self.instruct(each for each in self.view.instructions if each.action in FOR_CARDS)

    def asides(self, game: Game) -> Iterator[Beat]:
        """Yield what the children must know about the move that led to this position, in order to play on."""
        sentences = [pick(self.match, "broken", BROKEN)] if Laid(Tile.BROKEN) in game.effects else []
        if new := self.explanations(game):
            known = {sentence for earlier in game.history[:-1] for sentence in self.explanations(earlier)}
            sentences += [sentence for sentence in new if sentence not in known]
        return (Beat(sentence, is_aside=True) for sentence in sentences)

    def count_after(self, instruction: Instruction) -> Sentence | None:
        """Return the sentence with a fruit's new count. At the market it is said only in place of the instruction."""
        fruit = instruction.fruit
        if not fruit or instruction.action not in FOR_FRUIT or is_surprise(self.view):
            return None
        if self.game.arrived and not self.is_brief:
            return None
        count = self.game.basket[fruit]
        if instruction.action is Action.UNLOAD:
            return Sentence("That leaves {amount}.", amount=(fruit, count))
        if isinstance(self.game.last_move, Load):  # everybody has just seen which fruit it is
            return Sentence("That makes {count}!", count=count) if count > 1 else Sentence("That makes one!")
        return Sentence("That makes {amount}!", amount=(fruit, count))

    def is_said_when_brief(self, instruction: Instruction) -> bool:
        """Return whether children who know the game still need to hear this instruction."""
        if instruction.action is Action.LOAD:  # a robot cannot do it, and without a count nothing else would tell of it
            return instruction.fruit in self.match.robots or not self.count_after(instruction)
        return instruction.action in SAID_IN_LITTLE

    def _is_said(self, instruction: Instruction) -> bool:
        if self.view.correction:
            return instruction.action is not Action.CHECK_HAND or not self.is_brief
        if instruction.action is Action.DRAW and self.game.phase is Phase.TIEBREAK:  # the new card counts there
            return True
        if instruction.action in FOR_CARDS and instruction.count > 1:  # swapping the hand is too rare to be known
            return True
        if self.is_brief:
            return self.is_said_when_brief(instruction)
        is_swap = all(each.action in FOR_CARDS for each in self.view.instructions)
        if instruction.action not in FOR_CARDS or self.match.guided or is_swap:
            return True
        moves = sum(entry.move.player == instruction.fruit for entry in self.match.moves)
        return instruction.action is Action.DRAW and moves <= MOVES_WITH_DRAWING_SAID

    def _antic(self) -> Iterator[Beat]:
        if self.match.guided or not self.view.settings.antics or not brings_an_antic(self.match):
            return
        antic = ANTICS[self.view.memory.progress.printed_games % len(ANTICS)]
        name = f"antic-{antic.name}"
        asking = Beat(antic.request, picture=Moment(Act.ANTIC, name))
        yield replace(asking, sentence=antic.trouble, sound=PLOP)
        yield asking
        yield replace(asking, sentence=None, sound=Sound(antic.tune, name, antic.joining_in_s))
        calls_the_mover = Sound(f"{TUNES['ta-da']} -:36 {TUNES[self.view.mover]}")
        yield Beat(antic.thanks, picture=Moment(Act.ANTIC, f"{name}-thanks"), sound=calls_the_mover)

    def explanations(self, game: Game) -> list[Sentence]:
        """Return what a guided game explains about the move that led to this position, when it first meets that."""
        if not self.match.guided:
            return []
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
