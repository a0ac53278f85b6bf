"""Journeys in the store, and progress over all games."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import ChildTotals, Facts, Progress, result_of
from companion.game import Shoo, read_record
from companion.store.records import Record
from companion.store.store import Store
from simulation.family import Family
from simulation.journeys import travellers
from simulation.names import FREJA, KNOWN, SOREN
from tests.store.files import write_records
from tests.store.test_games import WON, after, kept
from tests.store.test_store import match_of

JOURNEY_WON, SUNSET = travellers().wins().view.match, travellers().loses().view.match
UNDER_WAY = travellers().plays_card("bridge").plays_card("bridge").view.match
EARLY_BEDTIME = Family().does("apple pear start +apple !ok bedtime confirm").view.match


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
        store.queue(memory := after(match, memory=memory))
    assert store.save(memory)
    expected = Progress(printed_games=201, journeys=4, markets_won=1, extra_daylight=4, gifts=204)
    assert Store(tmp_path).load().progress == memory.progress == expected


def test_the_round_follows_the_party_and_is_stored(tmp_path):
    family = travellers(older_games=Progress(journeys=9, markets_won=9)).wins().sets_out().wins()
    kept(tmp_path, family.view.match, None)
    memory = Store(tmp_path).load()
    assert [(result.market, result.round) for result in memory.results] == [(1, 2)]
    assert (memory.progress.next_market.number, memory.progress.next_round) == (2, 2)


def test_the_facts_say_what_each_players_own_cards_did():
    moves = "apple play apple; pear play bridge broken; fix basket apple 5; apple play bridge pear;"
    (result,) = result_of(
        match_of(moves + "pear play bridge plum; apple play bridge plum;" * 3 + "pear play bridge plum")
    )
    assert result.facts == {
        "apple": Facts(repairs=1, tiles_laid=4, fruit_loaded=3),
        "pear": Facts(tiles_laid=5, arrivals=1),
    }


def test_a_shooed_crow_is_a_fact():
    family = travellers(older_games=Progress(journeys=2, markets_won=2))
    while not family.game.crow:
        family.plays_card("bridge")
    (result,) = result_of(match := family.loses().view.match)
    shooed = Counter(entry.move.player for entry in match.entries if isinstance(entry.move, Shoo))
    assert shooed == +Counter({fruit: facts.crows_shooed for fruit, facts in result.facts.items()}) != {}


@pytest.mark.parametrize("totals", [None, '{"up_to":30}'], ids=["stored", "of another release"])
def test_each_childs_totals_cover_all_games_at_every_start(tmp_path, totals):
    freja, soren = {"apple": FREJA.id}, {"pear": SOREN.id}
    games = [replace(JOURNEY_WON, children=freja | soren), *[replace(WON, children=freja)] * (RESULTS_KEPT + 40), None]
    store, memory = Store(tmp_path), Memory(children=KNOWN)
    for match in games:
        store.queue(memory := after(match, memory=memory))
    assert store.save(memory)
    (journey,) = result_of(JOURNEY_WON)
    assert memory.child_totals[SOREN.id] == ChildTotals(0, 1, journey.facts["pear"])
    assert memory.child_totals[FREJA.id][:2] == (240, 1)
    assert memory.child_totals[FREJA.id].facts.tiles_laid == 240 * 5 + journey.facts["apple"].tiles_laid
    for _ in range(3):
        store = Store(tmp_path)
        loaded = store.load()
        assert (loaded.child_totals, loaded.progress) == (memory.child_totals, memory.progress)
        memory = after(games[1], None, memory=loaded)
        assert store.save(memory)
        if totals:
            write_records(tmp_path, Record("totals", totals))


def test_history_lists_and_exports_journeys_and_counts_them_for_no_fruit(tmp_path):
    kept(tmp_path, WON, SUNSET, JOURNEY_WON)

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
