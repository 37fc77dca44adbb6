from cogs.tcg.rules.events import Damaged, Flipped
from tests.tcg.scenarios.register import attacks
from tests.tcg.table import A, B, Table, card, cards, damage, energy, mon, names, pay

JABBER = mon("Hitmonchan", "FFF")
STRONG = mon("Dewgong", "WWW")


def taken(table, seat):
    """Damage from attacks and recoil, even if it led to a Knock Out."""
    return [event.amount for event in table.events(Damaged) if event.seat == seat and event.cause != "poison"]


# Conditions


@attacks("""Gyarados: Bubblebeam 40, Magneton BS: Thunder Wave 30, Electabuzz: Thundershock 10,
    Dewgong: Ice Beam 30, Abra: Psyshock 10, Caterpie: String Shot 10, Magnemite: Thunder Wave 10,
    Metapod: Stun Spore 20, Squirtle: Bubble 10, Starmie: Star Freeze 20, Tangela: Bind 20,
    Pinsir: Irongrip 20, Snorlax: Body Slam 30, Lickitung: Tongue Wrap 10, Oddish: Stun Spore 10,
    Venonat: Stun Spore 10, Articuno: Freeze Dry 30, Gastly FO: Lick 10, Golduck: Psyshock 10,
    Slowbro: Psyshock 20, Ekans: Wrap 20, Grimer: Nasty Goo 10""")
def paralyzes_on_heads(swing, amount):
    heads, tails = swing("H").b, swing("T").b
    assert (heads.damage, heads.condition, tails.damage, tails.condition) == (amount, "paralyzed", amount, "")


@attacks("""Alakazam: Confuse Ray 30, Drowzee: Confuse Ray 10, Vulpix: Confuse Ray 10, Lapras: Confuse Ray 10,
    Lickitung: Supersonic 0, Nidorina: Supersonic 0, Tentacruel: Supersonic 0, Shellder: Supersonic 0,
    Zubat: Supersonic 0""")
def confuses_on_heads(swing, amount):
    heads, tails = swing("H").b, swing("T").b
    assert (heads.damage, heads.condition, tails.damage, tails.condition) == (amount, "confused", amount, "")


@attacks("Clefairy: Sing, Gastly BS: Sleeping Gas")
def sends_to_sleep_on_heads(swing):
    assert (swing("HT").b.condition, swing("T").b.condition) == ("asleep", "")


@attacks("""Haunter BS: Hypnosis 0, Wigglytuff: Lullaby 0, Parasect: Spore 0, Exeggcute: Hypnosis 0,
    Jigglypuff: Lullaby 0, Paras: Spore 0, Haunter FO: Nightmare 10""")
def sends_to_sleep(swing, amount):
    target = swing("T").b
    assert (target.damage, target.condition) == (amount, "asleep")


@attacks("""Beedrill: Poison Sting 40, Kakuna: Poisonpowder 20, Weedle: Poison Sting 10,
    Weepinbell: Poisonpowder 10, Muk: Sludge 30, Magmar FO: Smog 20, Weezing: Smog 20,
    Ekans: Spit Poison 0""")
def poisons_on_heads(swing, amount):
    assert (swing("H").b.damage, swing("T").b.damage) == (amount + 10, amount)


@attacks("""Ivysaur: Poisonpowder 20 10, Tangela: Poisonpowder 20 10, Gloom: Poisonpowder 0 10,
    Arbok: Poison Fang 20 10, Tentacruel: Jellyfish Sting 10 10, Nidoking: Toxic 20 20""")
def poisons(swing, amount, poison):
    assert swing().end().b.damage == amount + 2 * poison


@attacks("Koffing: Foul Gas")
def poisons_or_confuses(swing):
    heads, tails = swing("H").b, swing("T").b
    assert (heads.poison, heads.condition, tails.poison, tails.condition) == (10, "", 0, "confused")


@attacks("Venomoth: Venom Powder")
def poisons_and_confuses_on_heads(swing):
    heads, tails = swing("H").b, swing("T").b
    assert (heads.poison, heads.condition, tails.poison, tails.condition) == (10, "confused", 0, "")


@attacks("Gloom: Foul Odor")
def confuses_both(swing):
    table = swing()
    assert (table.a.condition, table.b.condition, table.b.damage) == ("confused", "confused", 20)


@attacks("Vileplume: Petal Dance")
def dances_itself_dizzy(swing):
    table = swing("HTH")
    assert (table.b.damage, table.a.condition) == (80, "confused")


@attacks("Primeape: Tantrum 0 50, Tauros: Rampage 20 40")
def confuses_itself_on_tails(swing, hurt, amount):
    table = swing("T", hurt=hurt)
    assert (table.b.damage, table.a.condition, swing("H").a.condition) == (amount, "confused", "")


@attacks("Cloyster: Clamp")
def paralyzes_or_misses(swing):
    heads, tails = swing("H").b, swing("T").b
    assert (heads.damage, heads.condition, tails.damage, tails.condition) == (30, "paralyzed", 0, "")


@attacks("Haunter BS: Dream Eater")
def needs_a_sleeper(swing):
    table = swing.table()
    assert table.refused(lambda: table.attack(swing.name)) == "tcg-needs-defender-asleep"
    assert swing(b=mon("Blastoise", condition="asleep")).b.damage == 50


# Sums and coins


@attacks("""Beedrill: Twineedle 2 30, Dragonair: Slam 2 30, Jynx: Doubleslap 2 10, Nidorino: Double Kick 2 30,
    Poliwhirl: Doubleslap 2 30, Doduo: Fury Attack 2 10, Jolteon: Pin Missile 4 20,
    Kangaskhan: Comet Punch 4 20, Marowak: Bonemerang 2 30, Nidorina: Double Kick 2 30,
    Primeape: Fury Swipes 3 20, Nidoran F: Fury Swipes 3 10, Dragonite: Slam 2 40,
    Cloyster: Spike Cannon 2 30, Omastar: Spike Cannon 2 30, Sandslash: Fury Swipes 3 20,
    Psyduck: Fury Swipes 3 10""")
def hits_once_for_all_its_heads(swing, coins, each):
    table = swing("H" * coins)
    assert (taken(table, B), len(table.events(Flipped)[0].coins)) == ([coins * each], coins)
    assert swing("T" * coins).b.damage == 0


@attacks("Exeggutor: Big Eggsplosion")
def flips_for_each_energy(swing):
    assert swing("HHTH", more="DG").b.damage == 60


@attacks("Geodude: Stone Barrage")
def flips_until_tails(swing):
    assert (swing("HHHT").b.damage, swing("T").b.damage) == (30, 0)


@attacks("""Flareon: Quick Attack 30 10, Jolteon: Quick Attack 30 10, Vaporeon: Quick Attack 30 10,
    Eevee: Quick Attack 30 10, Rapidash: Stomp 30 20, Tauros: Stomp 30 20, Nidoran M: Horn Hazard 30 0,
    Moltres: Dive Bomb 80 0""")
def does_more_on_heads(swing, heads, tails):
    assert (swing("H").b.damage, swing("T").b.damage) == (heads, tails)


@attacks("Nidoking: Thrash, Electabuzz: Thunderpunch")
def does_more_or_hurts_itself(swing):
    heads, tails = swing("H"), swing("T")
    assert (heads.b.damage, heads.a.damage, tails.b.damage, tails.a.damage) == (40, 0, 30, 10)


@attacks("""Blastoise: Hydro Pump 40, Poliwrath: Water Gun 30, Poliwag: Water Gun 10, Vaporeon: Water Gun 30,
    Lapras: Water Gun 10, Omastar: Water Gun 20, Seadra: Water Gun 20, Omanyte: Water Gun 10""")
def adds_up_to_two_spare_water(swing, base):
    assert [swing(more=more).b.damage - base for more in ("F", "W", "WWW")] == [0, 10, 20]


@attacks(
    """Magikarp: Flail 20, Kingler: Flail 20, Dodrio: Rage 30, Cubone: Rage 30, Machoke: Karate Chop 30"""
)
def counts_its_own_damage(swing, with_two_counters):
    assert swing(hurt=20).b.damage == with_two_counters


@attacks("Jynx: Meditate 50, Mr. Mime: Meditate 40")
def counts_the_defenders_damage(swing, with_three_counters):
    assert taken(swing(b=mon("Blastoise", damage=30)), B) == [with_three_counters]


@attacks("Mewtwo: Psychic")
def counts_the_defenders_energy_cards(swing):
    assert swing(b=mon("Blastoise", "WD")).b.damage == 30


@attacks("Nidoqueen: Boyfriends")
def counts_its_own_nidoking(swing):
    assert swing(bench=["Nidoking", "Nidoking", "Nidorino"], their_bench=["Nidoking"]).b.damage == 60


@attacks("Wigglytuff: Do the Wave")
def counts_its_bench(swing):
    assert swing(bench=["Abra"] * 3).b.damage == 40


@attacks("Raticate: Super Fang")
def takes_half_of_what_is_left(swing):
    assert taken(swing(b=mon("Chansey", damage=30)), B) == [50]


@attacks("Magneton FO: Sonicboom")
def ignores_weakness_and_resistance(swing):
    assert (swing(b="Blastoise").b.damage, swing(b="Rhydon").b.damage) == (20, 20)


# Costs


@attacks("""Ninetales: Fire Blast 80, Arcanine: Flamethrower 50, Charmeleon: Flamethrower 50,
    Magmar BS: Flamethrower 50, Charmander: Ember 30, Flareon: Flamethrower 60""")
def burns_a_fire_energy(swing, amount):
    table = swing(more="G")
    assert (table.b.damage, table.mine.discard) == (amount, cards("R"))


@attacks("Charizard: Fire Spin")
def burns_any_two_energy_cards(swing):
    table = swing(more="D")
    table.do(f"{table.a.id}/{pay('DR')}")
    assert (table.b.damage, table.a.energy) == (100, energy("RRR"))


@attacks("Zapdos BS: Thunderbolt")
def spends_all_its_energy(swing):
    table = swing(more="D")
    assert (table.b.damage, table.a.energy, len(table.mine.discard)) == (100, (), 5)


# Recoil and the Bench


@attacks("Chansey: Double-edge 80 80, Arcanine: Take Down 80 30, Machoke: Submission 60 20")
def hurts_itself(swing, amount, recoil):
    table = swing()
    assert (table.b.damage, table.a.damage) == (amount, recoil)


@attacks("""Raichu BS: Thunder 60 30, Zapdos BS: Thunder 60 30, Electrode BS: Electric Shock 50 10,
    Pikachu BS: Thunder Jolt 30 10""")
def hurts_itself_on_tails(swing, amount, recoil):
    table = swing("T")
    assert (table.b.damage, table.a.damage, swing("H").a.damage) == (amount, recoil, 0)


@attacks("""Magneton BS: Selfdestruct 80 20, Magnemite: Selfdestruct 40 10, Magneton FO: Selfdestruct 100 20,
    Golem: Selfdestruct 100 20, Weezing: Selfdestruct 60 10""")
def blows_up(swing, amount, splash):
    table = swing()
    assert (taken(table, B), taken(table, A)) == ([amount, splash], [splash, amount])


@attacks("Dugtrio: Earthquake")
def shakes_its_own_bench(swing):
    table = swing(bench=["Chansey", "Pidgey"])
    assert (damage(table.mine.team), damage(table.theirs.team)) == ([0, 10, 10], [70, 0])


@attacks("Articuno: Blizzard")
def hits_one_bench_by_a_coin(swing):
    assert [damage(swing(coin).state.in_play) for coin in "HT"] == [[0, 0, 50, 10], [0, 10, 50, 0]]


@attacks("Electrode JU: Chain Lightning")
def jumps_to_the_same_type(swing):
    table = swing(b="Tangela", bench=["Oddish", "Abra"], their_bench=["Chansey", "Paras"])
    assert damage(table.state.in_play) == [0, 10, 0, 20, 0, 10]
    assert damage(swing().state.in_play) == [0, 0, 20, 0]


@attacks("""Pikachu JU: Spark 20 10, Gengar: Dark Mind 30 10, Hypno: Dark Mind 30 10,
    Hitmonlee: Stretch Kick 0 20""")
def snipes(swing, amount, splash):
    table = swing(their_bench=["Abra", "Chansey"])
    table.do(table.theirs.bench[1].id)
    assert damage(table.theirs.team) == [amount, 0, splash]


@attacks("Raichu FO: Gigashock")
def snipes_three(swing):
    table = swing(their_bench=["Abra"] * 4)
    table.do("done", *[pokemon.id for pokemon in table.theirs.bench[1:]])
    assert damage(table.theirs.team) == [30, 0, 10, 10, 10]
    assert damage(swing(their_bench=["Abra"] * 2).theirs.team) == [30, 10, 10]


@attacks("Zapdos FO: Thunderstorm")
def flips_for_each_benched_pokemon(swing):
    table = swing("THT", their_bench=["Abra"] * 3)
    assert (damage(table.theirs.team), table.a.damage) == ([40, 0, 20, 0], 20)


# Healing


@attacks("Kadabra: Recover, Starmie: Recover")
def heals_fully_for_an_energy(swing):
    table = swing(hurt=50, more="G")
    assert (table.a.damage, table.mine.discard) == (0, cards(swing.energy[0]))


@attacks("""Butterfree: Mega Drain 20, Kabutops: Absorb 20, Venonat: Leech Life 10, Golbat: Leech Life 20,
    Zubat: Leech Life 10""")
def drains(swing, healed):
    assert swing(hurt=30).a.damage == 30 - healed


@attacks("Bulbasaur: Leech Seed, Exeggcute: Leech Seed")
def may_heal_if_it_did_damage(swing):
    assert [swing(hurt=20).do(answer).a.damage for answer in ("yes", "no")] == [10, 20]
    assert swing(hurt=20, b=mon("Chansey", trainers=(card("Defender"),))).asked.kind == "turn"


@attacks("Slowpoke: Spacing Out")
def heals_on_heads_if_damaged(swing):
    assert (swing("H", hurt=20).a.damage, swing("T", hurt=20).a.damage) == (10, 20)
    table = swing.table()
    assert table.refused(lambda: table.attack(swing.name)) == "tcg-needs-damaged"


# Lingering effects


@attacks("""Chansey: Scrunch, Kakuna: Stiffen, Metapod: Stiffen, Wartortle: Withdraw, Squirtle: Withdraw,
    Shellder: Hide in Shell""")
def stops_damage_but_not_effects_on_heads(swing):
    heads, tails = (swing(coin, b=mon("Caterpie", "G")).attack("String Shot", "H").a for coin in "HT")
    assert (heads.damage, heads.condition) == (0, "paralyzed")
    assert tails.damage > 0


@attacks("Onix: Harden, Graveler: Harden")
def stops_small_hits(swing):
    assert swing(b=mon("Charmeleon", "RRR")).attack("Slash").a.damage == 0
    assert swing(b=JABBER).attack("Special Punch").a.damage == 40


@attacks("Clefable: Minimize 30, Grimer: Minimize 30, Cubone: Snivel 30, Persian: Pounce 40")
def softens_a_hit_of_50(swing, left):
    assert taken(swing(b=mon("Magmar BS", "RRR")).attack("Flamethrower"), A) == [left]


@attacks("Raichu BS: Agility 20, Fearow: Agility 20, Rapidash: Agility 30, Seadra: Agility 20")
def dodges_everything_on_heads(swing, amount):
    heads, tails = (swing(coin, b=mon("Lickitung", "L")).attack("Tongue Wrap", "H") for coin in "HT")
    assert (heads.b.damage, heads.a.damage, heads.a.condition, tails.a.damage) == (amount, 0, "", 10)


@attacks("Mewtwo: Barrier")
def dodges_everything_for_an_energy(swing):
    table = swing(b=mon("Lickitung", "L")).attack("Tongue Wrap", "H")
    assert (table.a.damage, table.a.condition, table.a.energy) == (0, "", energy("P"))


@attacks("Sandshrew: Sand-attack, Magmar FO: Smokescreen, Horsea: Smokescreen")
def makes_the_next_attack_need_heads(swing):
    assert [swing(b=JABBER).attack("Jab", coin).a.damage for coin in "HT"] == [20, 0]


@attacks("Eevee: Tail Wag, Rhyhorn: Leer")
def bars_attacks_on_heads(swing):
    table = swing("H", b=JABBER)
    assert table.refused(lambda: table.attack("Jab")) == "tcg-cannot-attack"
    assert swing("T", b=JABBER).attack("Jab").a.damage > 0


@attacks("Poliwhirl: Amnesia")
def bars_one_attack(swing):
    table = swing(b=JABBER).do("special-punch")
    assert table.refused(lambda: table.attack("Special Punch")) == "tcg-cannot-attack"
    assert table.attack("Jab").a.damage == 20


@attacks("Farfetch'd: Leek Slap")
def gets_one_try(swing):
    assert swing("H").b.damage == 30
    table = swing("T", more="LL", bench=["Rattata"]).end()
    table.retreat(table.mine.bench[0], "L").retreat(table.mine.bench[0])
    assert (table.b.damage, table.refused(lambda: table.attack(swing.name))) == (0, "tcg-cannot-attack")


@attacks("Victreebel: Acid")
def bars_retreat_on_heads(swing):
    table = swing("H", b="Scyther")
    assert table.refused(lambda: table.retreat(table.theirs.bench[0])) == "tcg-cannot-retreat"
    table.end().end().retreat(table.theirs.bench[0])


@attacks("Psyduck: Headache")
def bars_trainers_for_a_turn(swing):
    table = swing(their_hand=["Bill"])
    assert table.refused(lambda: table.play("Bill")) == "tcg-no-trainers"
    table.end().end().play("Bill")


@attacks("Scyther: Swords Dance")
def doubles_the_next_slash(swing):
    table = swing(more="D").end().attack("Slash").end().attack("Slash")
    assert taken(table, B) == [60, 30]


@attacks("Porygon: Conversion 1")
def changes_weakness(swing):
    table = swing(bench=[mon("Staryu", "W")]).do("W").end().end().end()
    assert table.retreat(table.mine.bench[0], "L").attack("Slap").b.damage == 40
    assert swing(b="Gastly BS").asked.kind == "turn"


@attacks("Porygon: Conversion 2")
def changes_its_resistance(swing):
    assert swing(b=mon("Staryu", "W")).do("W").attack("Slap").a.damage == 0


@attacks("Gastly BS: Destiny Bond")
def takes_its_attacker_along(swing):
    table = swing(b=STRONG).attack("Aurora Beam")
    assert (table.mine.prizes_left, table.theirs.prizes_left, table.b.card.name) == (5, 5, "Chansey")
    assert swing().a.energy == energy("L")


# Energy, switches and cards


@attacks("Poliwrath: Whirlpool 40, Dragonair: Hyper Beam 20, Golduck: Hyper Beam 20")
def removes_an_energy(swing, amount):
    table = swing(b=mon("Chansey", "DW")).do(card("D"))
    assert (table.b.damage, table.b.energy, table.theirs.discard) == (amount, energy("W"), cards("D"))


@attacks("Ninetales: Lure, Victreebel: Lure")
def lures(swing):
    table = swing(their_bench=["Abra", "Onix"])
    assert table.asked.seat == A
    assert table.do(table.theirs.bench[1].id).b.card.name == "Onix"


@attacks(
    """Pidgeotto: Whirlwind 20 0, Pidgey: Whirlwind 10 0, Butterfree: Whirlwind 20 0, Rhydon: Ram 50 20"""
)
def blows_the_defender_away(swing, amount, recoil):
    table = swing(their_bench=["Abra", "Onix"])
    assert table.asked.seat == B
    table.do(table.theirs.bench[1].id)
    assert (table.b.card.name, damage(table.theirs.team), table.a.damage) == ("Onix", [0, 0, amount], recoil)


@attacks("Arbok: Terror Strike")
def scares_the_defender_away_on_heads(swing):
    assert [swing(coin, their_bench=["Abra"]).b.card.name for coin in "HT"] == ["Abra", "Chansey"]


@attacks("Exeggutor: Teleport")
def teleports(swing):
    assert names(swing().mine.team) == ["Chansey", "Exeggutor"]


@attacks("Pidgeot: Hurricane")
def returns_a_survivor_to_the_hand(swing):
    table = swing(b=mon("Wartortle", "W"))
    assert (sorted(table.theirs.hand), table.mine.prizes_left) == (
        cards("Squirtle", "Wartortle", "W", "L"),
        6,
    )
    assert swing(b="Rattata").theirs.discard == cards("Rattata")


@attacks("Kangaskhan: Fetch")
def draws(swing):
    assert swing().mine.hand == cards("L")


@attacks("Meowth: Pay Day")
def draws_on_heads(swing):
    assert (swing("H").mine.hand, swing("T").mine.hand) == (cards("L"), [])


@attacks("""Marowak: Call for Friend, Bellsprout: Call for Family, Nidoran F: Call for Family, Oddish: Sprout,
    Krabby: Call for Family""")
def calls_for_company(swing):
    wanted = {"Marowak": ["Machop", "Onix"], "Nidoran F": ["Nidoran M", "Nidoran F"]}.get(
        swing.user, [swing.user]
    )
    table = swing(deck=[*wanted, "Machoke", "Abra", "F", "Mysterious Fossil"])
    assert table.asked.options == [*cards(*wanted), "none"]
    assert table.do(card(wanted[0])).mine.bench[1].cards == (card(wanted[0]),)
    full = swing.table(bench=["Abra"] * 5)
    assert full.refused(lambda: full.attack(swing.name)) == "tcg-needs-bench-space"


@attacks("Hypno: Prophecy")
def arranges_either_deck(swing):
    table = swing(their_deck=["Bill", "Abra", "W"]).do("their-deck")
    table.do("/".join(map(card, ["Abra", "W", "Bill"]))).end().end()
    assert table.theirs.hand == [card("Abra"), card("W")]


@attacks("Moltres: Wildfire")
def burns_the_opposing_deck(swing):
    table = swing(more="RRD")
    assert table.asked.options == ["0", "1", "2", "3"]
    assert (table.do("2").theirs.discard, table.a.energy) == (cards("L", "L"), energy("RD"))


@attacks("Gastly FO: Energy Conversion")
def trades_health_for_energy(swing):
    table = swing(discard=["D", "W", "W", "Bill"]).do(pay("DW"))
    assert (sorted(table.mine.hand), table.a.damage) == (cards("D", "W"), 10)


@attacks("Slowpoke: Scavenge")
def trades_energy_for_a_trainer(swing):
    table = swing(discard=["Bill", "Abra"])
    assert (table.mine.hand, table.a.energy) == (cards("Bill"), energy("P"))


@attacks("Clefairy: Metronome, Clefable: Metronome")
def copies_an_attack_without_its_discards(swing):
    table = swing(b="Charizard")
    assert (table.b.damage, table.mine.discard) == (100, [])


@attacks("Pidgeotto: Mirror Move, Spearow: Mirror Move")
def repeats_what_was_done_to_it(swing):
    table = Table(mon("Tangela", "GGG"), mon(swing.user, "LLL")).attack("Poisonpowder").attack(swing.name)
    assert (taken(table, A), table.a.poison) == ([20], 10)
