"""A visitor goes on a journey at the virtual table, and a family follows one on the big screen."""

from playwright.sync_api import expect

from companion.web.table.layout import layout
from simulation.scenes import SCENES
from tests.web.sitting import Sitting


def pictures(staged, selector):
    return staged.page.eval_on_selector_all(f"{selector} .picture", "(all) => all.map((one) => one.dataset.picture)")


def test_a_visitor_finds_the_journey_on_the_first_screen_and_the_trays_fill_themselves(table):
    table.set_to(Sitting().state)
    table.click('.option[data-value="journey"]', inputs=2)
    assert table.view.screen == "market"
    assert pictures(table, ".cast")[0] == "customer-picnic"
    while table.view.screen == "market":
        table.press("Enter")
    assert pictures(table, ".supply") == [fruit for fruit in ("apple", "pear", "orange", "plum") for _ in range(3)]


def test_the_golden_ring_leads_to_the_end_of_a_journey_and_on_to_the_next():
    sitting = Sitting(seed=2)
    sitting.choose("apple", "pear", "journey")
    sitting.play_until(lambda view: view.game.is_over).follow_the_hint()
    assert sitting.view.screen == "market"


def test_the_rules_are_those_of_the_game_on_the_table():
    sitting = Sitting()
    printed = [rule["picture"] for rule in layout(sitting.view)["rules"]]
    sitting.choose("apple", "journey")
    on_a_journey = [rule["picture"] for rule in layout(sitting.view)["rules"]]
    assert {"swap", "crown", "journey"} <= set(printed)
    assert {"journey", "snack", "crow", "sun"} <= set(on_a_journey)
    assert not {"swap", "crown"} & set(on_a_journey)


def test_the_big_screen_shows_the_trays_the_tummy_and_the_crow(big_screen):
    view = SCENES["journey-crow"]
    big_screen.show(view)
    assert pictures(big_screen, ".supply") == [fruit for fruit, count in view.game.trays.items() for _ in range(count)]
    expect(big_screen.page.locator(".walker .visitor")).to_have_count(1)
    expect(big_screen.page.locator(".tummy .hungry")).to_have_count(2)
    big_screen.show(SCENES["journey-snack"])
    expect(big_screen.page.locator(".walker .visitor")).to_have_count(0)
    expect(big_screen.page.locator(".tummy .hungry")).to_have_count(1)


def test_the_sun_sinks_and_is_gone_again_in_a_printed_game(big_screen):
    def height_of_the_sun(scene):
        big_screen.show(SCENES[scene])
        return big_screen.page.eval_on_selector(".sun", "(sun) => parseFloat(sun.style.getPropertyValue('--y'))")

    heights = [height_of_the_sun(f"journey-{name}") for name in ("start", "afternoon", "last-move")]
    assert heights[0] < heights[1] < heights[2]
    big_screen.show(SCENES["turn-load"])
    expect(big_screen.page.locator(".sun > *, .supplies > *, .guests > *")).to_have_count(0)
