"""Views that nobody built by hand: from seeded games, and from seeded fingers on the real dialogue."""

import random
from dataclasses import replace
from functools import cache

from companion.dialogue import machine
from companion.dialogue.inputs import Hold, Press, Tap, Tick
from companion.dialogue.settings import FirstStartStep, Settings
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import Cue, Event
from companion.game import Bridge, Card, Fruit, Game, HouseRules
from companion.game.pieces import FACES, HOUSE_RULES
from companion.play.match import Match
from companion.play.stickers import KINDS
from simulation.family import Family
from simulation.journey_scenes import CUSTOMERS, before
from simulation.names import KNOWN
from simulation.scenes import LAST, STUCK, TIED, match_from
from simulation.standalone import Parent

STICKERS = {f"04{kind:02X}{copy:02X}AA": name for kind, name in enumerate(KINDS) for copy in range(4)}
FITTINGS = Fittings(can_power_off=True, big_screen="http://donkey.local:8080/")


@cache
def game(seed):
    """The view after the start and after each move."""
    return tuple(_play(seed))


def _play(seed):
    dice = random.Random(seed)
    rules = HouseRules(*map(dice.choice, HOUSE_RULES.values()))
    played = Match(Game.start(dice.sample(list(Fruit), 2 + seed % 3), rules))
    family = Family(match=played, settings=Settings(surprise=seed % 5 == 0))
    yield replace(family.view, cue=Cue(0, Event.STARTED))
    while moves := family.view.game.legal_moves():
        weights = [0.3 if isinstance(move, Bridge) else 1 for move in moves]
        yield family.plays(str(dice.choices(moves, weights)[0])).view


@cache
def journey(customer):
    """The view at the start and after each move, of one to four children who play any card."""
    dice = random.Random(customer)
    family = before(customer).sets_out(*dice.sample(list(Fruit), 1 + CUSTOMERS.index(customer) % 4))
    found = [family.view]
    while not family.game.is_over:
        card = dice.choice([*Card, Card.BRIDGE, family.view.suggested_cards[0]])
        found.append(family.plays_card(card, tile=dice.choice(FACES)).view)
    return found


@cache
def views():
    starts = [
        None,
        match_from(*STUCK),
        match_from(*STUCK, robots=list(Fruit)[1:]),
        match_from(*LAST),
        match_from(*TIED),
    ]
    starts.append(match_from(*LAST, "plum play bridge plum"))
    found = []
    states = [
        machine.start(
            Memory(STICKERS, Settings(lock=seed % 7 == 0, surprise=seed % 5 < 2), starts[seed % len(starts)]),
            FITTINGS,
            seed,
            0,
        )
        for seed in range(150)
    ]
    states += [Parent(stage, STICKERS).state for stage in FirstStartStep]
    states += [Parent(FirstStartStep.DONE).does(f"menu {item}").state for item in ("checks", "big-screen")]
    states.append(Parent(FirstStartStep.BUTTONS).miswires("left").state)
    for words in "", "child-1", "child-2 rename", "child-3 remove":
        states.append(Family(children=KNOWN).does(f"menu children {words}").state)
    for seed, state in enumerate(states):
        dice = random.Random(seed)
        found.append(machine.view(state))
        for _ in range(50):
            for happening in _something(dice, machine.view(state), state.now + 2):
                state = machine.step(state, happening)
            found.append(machine.view(state))
    return found


def _something(dice, view, at):
    if dice.random() < 0.25:
        return [Tap(frozenset({dice.choice([*STICKERS, "04FFFFFF"])}), at)]
    if view.locked and dice.random() < 0.2:
        return [Hold(at)]
    if view.options:
        return [*[Press("right", at)] * dice.randrange(len(view.options)), Press("ok", at)]
    return [dice.choice([Tick(at), Tick(at), Press("ok", at), Press("left", at), Press("back", at)])]
