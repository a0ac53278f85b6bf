"""The words of the web pages, other than those of a prompt."""

from companion.words.messages import Label

TEXT = {
    "title": Label("The Stubborn Donkey"),
    "offline": Label("The connection is lost. Trying again…"),
    "basket": Label("In the basket"),
    "tray": Label("On the tray"),
    "snacks": Label("Snacks in the donkey's tummy"),
    "daylight": Label("Cards until sunset"),
    "secret": Label("secret"),
    "held": Label("In the hand"),
    "away": Label("Takes a break"),
    "head-start": Label("Head start"),
    "options": Label("Choices"),
    "read-aloud": Label("Read aloud"),
    "no-voice": Label("No voice"),
    "install-a-voice": Label("This browser has no voice for this language. Install one in the system's settings."),
}
BIG_SCREEN_TEXT = {
    "touch-me": Label("Touch the screen, and I will talk."),
    "locked": Label("Locked"),
}
TABLE_TEXT = {
    "menu": Label("Menu"),
    "undo": Label("Undo"),
    "language": Label("Language"),
    "unlock": Label("Hold to unlock"),
    "rules": Label("Rules"),
    "close": Label("Close"),
    "device": Label("The referee"),
    "left": Label("Left"),
    "right": Label("Right"),
    "ok": Label("OK"),
    "back": Label("Back"),
    "reader": Label("Card reader"),
    "stack": Label("Tiles"),
    "draw-pile": Label("Draw pile"),
    "discards": Label("Discards"),
    "free": Label("Free seat"),
    "seated": Label("Ready to play"),
    "name": Label("Name"),
    "face-down": Label("Face-down card"),
    "assumed": Label("The mix of cards and tiles is assumed: the printed rules do not give it."),
    "keys": Label(
        "Keys: Enter clicks the golden ring, ↑ ↓ move it. ← → and Backspace are the referee's buttons. "
        "1 to 6 play a card, M is the menu."
    ),
}
CANNOT_RUN = Label("This browser cannot show the game. It needs JavaScript, and at least Chrome 69 or iOS 12.")
AT_THE_MARKET = Label("We are at the market!")
LAST_CARD = Label("That was the last card for today.")
TIE = Label("It is a tie. Whoever holds the most cards with their own fruit wins.")
BRIDGE = Label("The bridge has {laid} of {length} tiles.")
MAP = Label("The map: market {number} of {markets}.")
STUCK = Label("The donkey is stuck.")
MIX = Label(
    "This table has {fruit} cards of each fruit, {bridge} bridge cards, {minus} minus cards and {joker} jokers."
)

# The key is the picture that stands beside the rule.
RULES = {
    "basket": Label("Each player is a fruit. Whoever has the most in the basket when the donkey gets to market wins."),
    "card-back": Label("On your turn, play one card and draw a new one."),
    "card-apple": Label("A card with your own fruit puts one of yours into the basket."),
    "card-bridge": Label(
        "A bridge card turns up a tile, and the donkey steps onto it. The fruit on the tile goes into the basket, "
        "whoever owns it."
    ),
    "tile-broken": Label(
        "On a broken tile the donkey is stuck. The next bridge card repairs it, lays a new tile, and earns you one "
        "of your own fruit."
    ),
    "card-minus": Label("A minus card sends one of an opponent's fruit back to their tray."),
    "card-joker": Label("A joker stands for any of these cards."),
    "swap": Label(
        "Instead of playing, you may swap a fruit card that you cannot play. If you can play no card at all, you "
        "may swap them all."
    ),
    "crown": Label(
        "After nine tiles the donkey is at the market. In a tie, the leaders add the cards of their own fruit that "
        "they hold."
    ),
}
OUR_OWN_GAME = Label("The journey is our own game for the same box. One to four players win or lose together.")
JOURNEY_RULES = {
    "journey": OUR_OWN_GAME,
    "tray-plum": Label(
        "The trays hold what the customer wishes for. You win when they are empty and the bridge is whole."
    ),
    "sun": Label("With each card the sun sinks a little. If it sets first, the donkey tries again tomorrow."),
    "card-apple": Label("Any fruit card puts that fruit from its tray into the basket, whoever plays it."),
    "card-bridge": Label(
        "A bridge card lays a tile, and its fruit goes into the basket. A broken tile is repaired by the next one."
    ),
    "snack": Label("A card that does not help is a snack for the donkey. After two snacks, the donkey helps you."),
    "crow": Label("Shoo the crow away with a minus card! If it stays, it pecks two fruits back onto the trays."),
    "card-joker": Label("A joker stands for any card that would help."),
    "map": Label("Each win leads to the next market. At the tenth there is a party!"),
}
# Added to the rule with this picture, in a game where the house rule is not at its default.
HOUSE_RULES = {
    "extra-card": ("crown", Label("House rule: it takes one more bridge card to leave a whole ninth tile.")),
    "no-fruit": ("tile-broken", Label("House rule: the tile laid by a repair gives no fruit.")),
    "flip-only": ("card-joker", Label("House rule: on a broken tile a joker only flips it, and earns nothing.")),
}
