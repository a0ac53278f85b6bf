"""The words that fill a sentence's placeholders. A fruit or card is always the object, so German needs one case."""

from companion.game import Card, Fruit

from .messages import Word

PLAYERS = {Fruit.APPLE: Word("Apple"), Fruit.PEAR: Word("Pear"), Fruit.ORANGE: Word("Orange"), Fruit.PLUM: Word("Plum")}
ONE_FRUIT = {
    Fruit.APPLE: Word("an apple"),
    Fruit.PEAR: Word("a pear"),
    Fruit.ORANGE: Word("an orange"),
    Fruit.PLUM: Word("a plum"),
}
AMOUNTS = {  # of none, of one and of several
    Fruit.APPLE: (Word("no apples"), Word("one apple"), Word("{count} apples")),
    Fruit.PEAR: (Word("no pears"), Word("one pear"), Word("{count} pears")),
    Fruit.ORANGE: (Word("no oranges"), Word("one orange"), Word("{count} oranges")),
    Fruit.PLUM: (Word("no plums"), Word("one plum"), Word("{count} plums")),
}
ONE_CARD = {
    Card.APPLE: Word("an apple card"),
    Card.PEAR: Word("a pear card"),
    Card.ORANGE: Word("an orange card"),
    Card.PLUM: Word("a plum card"),
    Card.BRIDGE: Word("a bridge card"),
    Card.MINUS: Word("a minus card"),
    Card.JOKER: Word("a joker"),
}
# In words, because a Danish or German voice reads "3." as "the third".
COUNTS = (
    *(Word("zero"), Word("one"), Word("two"), Word("three"), Word("four")),
    *(Word("five"), Word("six"), Word("seven"), Word("eight"), Word("nine")),
)
AND = Word("and")
NO_NAME = Word("my friend")  # in place of `{name}`, for a voice that must not be told it
A_LETTER = Word("a letter")  # the same for `{letter}`
