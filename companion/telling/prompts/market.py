"""Prompts for the steps before a journey. Each says how the table should look, so hearing it twice does no harm."""

from companion.dialogue.flows.set_up import MarketScreen, MarketStep, market_steps
from companion.dialogue.view import View
from companion.game import Crow, Fruit, Game
from companion.story.markets import MARKETS, Market
from companion.words.messages import Caption, Sentence

from .guide import HINT, PLACE_DONKEY, READY, dealing
from .model import THEN_THE_TICK, Prompt

SHOW_ME_FIRST = Sentence("Always show me your card first, and then do what I say.")
GOAL = Sentence("I will only go to the market with all the fruit in my basket and a whole bridge.")
STACK_THE_TILES = Sentence("Mix the tiles into one stack.")


def prompt(view: View, shown: MarketScreen) -> Prompt:
    """Return the prompt for one step of getting ready for a journey."""
    match = view.running_match
    assert match.market
    icon, caption, lead = _step(view, match.market, shown.step)
    if shown.step is market_steps(match)[-1]:
        question = READY
    elif shown.step is MarketStep.CUSTOMER or view.fittings.moves_pieces:
        question = Sentence("Press the green tick to go on.")
    else:
        question = THEN_THE_TICK
    return Prompt(icon, caption, question, HINT, lead=lead, brief=lead)


def tray_should_have(fruit: Fruit, count: int) -> Sentence:
    """Return the sentence that says how much of a fruit belongs on its tray."""
    return Sentence("I need {amount} on the tray.", amount=(fruit, count))


def _step(view: View, market: Market, step: MarketStep) -> tuple[str, Caption, list[Sentence]]:
    match step:
        case MarketStep.CUSTOMER:
            reason = market.greeting_again if view.running_match.round > 1 else market.reason
            return "map", market.caption, [*_welcome(view), market.introduction, reason]
        case MarketStep.TRAYS if view.fittings.moves_pieces:
            return "journey", Caption("The trays"), [Sentence("The trays show the fruit that we must bring.")]
        case MarketStep.DEAL if view.fittings.moves_pieces:
            lead = [Sentence("Here are your cards."), Sentence("Talk about which one helps most.")]
            return "journey", Caption("The cards"), [*lead, *_crow_warning(view, market)]
        case MarketStep.BRIDGE:
            lead = [Sentence("Build the bridge in the middle of the table."), PLACE_DONKEY]
            return "journey", Caption("Build the bridge"), lead
        case MarketStep.TILES:
            lead = [Sentence("Find the nine bridge tiles."), Sentence("Mix them up, with the pictures down.")]
            return "journey", Caption("Mix and stack the tiles"), [*lead, Sentence("Put them in one stack.")]
        case MarketStep.TRAYS:
            return "journey", Caption("Put the wish on the trays"), _trays(view, view.running_match.game)
        case MarketStep.DEAL:
            return "journey", Caption("Deal the cards"), [*_deal(view), *_crow_warning(view, market)]
        case MarketStep.GOAL:
            return (
                "sun",
                Caption("Get there before sunset"),
                [
                    GOAL,
                    Sentence("With every card, the sun sinks a little."),
                    Sentence("Let us get there before it sets!"),
                    *([] if view.fittings.moves_pieces else [SHOW_ME_FIRST]),
                ],
            )


def _welcome(view: View) -> list[Sentence]:
    if view.running_match.guided:
        return [Sentence("Come on a journey with me!"), Sentence("Here you all win together.")]
    last = [result.journey_won for result in view.memory.results if result.journey_won is not None][-1:]
    return [Sentence("Good morning! Today the sun stays up a little longer.")] if last == [False] else []


def _trays(view: View, game: Game) -> list[Sentence]:
    if view.running_match.guided:
        first = [Sentence("Put all four trays in the middle."), Sentence("They show the fruit that we must bring.")]
    else:
        first = [Sentence("Empty the basket onto the trays.")]
    counts = set(game.trays.values())
    if len(counts) == 1:
        wish = [Sentence("I need {count} of each fruit on the trays.", count=counts.pop())]
    else:
        wish = [tray_should_have(fruit, count) for fruit, count in game.trays.items()]
    return [*first, *wish, Sentence("The other fruit goes in the box.")]


def _deal(view: View) -> list[Sentence]:
    match = view.running_match
    deal = dealing(match.game.hand_size, has_robot=False)
    if view.talks_little:
        return deal
    if not match.guided:
        return [STACK_THE_TILES, PLACE_DONKEY, Sentence("Shuffle all the cards together."), *deal, GOAL]
    return [
        Sentence("Shuffle the cards."),
        *deal,
        Sentence("Lay them in front of you with the pictures up, so that you can help each other."),
        Sentence("Put the rest in a pile, with the pictures down."),
        Sentence("That is the draw pile."),
        Sentence("The cards that you play go next to it, on the discard pile."),
    ]


def _crow_warning(view: View, market: Market) -> list[Sentence]:
    if Crow not in market.happenings:
        return []
    warning = Sentence("Watch out for crows today!")
    if view.talks_little and view.memory.progress.markets_won >= len(MARKETS):
        return [warning]
    return [warning, Sentence("A minus card shoos one away, so it is good to keep one.")]
