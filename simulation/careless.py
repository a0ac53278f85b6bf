"""Children who forget taps and ticks, press twice and hurry. They put things right only as they are told."""

import re
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from companion.dialogue.cues import Event
from companion.dialogue.flows.turns import ConfirmCount
from companion.dialogue.settings import Settings
from companion.game import Bridge, Card, Fruit, Game, Holds, Load, Minus, Move, Swap, Tile
from companion.play.dealer import BOX

from .listener import Listener
from .pieces import COUNT, FRUIT, Pieces

FORGET_A_TAP = 1 / 20
FORGET_A_TICK = 1 / 5
PRESS_TWICE = 1 / 10
HURRY = 1 / 3
PATIENCE = 4  # after so many objections in a row, they give up and play on as the donkey says
MOST_ACTS = 500

CALLED = re.compile(f"^your turn, {FRUIT}")
NAMED = re.compile(f"^{FRUIT} (plays a joker|plays a minus card|repairs the bridge)")
CARDS_NAMED = {"plays a joker": {"joker"}, "plays a minus card": {"minus"}, "repairs the bridge": {"bridge", "joker"}}
ASKED_ABOUT_A_CARD = re.compile(f"^(?:that is not your fruit|swap it|your joker), {FRUIT}")
ASKED_FOR_A_CARD = re.compile(f"^{FRUIT}, (?:did you forget to show me|show me the card that you forgot)")
COUNTED = re.compile(f"^(?:that makes|that leaves|i have) (no|{COUNT[1:-1]})(?:!| {FRUIT})")
TAKE_BACK = re.compile(f"^{FRUIT}, the cards? that you played belongs? in your hand")
DONE_UNASKED = re.compile("discard pile|^draw |new ones back|turn up the top tile|tile stays on top")


@dataclass(eq=False)
class Play:
    """One card as the children play it, whatever the device makes of it."""

    child: Fruit
    card: str  # each card and each tile is the UID of its sticker
    move: Move  # a bridge move gets its tile when it is made
    tile: str | None = None
    is_counted: bool = False  # the donkey has answered it with the tune of a move


class CarelessChildren(Listener):
    """Children with real cards and pieces, who understand English.

    `truth` is the game that their cards have made. They discard and draw unasked, and they see which question the
    display shows. Other pieces move only on an instruction that was heard to its end, or when a child forgets the
    donkey. When it talks little, they also lay tiles and load fruit unasked.
    """

    def __init__(self, players: int, seed: int, **settings: Any) -> None:
        self.random = Random(seed)
        children = self.random.sample(list(Fruit), players)
        self.truth = Game.start(children)
        self.pieces = Pieces(children, children, self.random)
        self.pieces.set_up(self.truth.hand_size)
        self.plays_made: list[Play] = []
        self.has_given_up = False
        self.presses_made = 0
        self.story: list[str] = []
        self._held: Play | None = None  # chosen, and still in the hand
        self._shown: Play | None = None  # the last one that the donkey was shown, or answered about
        self._asked: Play | None = None  # the one that the open question is about
        self._refused: set[str] = set()
        self._heard: list[str] = []  # since the last cue
        self._objects = self._thinks_it_is_answered = self._had_its_tile = False
        self._objections = 0
        super().__init__(seed=seed, stickers=BOX, settings=Settings(**settings))
        self.starts(*children).listens()
        self.listens_for(self.seconds_left)

    def play_to_the_end(self) -> bool:
        """Play until the donkey has named a winner. Return False if the game gets stuck."""
        for _ in range(MOST_ACTS):
            if self.sees("winner"):
                self._listen(self.seconds_left, stops_to_object=True)
                if not self._objects:
                    return True
            hurries = self.random.random() < HURRY
            self._listen(self.seconds_left * (self.random.random() if hurries else 1), stops_to_object=True)
            self._listen(self.random.uniform(0.5, 1.5))
            self._act()
        return False

    @property
    def true_winners(self) -> tuple[Fruit, ...]:
        """The winners that the cards have made, or none if they have not brought the donkey to the market."""
        game = self.truth
        while game.arrived and game.turn:
            game = game.play(Holds(game.turn, len(self._own_fruit_cards(game.turn))))
        return game.winners

    @property
    def ends_well(self) -> bool:
        """Whether the device and the table are alike, with the winners that the cards have made."""
        game, pieces = self.game, self.pieces
        same_basket = all(pieces.basket[player] == count for player, count in game.basket.items())
        same_bridge = pieces.faces == list(game.tiles) and pieces.donkey == "market"
        return same_basket and same_bridge and game.winners == self.true_winners and not self.has_given_up

    # Hearing

    def _listen(self, seconds: float, stops_to_object: bool = False) -> None:
        until = self.now + seconds + 0.001
        while self.now < until and not (stops_to_object and self._objects):
            self.hears_a_sentence(until)

    def _hear(self) -> None:
        """Follow the tune of a cue, which tells a move from a question before any word is said."""
        super()._hear()
        event, play = self.state.cue.event, self._shown
        if event is Event.CURSOR:
            return
        self._heard, self._thinks_it_is_answered = [], False
        if event is Event.MOVED and play:
            play.is_counted = True
            self._make(play, moves_pieces=False)
            self._asked = self.plays_made[-1] if self.plays_made else None
        if event is Event.QUESTION and play:
            self._asked, self._had_its_tile = play, play in self.plays_made

    def understands(self, sentence: str) -> None:
        self.story.append(f"    {sentence}")
        sentence = re.sub(f"^minus from {FRUIT}", r"\1 plays a minus card", sentence)
        sentence = re.sub(f"^forgot a card, {FRUIT}", r"\1, did you forget to show me your card", sentence)
        self._heard.append(sentence)
        if found := CALLED.search(sentence):
            self._objects |= found[1] != self.truth.turn or self.truth.arrived
            if not self._objects:
                self._objections = 0
        elif (found := NAMED.search(sentence)) and self.plays_made:
            last = self.plays_made[-1]
            self._objects |= found[1] != last.child and BOX[last.card] in CARDS_NAMED[found[2]] and last.is_counted
        elif (found := ASKED_ABOUT_A_CARD.search(sentence)) and self._asked:
            self._objects |= found[1] != self._asked.child
        elif found := COUNTED.search(sentence):
            if fruit := found[2] or self.pieces.last_loaded:
                self.pieces.count_out(found[1], fruit)
        elif found := TAKE_BACK.search(sentence):
            self._take_back(found[1])
        elif "try another" in sentence:
            self._try_another_card()
        elif not DONE_UNASKED.search(sentence):
            self._move_pieces(sentence)

    def _move_pieces(self, *sentences: str) -> None:
        for sentence in sentences:
            with suppress(AssertionError):  # an instruction that cannot be carried out
                self.pieces.obey(sentence)

    def _heard_name(self, pattern: re.Pattern[str]) -> str | None:
        return next((found[1] for sentence in self._heard if (found := pattern.search(sentence))), None)

    # At the table

    def _choose_a_card(self) -> Play:
        """Choose a card that the rules allow, and most often one that is not just swapped."""
        child = self.truth.turn
        assert child
        plays = [Play(child, uid, move) for uid in self.pieces.hands[child] for move in self._moves_with(child, uid)]
        plays = [play for play in plays if play.card not in self._refused] or plays
        useful = [play for play in plays if not isinstance(play.move, Swap)]
        return self.random.choice(useful if useful and self.random.random() < 0.85 else plays)

    def _try_another_card(self) -> None:
        if self._held:
            self._refused.add(self._held.card)
        self._held = None

    def _moves_with(self, child: Fruit, uid: str) -> list[Move]:
        card = Card(BOX[uid])
        joker = card is Card.JOKER
        moves: list[Move] = []
        if card in (Card(child), Card.JOKER) and self.truth.trays[child]:
            moves.append(Load(child, child, joker))
        if card in (Card.BRIDGE, Card.JOKER):
            moves.append(Bridge(child, None, joker))
        if card in (Card.MINUS, Card.JOKER) and self.truth.victims:
            moves.append(Minus(child, self.random.choice(self.truth.victims), joker))
        if card.fruit and not moves:
            moves.append(Swap(child, card))
        return [self.random.choice(moves)] if moves else []

    def _make(self, play: Play, moves_pieces: bool) -> None:
        """Make the move, if its card is still in the hand."""
        if play is not self._held:
            return
        if isinstance(play.move, Bridge) and self.truth.lays_tile():
            play.tile = play.tile or self._turn_up()
            play.move = Bridge(play.child, Tile(BOX[play.tile].removeprefix("tile-")), play.move.joker)
        self.truth = self.truth.play(play.move)
        self.story.append(f"At the table: {play.move}")
        self.plays_made.append(play)
        self._held, self._refused = None, set()
        self.pieces.trade(play.child, play.card)
        if moves_pieces or self.view.talks_little:
            self.pieces.follow_the_rules(self.truth.effects, only_the_usual=not moves_pieces)

    def _turn_up(self) -> str:
        """Turn up the top tile. If the stack has run out by mistake, take the last tile of the bridge."""
        self._move_pieces("turn up the top tile")
        return (self.pieces.turned_up or self.pieces.laid)[-1]

    def _go_on_without_the_donkey(self, play: Play | None) -> None:
        if play:
            self._make(play, moves_pieces=True)
        self._thinks_it_is_answered = True
        self._listen(self.random.uniform(2, 6), stops_to_object=True)

    def _take_back(self, child: str) -> None:
        """Take back this child's last card, and with it any that was played after it."""
        while any(play.child == child for play in self.plays_made):
            play = self.plays_made.pop()
            self.truth, self._held = self.truth.undo(), None
            self.pieces.take_back(play.child, play.card)
            if play.child == child:
                return

    def _own_fruit_cards(self, child: str) -> list[str]:
        return [uid for uid in self.pieces.hands[child] if BOX[uid] == child]

    def _forgotten(self, child: str) -> Play | None:
        """Return the last card of this child that was played and not counted."""
        return next((play for play in reversed(self.plays_made) if play.child == child and not play.is_counted), None)

    # At the device

    def _act(self) -> None:
        view = self.view
        if self._objects:
            self._speak_up()
        elif view.screen == "tiebreak":
            self._count_cards(view.mover)
        elif view.screen == "holds":
            self._check_the_count(view.mover)
        elif view.screen == "turn" or self._thinks_it_is_answered:
            self._play_a_card()
        elif view.selected == "missed":
            self._listen(self.seconds_left)
            self._presses_the_tick()
        elif view.screen == "missed":
            self._show_the_forgotten_card()
        elif view.screen in ("tile", "joker", "victim", "swap", "whose") and self._asked:
            self._answer(view.screen, self._asked)
        elif view.screen != "winner":
            self._press("back")

    def _play_a_card(self) -> None:
        if self.truth.arrived:
            self._listen(5)
            return
        is_new = not self._held
        self._held = self._held or self._choose_a_card()
        if is_new and self.random.random() < FORGET_A_TAP:
            self.story.append(f"{self._held.child} forgets to tap")
            self._go_on_without_the_donkey(self._held)
            return
        play = self._held
        self._show(play)
        if isinstance(play.move, Swap) and is_new:  # the card and the tick are one gesture, whatever the donkey asks
            self._listen(0.5)
            if not self._presses_the_tick():
                self._go_on_without_the_donkey(play)

    def _answer(self, screen: str, play: Play) -> None:
        self._shown, move = play, play.move
        named = self._heard_name(ASKED_FOR_A_CARD)
        if screen == "tile" and isinstance(move, Bridge):
            self._show_the_tile(play)
        elif screen == "joker" and isinstance(move, Load | Bridge | Minus):
            self._choose(type(move).__name__.lower(), play)
        elif screen == "victim" and isinstance(move, Minus):
            self._choose(move.victim, play)
        elif screen == "whose":
            self._say_whose(play)
        elif named and (forgotten := self._forgotten(named)) and forgotten is not play:
            self._show(forgotten)
        elif screen == "swap" and isinstance(move, Swap) and named in (None, play.child):
            self._choose("swap", play)
        elif self.seconds_left:  # they did not expect this question
            self._listen(self.seconds_left, stops_to_object=True)
        else:
            self._press("back")

    def _show_the_tile(self, play: Play) -> None:
        is_told_again = self._had_its_tile and "turn up the top tile." in self._heard
        tile = self._turn_up() if is_told_again or not play.tile else play.tile
        play.tile = play.tile or tile
        if play is self._held and self.random.random() < FORGET_A_TAP:
            self.story.append(f"{play.child} forgets to tap the tile")
            self._go_on_without_the_donkey(play)
            return
        self._tap(tile)
        if self.sees("tile") and self.notice:  # refused, so they find its picture, or make do with another
            face = BOX[tile].removeprefix("tile-")
            self._choose(face if face in self.view.options else self.view.options[-1], play)

    def _say_whose(self, play: Play) -> None:
        swap = self._forgotten(self.view.mover)
        if swap and isinstance(swap.move, Swap) and play.child != swap.child:
            swap.is_counted = True
        self._choose(play.child, play)

    def _choose(self, option: str, play: Play) -> None:
        if option not in self.view.options:
            self._try_another_card()
            self._press("back")
            return
        self._point_at(option)
        if self._presses_the_tick():
            return
        if isinstance(play.move, Bridge) and play is self._held and self.truth.lays_tile():
            self._show_the_tile(play)
        else:
            self._go_on_without_the_donkey(play)

    def _point_at(self, option: str) -> None:
        options = self.view.options
        steps = options.index(option) - options.index(str(self.view.selected))
        self._press(*["right" if steps > 0 else "left"] * abs(steps))

    def _check_the_count(self, child: Fruit) -> None:
        """Hear the question out. Then confirm a count that is right, and show the cards again if it is not."""
        self._listen(self.seconds_left)
        shown = self.view.shown
        if isinstance(shown, ConfirmCount) and shown.count == len(self._own_fruit_cards(child)):
            self._point_at("confirm")
            self._presses_the_tick()
        else:
            self._count_cards(child)

    def _count_cards(self, child: Fruit) -> None:
        cards = self._own_fruit_cards(child)
        for uid in cards or (self.pieces.hands[child][:1] if self.view.locked else []):
            if self.random.random() >= FORGET_A_TAP:
                self._tap(uid)
                self._listen(1)
        self._shown = None
        if not self._presses_the_tick():
            self._listen(self.seconds_left + 21)

    def _speak_up(self) -> None:
        """Leave a question that is put to the wrong child, or else follow the sheet's step for the wrong child."""
        self._objects = False
        self._objections += 1
        if self._objections > PATIENCE:
            self.story.append("They give up")
            self.has_given_up, self.truth, self.plays_made, self._held = True, self.game, [], None
            self._objections = 0
        elif self.view.screen in ("turn", "tiebreak", "winner"):
            self._put_right()
        else:
            self._press("back")

    def _put_right(self) -> None:
        self._press("back", "left")
        self._presses_the_tick()

    def _show_the_forgotten_card(self) -> None:
        """Show the card that the donkey asks for, once they have heard enough to know which it is."""
        if "first show me the card that i saw last." in self._heard:
            self._tap(str(self.state.match.last_entry.sticker))
            return
        named = self._heard_name(ASKED_FOR_A_CARD)
        play = self._forgotten(named) if named else None
        if any("the last card that you played" in sentence for sentence in self._heard):
            play = play or next((each for each in reversed(self.plays_made) if each.child == named), None)
        if play:
            self._show(play)
        elif not self.seconds_left:
            self._press("back")

    def _show(self, play: Play) -> None:
        self._shown = play
        self._tap(play.card, play.child)

    def _tap(self, uid: str, who: str = "somebody") -> None:
        self.story.append(f"{who} taps {BOX[uid]}")
        self.taps(uid)

    def _presses_the_tick(self) -> bool:
        if self.random.random() < FORGET_A_TICK:
            self.story.append("They forget the tick")
            return False
        self._press(*["ok"] * (2 if self.random.random() < PRESS_TWICE else 1))
        return True

    def _press(self, *buttons: str) -> None:
        self.story.append(f"They press {', '.join(buttons)}")
        self.presses_made += len(buttons)
        self.presses(*buttons)
