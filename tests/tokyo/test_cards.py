"""A scenario for each card, and proof that each scenario fails once its card does nothing."""

from collections import defaultdict

import pytest

from bot.engine.phrases import Refusal
from cogs.tokyo.rules.cards import CARDS, DECK, Card
from cogs.tokyo.rules.events import Peeked, SawTopCard
from cogs.tokyo.rules.hearts import HealRapidly
from cogs.tokyo.rules.state import Monster
from tests.tokyo.table import (
    GONE,
    NOTHING,
    P1,
    P2,
    P3,
    P4,
    bay,
    buying,
    city,
    outside,
    resolving,
    rolling,
    shopping,
    starting,
)

SCENARIOS = defaultdict(list)


def card(name):
    def register(test):
        SCENARIOS[name].append(test)
        return test

    return register


def test_the_deck_has_48_keep_and_18_discard_cards():
    assert (len(CARDS), len(DECK), sum(CARDS[name].keep for name in DECK)) == (64, 66, 48)


@pytest.mark.parametrize("name", CARDS)
def test_every_card_has_scenarios_that_fail_without_its_effect(name, monkeypatch):
    real, copies = CARDS[name], Monster.copies
    if real.keep:
        monkeypatch.setattr(Monster, "copies", lambda self, card: 0 if card == name else copies(self, card))
    else:
        monkeypatch.setitem(CARDS, name, Card(cost=real.cost, icon=real.icon))

    assert SCENARIOS[name]
    for scenario in SCENARIOS[name]:
        with pytest.raises((AssertionError, Refusal)):
            scenario()


@card("acid-attack")
def test_acid_attack_is_a_real_attack_without_a_claw():
    table = resolving(NOTHING, outside("acid-attack"), city())

    assert (table[P2].hearts, table.asked) == (9, {P2: "yield"})


@card("alien-origin")
def test_alien_origin_cheapens_cards_but_not_the_sweep():
    table = shopping(outside("alien-origin", energy=4), city(), market=["corner-store"])

    assert table.say(P1, "corner-store", "sweep").score(P1) == (10, 1, 0)


@card("alpha-monster")
def test_alpha_monster_scores_for_claws_that_hit_nobody():
    assert resolving("C11223", outside("alpha-monster"))[P1].stars == 2
    assert resolving(NOTHING, outside("alpha-monster"))[P1].stars == 1


@card("armor-plating")
def test_armor_plating_stops_one_poison_token_but_not_two():
    assert shopping(outside("armor-plating", poison=1))[P1].hearts == 10
    assert shopping(outside("armor-plating", poison=2))[P1].hearts == 8


@card("armor-plating")
def test_armor_plating_stops_what_camouflage_leaves():
    assert resolving("CC1122", {}, city("armor-plating", "camouflage"), luck="H1")[P2].hearts == 10


@card("background-dweller")
def test_background_dweller_rerolls_threes_without_using_a_roll():
    table = rolling("1122E3", outside("background-dweller"), city())

    table.say(P1, "background-dweller", "background-dweller", luck="31")

    assert (table.dice, table.state.turn.rerolls, table.options(P1)) == ("11122E", 2, ["reroll", "resolve"])


@card("background-dweller")
def test_background_dweller_rerolls_threes_of_camouflage():
    assert resolving("CC1122", {}, city("camouflage", "background-dweller"), luck="333HH")[P2].hearts == 10


@card("background-dweller")
def test_after_a_probe_background_dweller_rerolls_only_the_probed_die():
    table = rolling("33CC12", outside("background-dweller"), city(), outside("psychic-probe"), rerolls=0)

    table.say(P1, "resolve").say(P3, "psychic-probe-C", luck="3").say(P1, "background-dweller", luck="C")

    assert (table.dice, table.asked) == ("1233CC", {P2: "yield"})


@card("background-dweller")
def test_a_prober_with_background_dweller_may_reroll_the_three_it_rolled():
    table = rolling("33CE12", {}, city(), outside("psychic-probe", "background-dweller"), rerolls=0)

    table.say(P3, "psychic-probe-C", "yes", luck="31").end()

    assert (table[P1].stars, table[P2].hearts) == (0, 10)


@card("battery-monster")
def test_battery_monster_pays_two_energy_for_three_turns():
    table = buying("battery-monster", outside("friend-of-children"), city(), seats=2, sweep="off")

    energy = [table.play_turn().play_turn()[P1].energy for _ in range(4)]

    assert (energy, table.state.discards) == ([2, 4, 6, 6], ["battery-monster"])


@card("burrowing")
def test_burrowing_adds_a_claw_in_tokyo_only():
    assert resolving(NOTHING, city("burrowing")).hearts == [10, 9, 9, 9]
    assert resolving(NOTHING, outside("burrowing"), city()).hearts == [10, 10, 10, 10]


@card("burrowing")
def test_burrowing_hurts_the_monster_that_moves_in_and_may_keep_it_out():
    table = resolving("C11223", {}, city("burrowing")).say(P2, "yield")
    assert (table[P1].hearts, table.places) == (9, {P1: "city"})

    table = resolving("C11223", outside(hearts=1), city("burrowing")).say(P2, "yield")
    assert (table[P1].alive, table.places) == (False, {})


def test_burrowing_spares_an_attacker_with_no_place_to_enter():
    table = resolving("C11223", {}, city(), bay("burrowing"), {}, GONE, seats=5)

    assert table.say(P2, "stay").say(P3, "yield")[P1].hearts == 10


@card("camouflage")
def test_camouflage_works_against_cards_and_twice_with_mimic():
    hidden = outside("camouflage", "mimic", mimics="camouflage")

    assert buying("gas-refinery", {}, hidden, luck="H12H1").hearts == [10, 9, 7, 7]


@card("complete-destruction")
def test_complete_destruction_scores_nine_for_all_six_faces():
    assert resolving("123HEC", city("complete-destruction")).score(P1) == (10, 9, 1)
    assert resolving("123HEE", city("complete-destruction", "acid-attack"))[P1].stars == 9
    assert resolving("123HEE", city("complete-destruction"))[P1].stars == 0


@card("detritivore")
def test_detritivore_scores_once_and_its_dice_still_count():
    assert resolving(NOTHING, city("detritivore"))[P1].stars == 2
    assert resolving("123333", city("detritivore"))[P1].stars == 6


@card("eater-of-the-dead")
def test_eater_of_the_dead_scores_for_the_eliminated_and_the_reborn():
    eater, parent = outside("eater-of-the-dead"), outside("it-has-a-child", hearts=1)

    assert resolving("C11223", city(), eater, parent, outside(hearts=1))[P2].stars == 6


@card("energy-drink")
def test_energy_drink_buys_rerolls_with_energy_already_held():
    table = rolling("EEEE12", outside("energy-drink", energy=2), city(), rerolls=0)

    table.reroll("EEEE", "12", "energy-drink").reroll("EEEE", "E2", "energy-drink")

    assert (table.asked, table[P1].energy) == ({P1: "shop"}, 5)


@card("energy-hoarder")
def test_energy_hoarder_scores_for_each_six_energy():
    assert shopping(outside("energy-hoarder", energy=17)).end().score(P1) == (10, 2, 17)


@card("even-bigger")
def test_even_bigger_raises_the_limit_while_it_is_held():
    table = buying("even-bigger", outside("metamorph"))
    assert table[P1].hearts == 12

    assert table.say(P1, "metamorph/even-bigger")[P1].hearts == 10


@card("extra-head")
def test_each_extra_head_adds_a_die():
    assert len(starting(outside("extra-head")).dice) == 7
    hydra = outside("extra-head", "extra-head", "mimic", mimics="extra-head")
    assert len(starting(hydra).dice) == 9


@card("fire-breathing")
def test_fire_breathing_burns_both_neighbours_wherever_they_stand():
    assert resolving("CC1122", outside("fire-breathing"), city()).hearts == [10, 7, 10, 9]
    assert resolving("CC1122", outside("fire-breathing"), GONE, {}, city()).hearts == [10, 0, 9, 7]
    assert resolving("CC1122", outside("fire-breathing"), city(), seats=2).hearts == [10, 7]
    assert resolving(NOTHING, outside("fire-breathing"), city()).hearts == [10, 10, 10, 10]


@card("fire-breathing")
def test_fire_on_a_neighbour_that_the_claws_miss_gives_no_yield_and_no_token():
    table = resolving("C11223", city("fire-breathing", "poison-spit"), bay(), seats=5).end()

    assert (table.hearts, table[P2].poison, table[P3].poison) == ([10, 9, 9, 9, 8], 0, 1)


@card("freeze-time")
def test_freeze_time_chains_with_one_die_fewer_each_time():
    table = resolving("111223", outside("freeze-time"), city()).say(P1, "yes")

    table.play_turn("11122").say(P1, "yes").next_turn("1122")
    assert table.dice == "1122"

    assert (table.say(P1, "resolve").next_turn().asked, len(table.dice)) == ({P2: "roll"}, 6)


@card("freeze-time")
def test_freeze_time_works_on_the_roll_before_its_purchase_and_may_be_declined():
    table = resolving("111EEE", outside(energy=2), city(), market=["freeze-time"])

    assert table.say(P1, "freeze-time", "no").state.turn.seat == P2


@card("friend-of-children")
def test_friend_of_children_adds_one_to_each_gain():
    assert resolving("EEE123", outside("friend-of-children"))[P1].energy == 4
    assert resolving(NOTHING, outside("friend-of-children"))[P1].energy == 0
    assert shopping(outside("friend-of-children", "solar-powered"))[P1].energy == 2


@card("giant-brain")
def test_giant_brain_gives_a_third_reroll():
    table = starting(outside("giant-brain"), city()).reroll("", NOTHING).reroll("", NOTHING)

    assert table.reroll("", "333333")[P1].stars == 6


@card("gourmet")
def test_gourmet_adds_two_stars_to_a_set_of_ones():
    assert resolving("111111", city("gourmet"))[P1].stars == 6
    assert resolving("112223", city("gourmet"))[P1].stars == 2


@card("healing-ray")
def test_healing_ray_heals_others_who_pay_what_they_can():
    table = resolving("HHHH12", outside("healing-ray", hearts=5), city(hearts=8, energy=3), outside(hearts=9))
    assert table.options(P1) == ["done", "1/1", "1/2", "2/1"]

    table.say(P1, "1/2", "2/1")

    assert (table.hearts, table[P1].energy, table[P2].energy) == ([6, 10, 10, 10], 3, 0)


@card("herbivore")
def test_herbivore_scores_unless_its_owner_took_a_heart_from_anyone():
    assert resolving("C11223", outside("herbivore", poison=1), city("armor-plating"))[P1].stars == 1
    assert resolving("C11223", city("herbivore"))[P1].stars == 0
    assert buying("tank", outside("herbivore"))[P1].stars == 4


@card("herd-culler")
def test_herd_culler_turns_one_die_to_a_one_and_ends_the_rolling():
    table = rolling("112233", city("herd-culler")).say(P1, "herd-culler/3/1")

    assert (table.asked, table[P1].stars) == ({}, 1)


@card("it-has-a-child")
def test_it_has_a_child_starts_again_with_energy_and_tokens():
    parent = city("it-has-a-child", "even-bigger", hearts=1, stars=15, energy=4)

    table = resolving("CC1122", outside("poison-spit"), parent).end()

    assert (table.score(P2), table[P2].cards, table[P2].poison) == ((10, 0, 4), [], 1)
    assert table.places == {P1: "city"}


@card("it-has-a-child")
def test_a_monster_reborn_in_its_own_turn_carries_on():
    table = buying("tank", outside("it-has-a-child", hearts=2, energy=6))

    assert (table.score(P1), table.asked) == ((10, 0, 2), {P1: "shop"})


@card("jets")
def test_jets_escape_fire_and_tokens_too():
    table = resolving("CC1122", outside("fire-breathing", "shrink-ray"), city("jets")).say(P2, "jets")

    assert (table.hearts, table[P2].shrink, table.places) == ([10, 10, 10, 9], 0, {P1: "city"})


@card("jets")
def test_jets_are_decided_before_camouflage_and_staying_is_final():
    table = resolving("CC1122", {}, city("jets", "camouflage"), luck="H1")
    assert table.options(P2) == ["stay", "jets"]

    assert (table.say(P2, "stay").end()[P2].hearts, table.places) == (9, {P2: "city"})


@card("made-in-a-lab")
def test_made_in_a_lab_shows_the_top_card_to_its_owner_alone_and_sells_it():
    table = shopping(outside("made-in-a-lab", energy=4), outside("opportunist", energy=9))
    market = table.state.market

    table.say(P1, "peek", luck=["corner-store"])
    assert (table.events(SawTopCard, P1), table.events(SawTopCard, P2)) == (
        [SawTopCard(P1, "corner-store")],
        [],
    )
    assert table.events(Peeked, P2) == [Peeked(P1)]
    assert [table.rules.view(table.state, viewer).top for viewer in (P1, P2, None)] == [
        "corner-store",
        "",
        "",
    ]

    table.say(P1, "buy")
    assert (table.score(P1), table.state.market, table.asked) == ((10, 1, 1), market, {P1: "shop"})


@card("made-in-a-lab")
def test_a_card_that_was_seen_and_left_is_the_next_one_turned_up():
    table = shopping(outside("made-in-a-lab", energy=2)).say(P1, "peek", luck=["wings"])
    assert (table.options(P1), table.question(P1).private) == (["leave"], True)

    assert table.say(P1, "leave", "sweep").state.market[0] == "wings"


@card("media-friendly")
def test_media_friendly_scores_for_later_purchases():
    table = shopping(outside(energy=5), market=["media-friendly", "solar-powered"])

    assert table.say(P1, "media-friendly", "solar-powered")[P1].stars == 1


@card("metamorph")
def test_metamorph_refunds_listed_costs_and_ends_the_shopping():
    table = shopping(outside("metamorph", "wings", "alien-origin", "friend-of-children"))

    table.say(P1, "metamorph/wings")
    with pytest.raises(Refusal, match="tokyo-shop-closed"):
        table.answer(P1, "sweep")
    table.say(P1, "metamorph/metamorph")

    assert (table[P1].energy, table.asked) == (9, {})


@card("mimic")
def test_mimic_acts_as_a_freshly_bought_copy():
    table = buying("mimic", outside(hearts=7), outside("even-bigger", "smoke-cloud"), seats=2)
    assert table.options(P1) == ["even-bigger/1", "smoke-cloud/1"]

    assert (table.say(P1, "even-bigger/1")[P1].hearts, table[P1].most_hearts) == (9, 12)


@card("mimic")
def test_mimic_moves_for_one_energy_in_time_for_the_roll():
    owner = outside("mimic", mimics="smoke-cloud", energy=1)

    table = starting(owner, outside("smoke-cloud", "extra-head")).say(P1, "extra-head/1")

    assert (len(table.dice), table[P1].energy, table[P1].counters) == (7, 0, {})


@card("nova-breath")
def test_nova_breath_hits_everyone_and_lets_a_fellow_occupant_yield():
    table = resolving("CC1122", city("nova-breath"), bay(), seats=5)

    assert (table.hearts, table.asked) == ([10, 8, 8, 8, 8], {P2: "yield"})


def test_a_mimic_of_nova_breath_lets_its_victim_yield_even_as_it_goes_blank():
    attacker = city("mimic", mimics="nova-breath")
    table = resolving("CC1122", attacker, bay(), outside("nova-breath", hearts=1), seats=6)

    assert (table[P1].mimics, table.asked) == ("", {P2: "yield"})


@card("opportunist")
def test_opportunist_is_offered_new_cards_only_and_takes_their_effect():
    buyer = outside("opportunist", energy=9)
    table = shopping(outside(energy=3), city(), buyer, market=["heal", "wings"])

    table.say(P1, "heal", luck=["death-from-above", "corner-store"])
    assert table.options(P3) == ["death-from-above", "pass"]
    table.say(P3, "death-from-above", "pass").end()

    assert (table.places, table.score(P3)) == ({P3: "city"}, (10, 3, 4))


@card("opportunist")
def test_two_opportunists_go_clockwise_and_each_sees_the_others_replacement():
    first, second = outside("mimic", mimics="opportunist", energy=4), outside("opportunist", energy=3)
    table = shopping(outside(energy=3), first, {}, second, market=["heal"])

    table.say(P1, "heal", luck=["corner-store", "gourmet"]).say(P2, "pass").say(P4, "corner-store")

    assert (table.asked, table.options(P2)) == ({P2: "opportunist"}, ["gourmet", "pass"])


@card("parasitic-tentacles")
def test_parasitic_tentacles_buy_a_held_card_as_new():
    seller = outside("smoke-cloud", "friend-of-children", counters={"smoke-cloud": 1})
    table = shopping(outside("parasitic-tentacles", "alien-origin", energy=3), seller)

    table.say(P1, "tentacles/smoke-cloud/1")

    assert (table[P1].counters, table[P1].energy) == ({"smoke-cloud": 3}, 0)
    assert (table[P2].cards, table[P2].counters, table[P2].energy) == (["friend-of-children"], {}, 4)


@card("plot-twist")
def test_plot_twist_changes_a_die_once():
    table = rolling("112233", city("plot-twist")).say(P1, "plot-twist/1/3")

    assert (table[P1].stars, table.state.discards) == (3, ["plot-twist"])


@card("poison-quills")
def test_poison_quills_add_two_claws_to_a_set_of_twos():
    table = resolving("222113", city("poison-quills"))

    assert (table.hearts, table[P1].stars, table[P2].poison) == ([10, 8, 8, 8], 2, 0)


@card("poison-spit")
def test_poison_spit_gives_one_token_an_attack_which_bites_every_turn():
    table = resolving("CCC123", city("poison-spit"))

    assert (table.play_turn()[P2].hearts, table[P2].poison, table[P3].hearts) == (6, 1, 7)


@card("psychic-probe")
def test_after_a_probe_the_roller_may_still_change_a_die():
    table = rolling("333112", city("plot-twist"), outside("psychic-probe")).say(P1, "resolve")

    table.say(P2, "psychic-probe-3", luck="E")
    assert "reroll" not in table.options(P1)
    table.say(P1, "plot-twist/E/3").end()

    assert (table[P1].stars, table[P2].cards) == (3, ["psychic-probe"])


@card("rapid-healing")
def test_rapid_healing_works_during_anyones_question_and_in_tokyo():
    table = rolling(NOTHING, {}, city("rapid-healing", hearts=4, energy=5))

    table.move(HealRapidly(P2))
    table.move(HealRapidly(P2))

    assert (table.score(P2), table.asked) == ((6, 0, 1), {P1: "roll"})
    with pytest.raises(Refusal, match="tokyo-cannot-pay-healing"):
        table.move(HealRapidly(P2))


@card("rapid-healing")
def test_a_rescue_may_pass_the_maximum_and_feeds_no_eater():
    victim = outside("rapid-healing", energy=2)
    attacker = city("spiked-tail", "urbavore", "acid-attack", "burrowing", "eater-of-the-dead")

    table = resolving("CCCCCC", attacker, victim, seats=2).say(P2, "heal")

    assert (table.score(P2), table[P1].stars) == ((1, 0, 0), 0)


@card("regeneration")
def test_regeneration_adds_one_to_each_healing():
    assert resolving("HH1122", outside("regeneration", hearts=3), city())[P1].hearts == 6
    assert buying("heal", outside("regeneration", hearts=3))[P1].hearts == 6
    victim = outside("regeneration", "rapid-healing", hearts=1, energy=4)
    assert resolving("CCC123", city(), victim).say(P2, "heal").score(P2) == (2, 0, 0)


@card("rooting-for-the-underdog")
def test_the_underdog_scores_only_when_alone_in_last_place():
    underdog = outside("rooting-for-the-underdog")

    assert shopping(underdog, city(stars=1), GONE, seats=3)[P1].stars == 1
    assert shopping(underdog, city(stars=1))[P1].stars == 0


@card("shrink-ray")
def test_shrink_ray_takes_a_die_until_a_heart_removes_the_token():
    table = resolving("CCC123", city("shrink-ray"), seats=2).next_turn("H1122")
    assert table.dice == "1122H"

    table.say(P2, "resolve", "0-0-1").play_turn().next_turn()

    assert (table[P2].hearts, len(table.dice)) == (7, 6)


@card("smoke-cloud")
def test_smoke_cloud_gives_three_rerolls_in_all():
    table = rolling(NOTHING, city("smoke-cloud"), rerolls=0)

    for dice in (NOTHING, NOTHING, "333333"):
        table.reroll("", dice, "smoke-cloud")

    assert (table[P1].stars, table.state.discards) == (6, ["smoke-cloud"])


@card("solar-powered")
def test_solar_powered_gives_energy_to_a_monster_without_any():
    assert [shopping(outside("solar-powered", energy=held))[P1].energy for held in (0, 1)] == [1, 1]


@card("spiked-tail")
def test_spiked_tail_adds_to_any_attack():
    assert resolving("C11223", city("spiked-tail"))[P2].hearts == 8
    assert resolving(NOTHING, city("spiked-tail"))[P2].hearts == 10
    assert resolving(NOTHING, city("spiked-tail", "acid-attack"))[P2].hearts == 8


@card("stretchy")
def test_stretchy_changes_dice_for_two_energy_each():
    table = rolling("112233", city("stretchy", energy=5)).say(P1, "stretchy/1/3", "stretchy/1/3")

    assert table.end().score(P1) == (10, 4, 1)


@card("urbavore")
def test_urbavore_adds_a_star_and_a_claw_in_tokyo():
    table = starting(city("urbavore"), luck="C11223").say(P1, "resolve")

    assert (table[P1].stars, table[P2].hearts) == (3, 8)
    assert resolving("C11223", outside("urbavore"), city())[P2].hearts == 9
    assert starting(city("urbavore"), seats=2, duel="on").score(P1) == (10, 1, 1)


@card("were-only-making-it-stronger")
def test_two_damage_at_once_makes_it_stronger_too_late_for_wings():
    victim = outside("were-only-making-it-stronger", "wings", energy=1)

    assert resolving("CCCC12", city(), victim).end().score(P2) == (6, 0, 2)
    assert resolving("C11223", city(), victim).end().score(P2) == (9, 0, 1)


@card("wings")
def test_wings_stop_own_cards_and_poison_for_one_turn():
    table = buying("tank", outside("wings", energy=6, poison=2), seats=2).say(P1, "wings").end()
    assert table.score(P1) == (10, 4, 0)

    assert table.play_turn().play_turn()[P1].hearts == 8


def discard_card(name, buyer, rival):
    """Hearts, stars and energy afterwards. The buyer had 7, 0 and the price, the rival 10, 7 and 5."""

    @card(name)
    def scenario():
        table = buying(name, city(hearts=7), outside(stars=7, energy=5))

        assert (table.score(P1), table.score(P2), table.state.discards) == (buyer, rival, [name])

    return pytest.param(scenario, id=name)


UNTOUCHED = (10, 7, 5)


@pytest.mark.parametrize(
    "scenario",
    [
        discard_card("apartment-building", (7, 3, 0), UNTOUCHED),
        discard_card("commuter-train", (7, 2, 0), UNTOUCHED),
        discard_card("corner-store", (7, 1, 0), UNTOUCHED),
        discard_card("death-from-above", (7, 2, 0), UNTOUCHED),
        discard_card("energize", (7, 0, 9), UNTOUCHED),
        discard_card("evacuation-orders", (7, 0, 0), (10, 2, 5)),
        discard_card("flame-thrower", (7, 0, 0), (8, 7, 5)),
        discard_card("gas-refinery", (7, 2, 0), (7, 7, 5)),
        discard_card("heal", (9, 0, 0), UNTOUCHED),
        discard_card("high-altitude-bombing", (4, 0, 0), (7, 7, 5)),
        discard_card("jet-fighters", (3, 5, 0), UNTOUCHED),
        discard_card("national-guard", (5, 2, 0), UNTOUCHED),
        discard_card("nuclear-power-plant", (10, 2, 0), UNTOUCHED),
        discard_card("skyscraper", (7, 4, 0), UNTOUCHED),
        discard_card("tank", (4, 4, 0), UNTOUCHED),
        discard_card("vast-storm", (7, 2, 0), (10, 7, 3)),
    ],
)
def test_a_discard_card_does_what_it_says_once(scenario):
    scenario()


@card("death-from-above")
def test_death_from_above_clears_tokyo_and_rewards_only_a_newcomer():
    table = buying("death-from-above", {}, city("burrowing"), bay(), seats=5)
    assert (table.places, table.score(P1)) == ({P1: "city"}, (10, 3, 0))

    table = buying("death-from-above", bay(), city(), seats=5)
    assert (table.places, table[P1].stars) == ({P1: "city"}, 2)


@card("evacuation-orders")
def test_evacuation_orders_stop_at_no_stars():
    assert buying("evacuation-orders", {}, outside(stars=3))[P2].stars == 0


@card("frenzy")
def test_frenzy_gives_a_whole_turn_after_this_one_has_ended():
    table = buying("frenzy", city(poison=1)).next_turn()

    assert (table.asked, table.score(P1)) == ({P1: "roll"}, (9, 2, 0))
    assert table.say(P1, "resolve").state.turn.seat == P2


@card("frenzy")
def test_frozen_time_comes_before_an_opportunists_frenzy_and_play_then_resumes_in_order():
    opportunist = outside("opportunist", energy=7)
    table = resolving("111EE2", outside("freeze-time"), city(), opportunist, market=["heal", "jets", "tank"])

    table.say(P1, "sweep", luck=["frenzy", "mimic", "energize"]).say(P3, "frenzy").say(P1, "yes")
    turns = [
        table.state.turn.seat,
        table.play_turn("11223").state.turn.seat,
        table.play_turn().state.turn.seat,
    ]

    assert turns == [P1, P3, P2]
