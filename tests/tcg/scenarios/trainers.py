from cogs.tcg.rules.events import Moved, ShowedHand
from tests.tcg.scenarios.register import trainer
from tests.tcg.table import A, B, Table, card, cards, damage, energy, mon, names, pay

JABBER = mon("Hitmonchan", "FFF")


def found(table, viewer):
    return [event.cards for event in table.events(Moved, viewer) if event.route == "found"]


@trainer("Clefairy Doll", "Mysterious Fossil")
def stands_in_for_a_pokemon(name):
    table = Table(hand=[name]).play(name)
    assert (names(table.mine.bench), table.mine.discard) == (["Chansey", name], [])
    assert table.do(f"discard:{table.mine.bench[1].id}").mine.discard == cards(name)
    assert table.theirs.prizes_left == 6


@trainer("Computer Search")
def trades_two_cards_for_any_in_secret(name):
    table = (
        Table(hand=[name, "W", "W", "F"], deck=["Bill", "L"]).play(name).discard("W", "F").do(card("Bill"))
    )
    assert (sorted(table.mine.hand), sorted(table.mine.discard)) == (
        cards("W", "Bill"),
        cards("W", "F", name),
    )
    assert (found(table, A), found(table, B)) == ([(card("Bill"),)], [()])


@trainer("Devolution Spray")
def takes_off_a_stage_and_those_above(name):
    table = Table(mon("Blastoise", "W", damage=20, condition="confused"), hand=[name])
    table.play(name, table.a, card("Wartortle"))
    assert (table.a.card.name, table.a.damage, table.a.energy, table.a.condition) == (
        "Squirtle",
        20,
        energy("W"),
        "",
    )
    assert sorted(table.mine.discard) == cards("Wartortle", "Blastoise", name)


@trainer("Impostor Professor Oak")
def gives_the_opponent_seven_new_cards(name):
    theirs = Table(hand=[name], their_hand="WW").play(name).theirs
    assert (len(theirs.hand), theirs.deck_size, theirs.discard) == (7, 15, [])


@trainer("Item Finder")
def trades_two_cards_for_a_discarded_trainer(name):
    table = Table(hand=[name, "Potion", "W"], discard=["Bill", "Abra"])
    assert table.refused(lambda: table.play(name, card("Potion"))) == "tcg-bad-target"
    assert table.play(name, card("Bill")).mine.hand == cards("Bill")


@trainer("Lass")
def shows_both_hands_and_shuffles_their_trainers_away(name):
    table = Table(hand=[name, "Bill", "W"], their_hand=["Mysterious Fossil", "Abra"]).play(name)
    assert (table.mine.hand, table.theirs.hand, table.theirs.deck_size) == (cards("W"), cards("Abra"), 21)
    assert [list(event.cards) for event in table.events(ShowedHand)] == [
        cards("Bill", "W"),
        cards("Mysterious Fossil", "Abra"),
    ]


@trainer("Pokémon Breeder")
def skips_stage_one(name):
    table = Table("Squirtle", hand=[name, "Blastoise"])
    assert table.play(name, card("Blastoise"), table.a).a.cards == (card("Squirtle"), card("Blastoise"))


@trainer("Pokémon Trader")
def swaps_pokemon_in_the_open(name):
    table = Table(hand=[name, "Abra"], deck=["Blastoise", "Clefairy Doll"]).play(name, card("Abra"))
    assert table.asked.options == [card("Blastoise"), "none"]
    table.do(card("Blastoise"))
    assert (table.mine.hand, sorted(table.mine.deck)) == (cards("Blastoise"), cards("Abra", "Clefairy Doll"))
    assert [event.cards for event in table.events(Moved, B)] == [(card("Blastoise"),), (card("Abra"),)]


@trainer("Scoop Up")
def returns_only_the_basic_card(name):
    table = Table(mon("Wartortle", "W"), hand=[name])
    table.play(name, table.a)
    assert (table.mine.hand, sorted(table.mine.discard)) == (cards("Squirtle"), cards("Wartortle", "W", name))


@trainer("Super Energy Removal")
def trades_one_energy_for_two(name):
    table = Table(b=mon("Chansey", "DWW"), bench=[mon("Abra", "P")], hand=[name])
    table.play(name, table.b, pay("DW"))
    assert (table.b.energy, table.mine.bench[0].energy) == (energy("W"), ())


@trainer("Defender")
def takes_off_twenty_until_the_opponent_has_moved(name):
    table = Table("Blastoise", JABBER, hand=[name])
    table.play(name, table.a).end().attack("Special Punch")
    assert (table.a.damage, table.mine.discard) == (20, cards(name))


@trainer("Energy Retrieval")
def trades_a_card_for_two_basic_energy(name):
    table = Table(hand=[name, "F"], discard="WWD")
    assert table.refused(lambda: table.play(name, pay("WD"))) == "tcg-bad-target"
    assert table.play(name, pay("WW")).mine.hand == cards("W", "W")


@trainer("Full Heal")
def cures(name):
    active = Table(mon("Chansey", condition="asleep", poison=20, damage=10), hand=[name]).play(name).a
    assert (active.condition, active.poison, active.damage) == ("", 0, 10)


@trainer("Maintenance")
def shuffles_two_cards_back_for_one(name):
    mine = Table(hand=[name, "W", "F"]).play(name).mine
    assert (len(mine.hand), mine.deck_size, mine.discard) == (1, 21, cards(name))


@trainer("PlusPower")
def adds_ten_for_a_turn(name):
    table = Table(JABBER, "Blastoise", hand=[name, name]).play(name).play(name).attack("Jab")
    assert (table.b.damage, table.mine.discard) == (40, cards(name, name))


@trainer("Pokémon Center")
def heals_the_damaged_and_takes_their_energy(name):
    team = Table(mon("Chansey", "DD", damage=90), bench=[mon("Abra", "P")], hand=[name]).play(name).mine.team
    assert [(one.damage, one.energy) for one in team] == [(0, ()), (0, energy("P"))]


@trainer("Pokémon Flute")
def benches_an_opposing_basic(name):
    table = Table(hand=[name], their_discard=["Abra", "Kadabra", "Clefairy Doll"])
    assert [move for move in table.asked.options if move.startswith("play")] == [
        f"play:{card(name)}/{card('Abra')}"
    ]
    table.play(name, card("Abra"))
    assert (names(table.theirs.bench), damage(table.theirs.bench)) == (["Chansey", "Abra"], [0, 0])


@trainer("Pokédex")
def arranges_the_top_five(name):
    table = Table(hand=[name, "Bill"], deck="WFPGR").play(name).do("/".join(map(card, "PRWFG")))
    assert table.play("Bill").mine.hand == [card("P"), card("R")]


@trainer("Professor Oak")
def discards_the_hand_for_seven_cards(name):
    mine = Table(hand=[name, "W"]).play(name).mine
    assert (mine.hand, sorted(mine.discard)) == (cards(*"L" * 7), cards("W", name))


@trainer("Revive")
def benches_a_basic_at_half_health(name):
    bench = Table(hand=[name], discard=["Hitmonchan"]).play(name, card("Hitmonchan")).mine.bench
    assert (names(bench), damage(bench)) == (["Chansey", "Hitmonchan"], [0, 30])


@trainer("Super Potion")
def heals_forty_for_an_energy(name):
    table = Table(mon("Chansey", "W", damage=50), hand=[name])
    assert (table.play(name, table.a).a.damage, table.a.energy) == (10, ())


@trainer("Bill")
def draws_two(name):
    assert Table(hand=[name]).play(name).mine.hand == cards("L", "L")


@trainer("Energy Removal")
def removes_one_energy_card(name):
    table = Table(their_bench=[mon("Abra", "DP")], hand=[name])
    assert table.play(name, table.theirs.bench[0], card("D")).theirs.bench[0].energy == energy("P")


@trainer("Gust of Wind")
def drags_out_a_benched_pokemon(name):
    table = Table(their_bench=["Abra", "Onix"], hand=[name])
    assert table.play(name, table.theirs.bench[1]).b.card.name == "Onix"


@trainer("Potion")
def heals_twenty(name):
    table = Table(bench=[mon("Onix", damage=30)], hand=[name])
    assert table.play(name, table.mine.bench[0]).mine.bench[0].damage == 10


@trainer("Switch")
def switches_even_a_paralyzed_pokemon(name):
    table = Table(mon("Onix", condition="paralyzed", poison=10), hand=[name])
    onix = table.play(name, table.mine.bench[0]).mine.bench[0]
    assert (onix.card.name, onix.condition, onix.poison) == ("Onix", "", 0)


@trainer("Poké Ball")
def finds_a_pokemon_on_heads(name):
    table = Table(hand=[name, name], deck=["Kadabra", "Bill"]).play(name, coins="T").play(name, coins="H")
    assert table.asked.options == [card("Kadabra"), "none"]
    assert (table.do(card("Kadabra")).mine.hand, found(table, B)) == (cards("Kadabra"), [(card("Kadabra"),)])


@trainer("Mr. Fuji")
def shuffles_a_benched_pokemon_into_the_deck(name):
    table = Table(bench=[mon("Kadabra", "P")], hand=[name], deck="")
    assert table.refused(lambda: table.play(name, table.a)) == "tcg-bad-target"
    assert sorted(table.play(name, table.mine.bench[0]).mine.deck) == cards("Abra", "Kadabra", "P")


@trainer("Energy Search")
def finds_a_basic_energy_in_secret(name):
    table = Table(hand=[name], deck="DW").play(name)
    assert table.asked.options == [card("W"), "none"]
    assert (table.do(card("W")).mine.hand, found(table, B)) == (cards("W"), [()])


@trainer("Gambler")
def trades_the_hand_for_eight_cards_or_one(name):
    assert [len(Table(hand=[name, "W", "W"]).play(name, coins=coin).mine.hand) for coin in "HT"] == [8, 1]


@trainer("Recycle")
def puts_a_discarded_card_on_top_on_heads(name):
    tables = [Table(hand=[name], discard=["Abra"]).play(name, card("Abra"), coins=coin) for coin in "HT"]
    assert [table.end().end().mine.hand for table in tables] == [cards("Abra"), cards("L")]
