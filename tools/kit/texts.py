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
    "Cut out the three parts. Glue each onto the grey strip of the one before, so that the picture runs on."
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
FROM_ABOVE = Printed(
    "The lid needs 28 by 15 cm. The slope stands to the right of the panel, with its low end at the front edge. "
    "The tray for the discard pile stands on the table below it. Keep the Pi and all metal 5 cm from the reader."
)
SLOPE = Printed("The slope for the reader")
SLOPE_STEPS = Printed(
    "Tape the reader flat to the unprinted side, with its aerial behind the circle and its pins toward the top. Fold "
    "the walls down and glue the two tabs of the back wall inside them. Lead the wires through a hole in the lid, "
    "fold the three feet inward, and glue them onto the lid."
)
DISCARDS = Printed("The tray for the discard pile")
LABELS = Printed("The labels")
LABEL_STEPS = Printed(
    "For the trays of a bought game, and for a box of your own design. The small picture is the fruit as the display "
    "draws it."
)
FRUIT_NAMES = {
    Fruit.APPLE: Printed("Apple"),
    Fruit.PEAR: Printed("Pear"),
    Fruit.ORANGE: Printed("Orange"),
    Fruit.PLUM: Printed("Plum"),
}
BUTTON_NAMES = {"left": Printed("LEFT"), "right": Printed("RIGHT"), "ok": Printed("OK"), "back": Printed("BACK")}

# The sheet for the table
HOW_TO_PLAY = Printed("How to play with the donkey")
BEGIN = Printed("Begin")
SEATS = Printed("Each of you picks a fruit, the youngest first. The arrows move the frame, and the tick chooses.")
GUIDE = Printed(
    'Pick "Show us how to play", and the donkey guides you. Two players get 6 cards each, three get 5, four get 4.'
)
GOAL = Printed("The most fruit in the basket at the market wins. In a tie, add the cards of your fruit in your hand.")
YOUR_TURN = Printed("Your turn")
TAP = Printed("Hold one card on the reader. Then let it slide onto the discard pile.")
MOVE = Printed("Look and listen. Move the pieces as the donkey tells you.")
DRAW = Printed("Draw a new card. The donkey says who is next.")
THE_CARDS = Printed("Cards")
LOAD = Printed("Your fruit: put one from your tray into the basket.")
MINUS = Printed("Minus one: somebody else's fruit goes from the basket back to their tray.")
JOKER = Printed("Joker: choose whether it is your fruit, a bridge card or minus one.")
THE_BRIDGE = Printed("The bridge")
TURN_UP = Printed("Bridge card: turn up the top tile, and hold it on the reader.")
LAY = Printed("Lay the tile and move the donkey onto it. Whoever has that fruit puts one into the basket.")
BROKEN = Printed("Broken! Who plays the next bridge card flips the tile, lays a new one, and loads one of their fruit.")
GOOD_TO_KNOW = Printed("Good to know")
SWAP = Printed("Not your fruit? Use your turn to swap the card. If no card can be played, you may swap them all.")
UNDO = Printed(
    "A mistake? Press BACK, put back what you see, and pick the tick. With the lock on, tap the played card."
)
LOCK = Printed(
    "Adults: with the lock in the settings on, only cards make moves. Hold both arrows 3 seconds for the menu."
)
