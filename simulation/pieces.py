"""The real pieces on a real table. They move only when a sentence says so, and know nothing of the device."""

import re
from collections import Counter

from companion.play.dealer import DECK, STACK

FRUIT = "(apple|pear|orange|plum)"
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
COUNT = f"({'|'.join(NUMBERS)})"
ORDERS = []


def on_hearing(pattern):
    def register(action):
        ORDERS.append((re.compile(pattern), action))
        return action

    return register


class Pieces:
    """Everything begins in the box. An order that cannot be carried out fails an assertion."""

    def __init__(self, players, children, random):
        self.players, self.children, self.random = players, children, random
        self.bridge_is_built = self.may_reshuffle = False
        self.stack, self.laid, self.flipped, self.turned_up = [], [], set(), None
        self.donkey = None  # 0 in front of the bridge, then a tile's number, or "market"
        self.trays, self.basket = {}, Counter()
        self.draw_pile, self.discards, self.hands = [], [], {child: [] for child in children}
        self.mover = self.card = self.last_loaded = None

    @property
    def faces(self):
        return ["repaired" if uid in self.flipped else STACK[uid].removeprefix("tile-") for uid in self.laid]

    def obey(self, sentence):
        for pattern, action in ORDERS:
            if found := pattern.search(sentence.lower()):
                action(self, *found.groups())

    def hold_out(self, child, card):
        self.mover, self.card = child, card

    @on_hearing("^build the bridge")
    def build_the_bridge(self):
        self.bridge_is_built = True

    @on_hearing("^put them in one stack")
    def stack_the_tiles(self):
        self.stack = self.random.sample(list(STACK), len(STACK))

    @on_hearing("^put all your fruit on your tray")
    def fill_the_trays(self):
        self.trays |= dict.fromkeys(self.children, 9)

    @on_hearing("fill the robot's tray")
    def fill_the_robots_tray(self):
        self.trays |= {player: 9 for player in self.players if player not in self.children}

    @on_hearing(f"^make sure that {FRUIT} has {COUNT} in the basket")
    def give_a_head_start(self, fruit, count):
        while self.basket[fruit] < NUMBERS.index(count):
            self.load(fruit)

    @on_hearing("^put the donkey in front")
    def place_the_donkey(self):
        assert self.bridge_is_built
        self.donkey = 0

    @on_hearing("^shuffle the cards")
    def shuffle(self):
        self.draw_pile = self.random.sample(list(DECK), len(DECK))

    @on_hearing(f"^deal until everybody has {COUNT}")
    def deal(self, count):
        for hand in self.hands.values():
            hand += [self.draw_pile.pop() for _ in range(NUMBERS.index(count) - len(hand))]

    @on_hearing("turn up the top tile")
    def turn_up(self):
        assert not self.turned_up
        self.turned_up = self.stack.pop()

    @on_hearing("^the tile stays on top of the stack|belong in the stack")
    def leave_the_tile(self):
        if self.turned_up:
            self.stack.append(self.turned_up)
        self.turned_up = None

    @on_hearing("^(?:lay|add) th.* tile")
    def lay(self):
        assert self.turned_up
        self.laid.append(self.turned_up)
        self.turned_up = None

    @on_hearing("^put the last tile back on top")
    def lift(self):
        assert self.donkey < len(self.laid)
        self.stack.append(self.laid.pop())

    @on_hearing("^flip the broken tile")
    def repair(self):
        assert self.faces[-1] == "broken"
        self.flipped.add(self.laid[-1])

    @on_hearing("back to its broken side")
    def break_again(self):
        self.flipped.remove(self.laid[self.donkey - 1])

    @on_hearing("the donkey (?:step )?onto it")
    def step(self):
        self.donkey += 1
        assert self.donkey == len(self.laid)

    @on_hearing("^move the donkey one step back")
    def step_back(self):
        self.donkey -= 1

    @on_hearing("^walk the donkey to the market")
    def arrive(self):
        self.donkey = "market"

    @on_hearing("^move the donkey back onto the last tile")
    def leave_the_market(self):
        self.donkey = len(self.laid)

    @on_hearing(f"(?:put|drop) an? {FRUIT} in(?:to)? (?:the|my) basket")
    def load(self, fruit):
        assert self.trays[fruit]
        self.trays[fruit] -= 1
        self.basket[fruit] += 1
        self.last_loaded = fruit

    @on_hearing("^put one more in the basket")
    def load_one_more(self):
        self.load(self.last_loaded)

    @on_hearing(f"^(?:put|move|send) an? {FRUIT} .* its tray")
    def unload(self, fruit):
        assert self.basket[fruit]
        self.trays[fruit] += 1
        self.basket[fruit] -= 1

    @on_hearing("put your card on the discard pile")
    def discard(self):
        self.hands[self.mover].remove(self.card)
        self.discards.append(self.card)

    @on_hearing("^put all your cards on the discard pile")
    def discard_the_hand(self):
        self.discards += self.hands[self.mover]
        self.hands[self.mover].clear()

    @on_hearing("^(?:draw|take) a (?:new )?card")
    def draw(self):
        if not self.draw_pile:
            assert self.may_reshuffle, "nobody has said what to do with an empty pile"
            self.draw_pile, self.discards = self.random.sample(self.discards, len(self.discards)), []
        self.hands[self.mover].append(self.draw_pile.pop())

    @on_hearing(f"^draw {COUNT} new cards")
    def draw_a_hand(self, count):
        for _ in range(NUMBERS.index(count)):
            self.draw()

    @on_hearing("^when the draw pile is empty, shuffle")
    def learn_to_reshuffle(self):
        self.may_reshuffle = True

    @on_hearing(f"^{FRUIT}, put your new card back")
    def put_the_new_card_back(self, child):
        self.mover = child
        self.draw_pile.append(self.hands[child].pop())

    @on_hearing("^take back the card that you played")
    def take_the_card_back(self):
        self.hands[self.mover].append(self.discards.pop())
