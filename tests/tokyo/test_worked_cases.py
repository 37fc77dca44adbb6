import pytest

from bot.engine.phrases import Refusal
from bot.engine.rules import Setup
from cogs.tokyo.rules.events import TurnBegan
from tests.tokyo.table import (
    GONE,
    P1,
    P2,
    P3,
    P4,
    PAUSING,
    Table,
    bay,
    buying,
    city,
    outside,
    resolving,
    rolling,
    shopping,
    starting,
    state_of,
)


def test_01_most_claws_starts_and_only_those_who_tie_roll_again():
    rolls = "".join(("C" * claws).ljust(6, "1") for claws in (2, 3, 3, 1, 0, 1))
    table = Table(PAUSING.begin(Setup(4, {})), rolls + "112233").say(P3, "resolve")

    table.play_turn().play_turn().play_turn()

    assert [turn.seat for turn in table.events(TurnBegan)] == [P3, P4, P1, P2]


def test_02_claws_hit_nobody_while_tokyo_is_empty():
    table = resolving("CCC12E").end()

    assert table.hearts == [10, 10, 10, 10]
    assert (table.places, table.score(P1)) == ({P1: "city"}, (10, 1, 1))


def test_03_an_empty_tokyo_is_entered_without_a_claw():
    table = resolving("1122HH").end()

    assert (table.places, table.score(P1)) == ({P1: "city"}, (10, 1, 0))


@pytest.mark.parametrize(("dice", "stars"), [("111122", 2), ("222333", 5), ("333333", 6), ("112233", 0)])
def test_04_numbers_score_in_sets_of_three_or_more(dice, stars):
    assert resolving(dice, {}, city()).end()[P1].stars == stars


def test_05_kept_dice_may_be_rerolled_but_only_twice():
    table = rolling("33HEC1", {}, city()).reroll("33", "EE21").reroll("EE", "EE12")

    with pytest.raises(Refusal):
        table.answer(P1, "reroll")
    assert table.end().score(P1) == (10, 0, 4)


def test_06_a_monster_in_tokyo_scores_cannot_heal_and_hits_everyone_outside():
    table = starting(city(hearts=5), luck="HHCCE1").say(P1, "resolve").end()

    assert (table.score(P1), table.hearts) == ((5, 2, 1), [5, 8, 8, 8])


@pytest.mark.parametrize(("choice", "holder", "stars"), [("yield", P1, 1), ("stay", P2, 0)])
def test_07_the_damage_stands_whether_a_monster_yields_or_stays(choice, holder, stars):
    table = resolving("CCHHHE", outside(hearts=9), city()).say(P2, choice).end()

    assert (table.score(P1), table[P2].hearts, table.places) == ((10, stars, 1), 8, {holder: "city"})


def test_08_an_eliminated_monster_is_not_asked_and_loses_its_cards():
    table = resolving("CCC123", {}, city("giant-brain", hearts=2)).end()

    assert (table[P2].alive, table.state.discards) == (False, ["giant-brain"])
    assert (table.places, table[P1].stars, table.state.turn.seat) == ({P1: "city"}, 1, P3)


def test_09_purchases_and_sweeps_mix_while_the_energy_lasts():
    deck = ["tank", "jets", "commuter-train", "gourmet", "mimic"]
    table = shopping(outside(energy=10), city(), market=["corner-store", "wings", "heal"], luck=deck)

    table.say(P1, "corner-store", "sweep", "commuter-train")

    with pytest.raises(Refusal):
        table.answer(P1, "sweep")
    assert table.end().score(P1) == (10, 3, 1)
    assert (table.state.market, len(table.state.discards)) == (["jets", "mimic", "gourmet"], 5)


def test_10a_card_damage_allows_no_yield():
    table = buying("flame-thrower", {}, city()).end()

    assert (table.hearts, table.places, table[P1].energy) == ([10, 8, 8, 8], {P2: "city"}, 0)


def test_10b_tokyo_emptied_by_a_card_stays_empty_until_the_next_turn():
    table = buying("flame-thrower", {}, city(hearts=2)).end()

    assert (table.hearts, table.places) == ([10, 0, 8, 8], {})
    assert table.play_turn().places == {P3: "city"}


def test_11_twenty_stars_do_not_save_an_eliminated_monster():
    table = buying("tank", outside(stars=16, hearts=3), city()).end()

    assert (table[P1].alive, table.result, table.state.turn.seat) == (False, None, P2)


def test_12a_poison_comes_before_victory():
    table = resolving("111EE2", outside(stars=19, hearts=1, poison=1), city()).end()

    assert (table[P1].alive, table.result) == (False, None)


def test_12b_a_heart_removes_the_poison_in_time():
    table = resolving("111HE2", outside(stars=19, hearts=1, poison=1), city()).say(P1, "0-1-0").end()

    assert (table.result.winners, table.score(P1)) == ((P1,), (1, 20, 1))


def test_13_everybody_loses_if_nobody_lives():
    table = buying("high-altitude-bombing", outside(hearts=3), city(hearts=3), GONE, GONE)

    assert (table.result.winners, table.result.draw) == ((), False)


def test_14_with_five_monsters_the_second_enters_the_bay():
    table = resolving("C1122E", {}, city(), seats=5).say(P2, "stay").end()

    assert (table[P2].hearts, table.places, table.score(P1)) == (9, {P1: "bay", P2: "city"}, (10, 1, 1))


@pytest.mark.parametrize(
    ("in_city", "in_bay", "places"),
    [
        ("yield", "yield", {P1: "city"}),
        ("yield", "stay", {P1: "city", P3: "bay"}),
        ("stay", "yield", {P2: "city", P1: "bay"}),
    ],
)
def test_15_city_and_bay_choose_independently(in_city, in_bay, places):
    table = resolving("CC123E", {}, city(), bay(), seats=5)
    assert table.asked == {P2: "yield", P3: "yield"}

    table.say(P3, in_bay).say(P2, in_city).end()

    assert (table.hearts, table.score(P1), table.places) == ([10, 8, 8, 10, 10], (10, 1, 1), places)


@pytest.mark.parametrize(("option", "place"), [("no-refill", "bay"), ("evict", "outside")])
def test_16_the_bay_closes_with_four_left(option, place):
    table = resolving("C1122E", city(), bay(), outside(hearts=1), seats=5, bay_close=option).end()

    assert (table.hearts, table[P1].energy, table[P2].place) == ([10, 10, 0, 9, 9], 1, place)


def test_17_nobody_enters_a_closed_bay():
    table = resolving("CC123E", {}, city(), bay(), {}, GONE, seats=5).say(P3, "yield").say(P2, "stay").end()

    assert (table.hearts, table.places, table.score(P1)) == ([10, 8, 8, 10, 0], {P2: "city"}, (10, 0, 1))


@pytest.mark.parametrize(("duel", "score"), [("on", (10, 0, 2)), ("off", (10, 3, 0))])
def test_18_in_a_duel_tokyo_pays_energy(duel, score):
    table = resolving("112233", seats=2, duel=duel).play_turn().next_turn()

    assert (table.asked, table.score(P1)) == ({P1: "roll"}, score)


def test_19_an_empty_deck_is_made_anew_from_the_discards():
    state = state_of(outside(energy=4), city(), market=["gourmet"])
    state.deck, state.discards = [], state.deck[:10]

    table = Table(state).say(P1, "gourmet").end()

    assert (table[P1].cards, table[P1].energy) == (["gourmet"], 0)
    assert (len(table.state.market), len(table.state.deck), table.state.discards) == (3, 9, [])


def test_20_tokens_cannot_be_removed_in_tokyo():
    table = resolving("CC123E", outside("poison-spit", "shrink-ray"), city()).say(P2, "stay")

    assert table.next_turn("HH123").dice == "123HH"
    table.say(P2, "resolve").end()

    assert (table[P1].energy, table.score(P2), table[P2].poison, table[P2].shrink) == (1, (7, 2, 0), 1, 1)


@pytest.mark.parametrize(("dice", "hearts", "asked"), [("C11223", 10, {}), ("CC1122", 8, {P2: "yield"})])
def test_21_armor_plating_stops_a_single_claw(dice, hearts, asked):
    table = resolving(dice, {}, city("armor-plating"))

    assert (table[P2].hearts, table.asked) == (hearts, asked)


def test_22_jets_escape_a_lethal_hit():
    table = resolving("CCCC12", {}, city("jets", hearts=3)).say(P2, "jets").end()

    assert (table[P2].hearts, table.places, table[P1].stars) == (3, {P1: "city"}, 1)


def test_23_wings_last_for_the_turn_and_allow_no_yield():
    table = resolving("CCC123", outside(energy=3), city("wings", energy=2), market=["flame-thrower"])

    table.say(P2, "wings").say(P1, "flame-thrower").end()

    assert (table.hearts, table.places) == ([10, 10, 8, 8], {P2: "city"})
    assert (table[P1].energy, table[P2].energy) == (0, 0)


def test_24_camouflage_cancels_a_damage_for_each_heart():
    table = resolving("CCC123", {}, city("camouflage"), luck="H2H")

    assert (table[P2].hearts, table.asked) == (9, {P2: "yield"})


def test_25a_rapid_healing_outlasts_a_lethal_hit():
    table = resolving("CCC123", {}, city("rapid-healing", hearts=2, energy=5))
    assert table.options(P2) == ["take", "heal-stay", "heal-yield"]

    table.say(P2, "heal-yield").end()

    assert (table.score(P2), table.places) == ((1, 0, 1), {P1: "city"})


def test_25b_rapid_healing_is_not_offered_when_it_cannot_save():
    table = resolving("CCC123", {}, city("rapid-healing", hearts=2, energy=3)).end()

    assert (table[P2].alive, table.places, table[P1].stars) == (False, {P1: "city"}, 1)


@pytest.mark.parametrize(("claws", "dice", "mimics"), [("112233", 7, "extra-head"), ("C11223", 6, "")])
def test_26_mimic_works_while_the_marked_card_is_held(claws, dice, mimics):
    table = buying("mimic", outside(energy=9), city("extra-head", hearts=1))
    assert table[P1].energy == 1

    table.next_turn("112233E").say(P2, "resolve").play_turn(claws).play_turn().next_turn()
    if table.asked == {P1: "mimic"}:
        table.say(P1, "leave")

    assert (table.asked, len(table.dice), table[P1].mimics) == ({P1: "roll"}, dice, mimics)


def test_27_a_probe_that_rolls_a_heart_is_discarded():
    table = rolling("333EE1", {}, city(), outside("psychic-probe"), rerolls=0)

    table.say(P3, "psychic-probe-3", luck="H").end()

    assert (table.score(P1), table.state.discards) == ((10, 0, 2), ["psychic-probe"])


def test_28_an_opportunist_buys_a_new_card_first():
    deck = ["commuter-train", "mimic", "wings", "tank"]
    table = shopping(outside(energy=2), city(), outside("opportunist", energy=4), luck=deck)

    table.say(P1, "sweep").say(P3, "commuter-train").end()

    assert (table.score(P3), table[P1].energy, table.state.turn.seat) == ((10, 2, 0), 0, P2)
    assert table.state.market == ["tank", "mimic", "wings"]
