"""Whole games by children who forget, hurry, press twice, and obey only what they got to hear."""

from itertools import cycle, islice, product

from simulation.careless import CarelessChildren
from tests.sampling import RUNS_ALL

TABLES = list(product(["all", "little"], [False, True], [2, 3, 4]))


def test_nine_games_in_ten_end_well_with_few_presses_and_none_gets_stuck():
    games, spoilt, presses = 600 if RUNS_ALL else 96, [], 0
    for seed, (talk, lock, players) in enumerate(islice(cycle(TABLES), games)):
        children = CarelessChildren(players, seed, lock=lock, talk=talk)
        assert children.play_to_the_end(), f"game {seed} is stuck:\n" + "\n".join(children.story[-40:])
        presses += children.presses_made
        if not children.ends_well:
            spoilt.append(seed)
    assert len(spoilt) <= games / 10, spoilt
    assert presses / games < 22
