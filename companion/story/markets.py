"""The ten markets of the journey, and what happens on the way to each."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from companion.game import Crow, Fruit, FruitFromAFriend, Journey, LateOrder, Sneeze
from companion.game.journey import DAYLIGHT
from companion.game.moves import Happening
from companion.words.messages import Caption, Sentence

DUE_AT_TILES = {1: (2,), 2: (3, 7), 3: (2, 5, 7), 4: (2, 4, 6, 8)}  # by the number of happenings
QUIET_DAYLIGHT = 4  # with this much or less left, nothing happens
MORE_DAYLIGHT_ALONE = 1
LESS_DAYLIGHT_AFTER_THE_PARTY = 3


class Market(NamedTuple):
    """A customer's wish, the daylight for it, the kinds of happening on the way in their order, and the story."""

    name: str
    wish: tuple[int, int, int, int]  # apples, pears, oranges and plums
    daylight: int
    happenings: tuple[type[Happening], ...]
    caption: Caption
    introduction: Sentence
    reason: Sentence
    thanks: Sentence
    greeting_again: Sentence  # in place of the reason, in the later rounds
    memory: Sentence  # for a child who has helped this customer
    tune: str
    riddles: tuple[Sentence, ...] = ()  # in which a late order asks for each fruit

    @property
    def icon(self) -> str:
        """The name of the customer's picture and of their sound effect."""
        return f"customer-{self.name}"

    @property
    def number(self) -> int:
        """The market's place on the map, from 1 to 10."""
        return MARKETS.index(self) + 1

    def set_out(self, players: list[Fruit], extra_daylight: int, round: int = 1) -> Journey:
        """Return a new journey to this market. The rounds count from 1, and each ends with the party."""
        daylight = self.daylight + extra_daylight + (MORE_DAYLIGHT_ALONE if len(players) == 1 else 0)
        daylight -= LESS_DAYLIGHT_AFTER_THE_PARTY if round > 1 else 0
        return Journey.set_out(players, dict(zip(Fruit, self.wish, strict=True)), min(daylight, DAYLIGHT[-1]))

    def happening_after_move(self, journey: Journey, seed: int) -> Happening | None:
        """Return what happens after the move that a player has just made, if anything is due and can happen."""
        so_far = sum(isinstance(game.last_move, Happening) for game in journey.history)
        if so_far == len(self.happenings) or journey.daylight <= QUIET_DAYLIGHT:
            return None
        if len(journey.tiles) < DUE_AT_TILES[len(self.happenings)][so_far]:
            return None
        every: list[Happening] = [Crow(), *map(Sneeze, Fruit), *map(LateOrder, Fruit), *map(FruitFromAFriend, Fruit)]
        legal = [each for each in every if isinstance(each, self.happenings[so_far]) and not journey.refusal(each)]
        return legal[int(Random(f"{seed} happening {so_far}").random() * len(legal))] if legal else None


MARKETS = (
    Market(
        "picnic",
        (3, 3, 3, 3),
        25,
        (FruitFromAFriend,),
        Caption("Teddy's picnic"),
        Sentence("Today we are going to Teddy's picnic!"),
        Sentence("Teddy has a blanket and a rumbling tummy, but he forgot the food."),
        Sentence("Teddy says: Thank you! I was just about to eat the blanket."),
        Sentence("Teddy remembers you! He has brought the plates this time, but still no food."),
        Sentence("{player}, you saved Teddy's picnic!"),
        "C6:3 E6:1 G6:3 E6:1 C6:4",
    ),
    Market(
        "pepper",
        (4, 3, 3, 2),
        23,
        (Sneeze, Sneeze, Sneeze),
        Caption("The pepper seller"),
        Sentence("Today we are going to the pepper seller!"),
        Sentence("She has eaten pepper all week, and wants something sweet. But pepper tickles my nose."),
        Sentence("The pepper seller says: Thank you! And bless you, donkey."),
        Sentence("She remembers you, and she has put a lid on the pepper. It has holes in it."),
        Sentence("{player}, you brought the pepper seller something sweet!"),
        "A6:0.5 -:1 A6:0.5 -:1 A6:0.5 -:1 A#6:2 A6:2 F6:3",
    ),
    Market(
        "scarecrow",
        (3, 3, 3, 3),
        23,
        (Crow, Crow),
        Caption("The scarecrow"),
        Sentence("Today we are going to the scarecrow!"),
        Sentence("He cannot go shopping, because he is scared of crows."),
        Sentence("The scarecrow says: Thank you! Help, a crow! Oh, it is only your ear."),
        Sentence("He remembers you! He is braver now, and only screams at the big crows."),
        Sentence("{player}, you did the shopping for the scarecrow!"),
        "E6:1 F6:1 E6:1 F6:1 E6:1 F6:1 E6:1 B5:4",
    ),
    Market(
        "owl",
        (3, 2, 3, 2),
        22,
        (LateOrder, LateOrder, LateOrder, LateOrder),
        Caption("The owl"),
        Sentence("Today we are going to the owl!"),
        Sentence("Thinking makes her hungry. She will think of more on the way, and she asks in riddles."),
        Sentence("The owl says: What is grey and very kind? A donkey with fruit!"),
        Sentence("An owl never forgets her friends. She has forgotten her own riddles, though."),
        Sentence("{player}, you helped the wise owl!"),
        "A5:4 -:2 F5:2 -:1 F5:6",
        riddles=(
            Sentence("The owl asks: What is red and says crunch? An apple!"),
            Sentence("The owl asks: What is green and has a big bottom? A pear!"),
            Sentence("The owl asks: What takes its coat off before you eat it? An orange!"),
            Sentence("The owl asks: What is purple and has a stone in its tummy? A plum!"),
        ),
    ),
    Market(
        "jam",
        (2, 2, 2, 7),
        21,
        (FruitFromAFriend, Sneeze),
        Caption("Granny Mouse's plum jam"),
        Sentence("Today we are going to Granny Mouse!"),
        Sentence("She is cooking plum jam, but she has tasted it so often that the pot is empty."),
        Sentence("Granny Mouse says: Thank you! I will just have one little taste. Oops."),
        Sentence("She saved a jar for you. Then she tasted it, just to be sure."),
        Sentence("{player}, Granny Mouse made jam from your plums!"),
        "E7:1 G7:1 -:1 E7:1 G7:1 -:1 C7:3",
    ),
    Market(
        "giant",
        (5, 5, 5, 4),
        23,
        (FruitFromAFriend, FruitFromAFriend, FruitFromAFriend),
        Caption("The giant"),
        Sentence("Today we are going to the giant!"),
        Sentence("He only wants a teeny, tiny bite to eat. Oh, my poor back."),
        Sentence("The giant says: Gulp! Thank you for the lovely crumbs."),
        Sentence("He remembers you, and he is waving. That is why it is so windy."),
        Sentence("{player}, you have fed a real giant!"),
        "C5:4 -:2 G4:4 -:2 C5:3 G4:5",
    ),
    Market(
        "pig",
        (6, 6, 0, 0),
        20,
        (FruitFromAFriend, LateOrder),
        Caption("The fussy pig"),
        Sentence("Today we are going to the fussy pig!"),
        Sentence("He eats only apples and pears. Oranges are too orange, and plums are too plummy."),
        Sentence("The pig says: Thank you! But why are there not more plums?"),
        Sentence("He says that you are the only ones who ever got it right. Nearly right."),
        Sentence("{player}, you even made the fussy pig happy!"),
        "F5:1 A#5:2 -:2 F5:1 A#5:2 -:1 F6:2",
    ),
    Market(
        "crows",
        (3, 3, 3, 3),
        23,
        (Crow, Crow, Crow),
        Caption("The crow family"),
        Sentence("Today we are going to the crow family!"),
        Sentence("Mummy Crow needs fruit for dinner, but her three children cannot wait."),
        Sentence("Mummy Crow says: Thank you! Children, why are your beaks so sticky?"),
        Sentence("The three children remember you. They have grown, and so have their tummies."),
        Sentence("{player}, you brought the crow family their dinner!"),
        "A5:1 F5:3 -:1 E6:1 C6:2 -:1 A6:1 F6:1",
    ),
    Market(
        "stairs",
        (2, 3, 4, 5),
        23,
        (LateOrder, Crow, Sneeze),
        Caption("The snail on the stairs"),
        Sentence("Today we are going to the snail at the top of the stairs!"),
        Sentence("It takes her a week to come down, so we bring a little more for each step."),
        Sentence("The snail says: Thank. You. Very. Much. That was fast, for her."),
        Sentence("She set out to meet you as soon as you left. She has come down one step."),
        Sentence("{player}, you climbed all the stairs to the snail!"),
        "C6:3 D6:3 E6:3 F6:3 G6:5",
    ),
    Market(
        "party",
        (4, 4, 4, 4),
        24,
        (Crow, FruitFromAFriend, Crow, LateOrder),
        Caption("The big party"),
        Sentence("Today we are going to the big party!"),
        Sentence("All our friends are coming, and everybody thought that somebody else would bring the fruit."),
        Sentence("Everybody shouts: Hooray for the donkey, and hooray for you!"),
        Sentence("Everybody remembers who saved the last party. So nobody has brought any fruit."),
        Sentence("{player}, you brought the fruit for the big party!"),
        "G6:1 -:1 G6:1 C7:3 G6:1 C7:1 E7:5",
    ),
)
PARTY = MARKETS[-1]
