"""The story of each market: who the customer is, why they wish for the fruit, and how they say thank you."""

from typing import NamedTuple

from companion.play.markets import Customer
from companion.words.messages import Caption, Sentence


class Story(NamedTuple):
    """What the donkey tells about one customer."""

    caption: Caption
    introduction: Sentence
    reason: Sentence
    thanks: Sentence


STORIES = {
    Customer.PICNIC: Story(
        Caption("Teddy's picnic"),
        Sentence("Today we are going to Teddy's picnic!"),
        Sentence("Teddy has a blanket and a rumbling tummy, but he forgot the food."),
        Sentence("Teddy says: Thank you! I was just about to eat the blanket."),
    ),
    Customer.PEPPER: Story(
        Caption("The pepper seller"),
        Sentence("Today we are going to the pepper seller!"),
        Sentence("She has eaten pepper all week, and wants something sweet. But pepper tickles my nose."),
        Sentence("The pepper seller says: Thank you! And bless you, donkey."),
    ),
    Customer.SCARECROW: Story(
        Caption("The scarecrow"),
        Sentence("Today we are going to the scarecrow!"),
        Sentence("He cannot go shopping, because he is scared of crows."),
        Sentence("The scarecrow says: Thank you! Help, a crow! Oh, it is only your ear."),
    ),
    Customer.OWL: Story(
        Caption("The owl"),
        Sentence("Today we are going to the owl!"),
        Sentence("Thinking makes her hungry. She will think of more on the way, and she asks in riddles."),
        Sentence("The owl says: What is grey and very kind? A donkey with fruit!"),
    ),
    Customer.JAM: Story(
        Caption("Granny Mouse's plum jam"),
        Sentence("Today we are going to Granny Mouse!"),
        Sentence("She is cooking plum jam, but she has tasted it so often that the pot is empty."),
        Sentence("Granny Mouse says: Thank you! I will just have one little taste. Oops."),
    ),
    Customer.GIANT: Story(
        Caption("The giant"),
        Sentence("Today we are going to the giant!"),
        Sentence("He only wants a teeny, tiny bite to eat. Oh, my poor back."),
        Sentence("The giant says: Gulp! Thank you for the lovely crumbs."),
    ),
    Customer.PIG: Story(
        Caption("The fussy pig"),
        Sentence("Today we are going to the fussy pig!"),
        Sentence("He eats only apples and pears. Oranges are too orange, and plums are too plummy."),
        Sentence("The pig says: Thank you! But why are there not more plums?"),
    ),
    Customer.CROWS: Story(
        Caption("The crow family"),
        Sentence("Today we are going to the crow family!"),
        Sentence("Mummy Crow needs fruit for dinner, but her three children cannot wait."),
        Sentence("Mummy Crow says: Thank you! Children, why are your beaks so sticky?"),
    ),
    Customer.STAIRS: Story(
        Caption("The snail on the stairs"),
        Sentence("Today we are going to the snail at the top of the stairs!"),
        Sentence("It takes her a week to come down, so we bring a little more for each step."),
        Sentence("The snail says: Thank. You. Very. Much. That was fast, for her."),
    ),
    Customer.PARTY: Story(
        Caption("The big party"),
        Sentence("Today we are going to the big party!"),
        Sentence("All our friends are coming, and everybody thought that somebody else would bring the fruit."),
        Sentence("Everybody shouts: Hooray for the donkey, and hooray for you!"),
    ),
}
