"""Journeys in the store, and progress over all games."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import Progress
from companion.game import HouseRules, read_record
from companion.store.store import Store
from simulation.family import Family
from simulation.journeys import travellers
from tests.store.test_games import WON, after, kept
from tests.store.test_store import sql

JOURNEY_WON, SUNSET = travellers().wins().view.match, travellers().loses().view.match
UNDER_WAY = travellers().plays_card("bridge").plays_card("bridge").view.match
EARLY_BEDTIME = Family().does("apple pear start +apple !ok bedtime confirm").view.match


def set_aside(directory):
    """Do to the running game what a release without journeys does."""
    sql(directory, "UPDATE games SET status = 'set-aside', winners = '' WHERE status = 'running'")


@pytest.mark.parametrize("match", [JOURNEY_WON, SUNSET, UNDER_WAY])
def test_a_journey_resumes_with_its_market_and_happenings(tmp_path, match):
    kept(tmp_path, match)
    found = Store(tmp_path).load().match
    assert (found, found.game.history) == (match, match.game.history)


def test_progress_covers_all_games_and_not_only_the_latest(tmp_path):
    games = [SUNSET, SUNSET, JOURNEY_WON, EARLY_BEDTIME, *[WON] * RESULTS_KEPT, JOURNEY_WON, UNDER_WAY]
    store, memory = Store(tmp_path), Memory()
    store.load()
    for match in games:
        store.queue_games(memory := after(match, memory=memory))
    assert store.save(memory)
    expected = Progress(printed_games=201, journeys=4, journeys_won=2, extra_daylight=4, gifts=204)
    assert Store(tmp_path).load().progress == memory.progress == expected


def test_a_release_without_journeys_can_neither_replay_nor_count_one(tmp_path):
    kept(tmp_path, JOURNEY_WON)
    ((winners, result, play),) = sql(tmp_path, "SELECT winners, result, play FROM games")
    assert (winners, list(json.loads(result))) == ("journey-won", ["journey"])
    ((name, value),) = json.loads(play)["rules"].items()
    with pytest.raises(ValueError, match="no house rule"):
        HouseRules().changed(name, value)


def test_a_journey_that_such_a_release_has_set_aside_is_taken_back(tmp_path):
    kept(tmp_path, UNDER_WAY)
    set_aside(tmp_path)
    store = Store(tmp_path)
    assert (memory := store.load()).match == UNDER_WAY
    assert store.save(replace(memory, match=JOURNEY_WON))
    assert sql(tmp_path, "SELECT status FROM games") == [("running",)]


def test_it_still_counts_when_that_release_has_played_on(tmp_path):
    kept(tmp_path, JOURNEY_WON, WON)
    sql(tmp_path, "UPDATE games SET status = 'set-aside', winners = '' WHERE id = 1")
    memory = Store(tmp_path).load()
    assert (memory.match, memory.progress.journeys_won) == (WON, 1)


def test_history_lists_and_exports_journeys_and_counts_them_for_no_fruit(tmp_path):
    kept(tmp_path, WON, SUNSET, JOURNEY_WON)
    set_aside(tmp_path)

    def history(*words):
        return CliRunner().invoke(main, ["history", *words, "--state-dir", str(tmp_path)]).stdout

    assert [" ".join(line.split()) for line in history().splitlines()[1:]] == [
        "2 journey of apple, pear the sun set",
        "3 journey of apple, pear won together",
        "Wins: apple 1, pear 0, orange 0, plum 0",
        "Journeys: 1 of 2 won",
    ]
    assert json.loads(history("--json").splitlines()[1])["game"]["daylight"] == 0
    assert read_record(history("export")) == JOURNEY_WON.game
