"""Finds what the donkey remembers of a named child. All of it follows from the stored games."""

from dataclasses import replace

from companion.dialogue.beats import Act, Beat, Moment
from companion.dialogue.state import Memory
from companion.dialogue.state.results import Facts
from companion.dialogue.view import View
from companion.game import Fruit
from companion.story.gifts import GIFTS, Gift
from companion.story.markets import MARKETS, Market
from companion.story.recollections import MILESTONES, Past, recall


def about_child(view: View, player: Fruit) -> list[Beat]:
    """Return the beat in which the donkey remembers this player, or none if it has nothing to remember."""
    if not (past := _past(view, player)):
        return []
    picture, sentence, _ = recall(past)
    return [
        Beat(replace(sentence, player=player), picture=Moment(Act.RECALLING, picture, player=player), is_aside=True)
    ]


def about_one_child(view: View) -> list[Beat]:
    """Return the beat for the child whose turn it is to be remembered. A milestone does not wait for its turn."""
    pasts = {player: past for player in view.seats if (past := _past(view, player))}
    players = [player for player, past in pasts.items() if recall(past) in MILESTONES] or list(pasts)
    return about_child(view, players[view.memory.finished_games % len(players)]) if players else []


def _past(view: View, player: Fruit) -> Past | None:
    child = view.children.get(player)
    return past_of(view.memory, child) if child and child in view.memory.child_totals else None


def past_of(memory: Memory, child: str) -> Past:
    """Return what the child with this id has done in all games before the current one."""
    totals, earned = memory.child_totals[child], memory.older_games.gifts
    last, gifts, markets = Facts(), list[Gift](), list[Market]()
    for result in memory.results:
        seat = next((fruit for fruit, each in result.children.items() if each == child), None)
        if seat:
            last = result.facts.get(seat, Facts())
            gifts += GIFTS[earned : earned + result.earns_gift]
            markets += [MARKETS[result.market - 1]] if result.journey_won else []
        earned += result.earns_gift
    return Past(
        games=totals.printed_games + totals.journeys,
        repairs=totals.facts.repairs,
        tiles=totals.facts.tiles_laid,
        fruit=totals.facts.fruit_loaded,
        crows=totals.facts.crows_shooed,
        repairs_last_time=last.repairs,
        tiles_last_time=last.tiles_laid,
        fruit_last_time=last.fruit_loaded,
        crows_last_time=last.crows_shooed,
        arrived_last_time=last.arrivals > 0,
        gifts=tuple(reversed(gifts)),
        markets=tuple(reversed(markets)),
    )
