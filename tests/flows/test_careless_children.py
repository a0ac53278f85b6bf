"""Whole games by children who forget, hurry, and obey only what they got to hear."""

from itertools import cycle, islice, product

from simulation.careless import CarelessChildren

TABLES = list(product(["all", "little"], [False, True], [2, 3, 4]))


def test_nine_games_in_ten_end_well_and_none_gets_stuck():
    spoilt = []
    for seed, (talk, lock, players) in enumerate(islice(cycle(TABLES), 200)):
        children = CarelessChildren(players, seed, lock=lock, talk=talk)
        assert children.play_to_the_end(), f"game {seed} is stuck:\n" + "\n".join(children.story[-40:])
        if not children.ends_well:
            spoilt.append(seed)
    assert len(spoilt) <= 20, spoilt
