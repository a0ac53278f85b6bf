"""Every text of the kit. Their translations are in the catalogues, under the context "printed"."""

from companion.game import Fruit
from companion.words.messages import Printed

# On every sheet
RULER = Printed("This line is 10 cm long. If it is not, print again at 100%.")
CUT = Printed("Cut")
GLUE = Printed("Glue")
FOLD_BACK = Printed("Fold, print outside")
FOLD_UP = Printed("Fold, print inside")
FINISHED = Printed("When it is finished")

# The game
GAME = Printed("The Stubborn Donkey")
A_GAME_TO_MAKE = Printed("A game to cut, fold and glue")
PLAYERS = Printed("For 2 to 4 players, from age five")
YOU_NEED = Printed(
    "You need stiff paper (160 g), scissors and a glue stick, and for the device {stickers} NFC stickers of 25 mm. "
    "Print on one side only. Draw a blunt knife along each fold first, so that it comes out straight."
)
ASSUMED = Printed("The mix of cards and tiles is assumed: the printed rules of the original game do not give it.")
OWN_ART = Printed(
    "The art is this project's own, for use at home. The project is not connected with the game's publisher. "
    "The small pieces are not for children under three."
)
CARDS = Printed("The cards")
CARD_STEPS = Printed(
    "Cut out each strip of three and fold it lengthwise. Hold it against a window, and stick a sticker inside each "
    "card, behind the dotted ring. Glue the strip shut, let it dry under a book, and cut the cards apart. "
    "Blank cards are spares: draw a lost card on one."
)
TILES = Printed("The bridge tiles")
TILE_STEPS = Printed(
    "Fold, stick and glue them like the cards. Every back shows a repaired tile, so that nobody can tell the broken "
    "one in the stack. The blank tile is a spare."
)
BRIDGE = Printed("The bridge and the market")
BRIDGE_STEPS = Printed(
    "Cut out the three parts. Glue each onto the grey strip of the one before, so that the picture runs on. "
    "The first and the last tile lie on the ground, one at each end of the bridge."
)
TRAYS = Printed("The trays")
TRAY_STEPS = Printed("Fold the walls up, and glue each tab to the outside of the next wall.")
FRUIT = Printed("The fruit")
FRUIT_STEPS = Printed(
    "Cut out each strip, fold it lengthwise and glue it shut. A strip of cereal box inside makes the pieces easier "
    "to pick up. When it is dry, cut the pieces apart."
)
DONKEY = Printed("The donkey and its basket")
DONKEY_STEPS = Printed(
    "Fold the donkey at the nose and glue its sides together, but not the four flaps. Fold the flaps out flat, and "
    "glue the lower two onto the grey stand. Fold the basket with its tabs inside, and glue it onto the upper two."
)
OWN_CARDS = Printed("A card of your own")
OWN_CARD_STEPS = Printed(
    "Draw yourself, and write your name on the line. Then fold, stick and glue them like the other cards. "
    "A grown-up tells the donkey your name: in the menu, under Names and own cards."
)

# The device's box
BOX = Printed("The box for the device")
LID = Printed("The lid")
LID_STEPS = Printed(
    "Glue the panel onto the lid of a shoebox, at the front left. Cut the holes that fit your display and your "
    "buttons through paper and lid, and prick the dots. Tape the display, the speaker and the buzzer behind their "
    "holes. Cut a hole in the box for the power cable, and a few for air."
)
DISPLAY_SIZES = Printed('Display: 0.96", 1.3" or 2.42"')
BUTTON_SIZES = Printed("Buttons: 12, 16, 24 or 30 mm")
SPEAKER = Printed("Speaker")
BUZZER = Printed("Buzzer")
WHOLE_BOX = Printed(
    "The lid needs 28 by 15 cm. The reader's stand goes to the right of the panel, with its face right at the front "
    "edge, so that no card can rest there. Keep the Pi and all metal 5 cm from the reader."
)
STAND = Printed("The stand for the reader")
STAND_STEPS = Printed(
    "Tape the reader flat to the unprinted side, with its aerial behind the circle and its pins pointing down. Fold "
    "the sides and the three feet away from you, and glue the feet onto the lid. Lead the wires through a hole in the "
    "lid. Fold the back down, and glue its two tabs inside the sides."
)
DISCARDS = Printed("The tray for the discard pile")
LABELS = Printed("The labels")
LABEL_STEPS = Printed(
    "For the trays of a bought game, and for a box of your own design. The small picture is the fruit as the display "
    "draws it. The donkey names each button by its colour. If your box is already built, glue the small round labels "
    "over its old signs. The buttons can stay where they are."
)
FRUIT_NAMES = {
    Fruit.APPLE: Printed("Apple"),
    Fruit.PEAR: Printed("Pear"),
    Fruit.ORANGE: Printed("Orange"),
    Fruit.PLUM: Printed("Plum"),
}
BUTTON_NAMES = {
    "back": Printed("the red back button"),
    "left": Printed("the blue left arrow"),
    "right": Printed("the yellow right arrow"),
    "ok": Printed("the green tick"),
}

# The first page for the table
HOW_TO_PLAY = Printed("How to play with the donkey")
BEGIN = Printed("Begin")
SEATS = Printed(
    "Pick a fruit each, the youngest first. The yellow right arrow moves the frame, and the green tick chooses."
)
GUIDE = Printed(
    'Pick "Show us how to play", and the donkey guides you. Two players get 6 cards each, three get 5, four get 4.'
)
GOAL = Printed("The most fruit in the basket at the market wins. In a tie, add the cards of your fruit in your hand.")
YOUR_TURN = Printed("Your turn")
TAP = Printed("Show one card to the reader, and keep hold of it.")
MOVE = Printed("Look and listen. Move the pieces as the donkey tells you.")
DRAW = Printed("Put the played card on the discard pile, and draw a new one.")
THE_CARDS = Printed("Cards")
LOAD = Printed("Your fruit: put one from your tray into the basket.")
MINUS = Printed("Minus one: somebody else's fruit goes from the basket back to their tray.")
JOKER = Printed("Joker: choose whether it is your fruit, a bridge card or minus one.")
THE_BRIDGE = Printed("The bridge")
TURN_UP = Printed("Bridge card: turn up the top tile, and show it to the reader.")
LAY = Printed(
    "Lay the tile in front of the donkey, and move the donkey onto it. Whoever has that fruit puts one into the basket."
)
BROKEN = Printed("Broken! Who plays the next bridge card flips the tile, lays a new one, and loads one of their fruit.")
GOOD_TO_KNOW = Printed("Good to know")
SWAP = Printed("Not your fruit? Show the card and choose to swap it. If no card can be played, you may swap them all.")
AGAIN = Printed("To play again, press the green tick, and then the green tick once more.")
LOCK = Printed(
    "Adults: with the lock on, only cards make moves. For the menu, hold the blue left arrow and the yellow right "
    "arrow for 3 seconds."
)

# The second page for the table
MISTAKES = Printed("When something goes wrong")
WRONG_CARD = Printed("The wrong card?")
UNDO = Printed("Press the red back button, the yellow right arrow and the green tick. Then do as the donkey says.")
WRONG_CARD_LOCKED = Printed("The wrong card, with the lock on?")
UNDO_LOCKED = Printed("Press the red back button, and show the card that was played. Then do as the donkey says.")
WRONG_CHILD = Printed("The donkey names the wrong child?")
MISSED = Printed(
    "Press the red back button, the blue left arrow and the green tick. "
    "The donkey then asks a child for a card. With the lock on, it first wants the last card again."
)
SAYS_A_COUNT = Printed("The donkey says how many?")
COUNT = Printed("Count that fruit in the basket. Put in or take out until there are just as many.")
SAYS_NO = Printed("The donkey says no?")
REFUSED = Printed("Keep the card in your hand. It does not go on the discard pile.")

# The journey's sheet
JOURNEY = Printed("The journey")
OUR_OWN_GAME = Printed(
    "The journey is our own game for the same cards, tiles and fruit. It is no part of the printed rules. "
    "One to four children play together, with open hands, and win or lose together."
)
WISH = Printed("Pick a fruit each, and then the journey. Put what the customer wishes for on the trays.")
TOGETHER = Printed("You all win when the trays are empty and the bridge is whole: nine tiles, the last not broken.")
DAYLIGHT = Printed(
    "With each card the sun sinks a little. When it has set, the donkey sleeps and tries again tomorrow."
)
ANY_FRUIT = Printed("Any fruit card puts that fruit from its tray into the basket, whoever plays it.")
BRIDGE_OR_JOKER = Printed(
    "A bridge card lays a tile, and its fruit goes into the basket. A joker is any card that helps."
)
SNACK = Printed("A card that does not help is a snack for the donkey. After two snacks, the donkey helps you.")
CROW = Printed("Shoo the crow away with a minus card! If it stays, it pecks two fruits back onto the trays.")
HAPPENINGS = Printed("A sneeze, a late order, a friend on the road: look and listen, and do as the donkey says.")
TEN_MARKETS = Printed("Each win leads to the next market. At the tenth there is a party!")
COLOUR_IN = Printed("Colour in each market that you have reached.")
