"""Damage beyond the main hit, lost Energy, and healing."""

from dataclasses import replace

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.aims import ids
from cogs.tcg.rules.cards import CARDS
from cogs.tcg.rules.damage import COUNTER, last_blow
from cogs.tcg.rules.effects.lingering import bar_attack, choose_attack
from cogs.tcg.rules.energy import selected
from cogs.tcg.rules.events import Cured
from cogs.tcg.rules.field import discard_energy
from cogs.tcg.rules.state import Pokemon, State
from cogs.tcg.rules.stats import face, type_of, weakness
from cogs.tcg.rules.use import Use, heal, hurt


def hit_bench(use: Use, block: do.HitBench) -> None:
    own, theirs = use.side.bench, use.opponent.bench
    targets = {"own": own, "theirs": theirs}.get(block.whom, theirs + own)
    if block.whom == "same-type":
        kind = type_of(use.state, use.defender)
        targets = [pokemon for pokemon in targets if kind != "C" and type_of(use.state, pokemon) == kind]
    for pokemon in targets:
        use.strike(pokemon, block.amount)


def snipe(use: Use, block: do.Snipe) -> None:
    chosen = ids(use.opponent.bench)
    if len(chosen) > block.count == 1:
        chosen = [use.choose("snipe", chosen, amount=block.amount)]
    elif len(chosen) > block.count:
        chosen = list(use.game.pick(use.side.seat, "snipe-many", chosen, block.count, block.count))
    for pokemon in use.opponent.bench:
        if pokemon.id in chosen:
            use.strike(pokemon, block.amount)


def storm(use: Use, block: do.Storm) -> None:
    for pokemon, coin in zip(use.opponent.bench, use.coins, strict=True):
        if coin == "H":
            use.strike(pokemon, block.amount)
    if tails := use.coins.count("T"):
        use.strike(use.user, tails * block.recoil, "recoil")


def remove_energy(use: Use, block: do.RemoveEnergy) -> None:
    target = use.state.pokemon(use.aim.split("/")[0]) if block.whom == "chosen" else use.defender
    if target.energy and use.reaches(target):
        cards = selected(use.target(block, "remove-energy")[-1])
        discard_energy(use.game, target, cards)
        use.record(target).energy_lost += len(cards)


def mirror_move(use: Use, block: do.MirrorMove) -> None:
    """The damage has been done as the attack's own. This repeats the rest."""
    blow, defender = last_blow(use.state, use.user), use.defender
    if blow.condition:
        use.inflict(defender, blow.condition)
    if blow.poison:
        use.inflict(defender, "poisoned", blow.poison)
    if blow.energy_lost:
        remove_energy(use, do.RemoveEnergy(most=blow.energy_lost))
    for mark in blow.marks:
        if mark.kind == "no-attack":
            choose_attack(use)
            bar_attack(use)
        elif mark.kind != "weakness" or weakness(use.state, defender):
            partner = mark.partner and use.user.id
            use.mark(defender, replace(mark, until=mark.until and mark.until + 1, partner=partner))


def move_counters(use: Use, block: do.MoveCounters) -> None:
    giver, taker, count = use.aim.split("/")
    heal(use.game, use.state.pokemon(giver), int(count) * COUNTER)
    hurt(use.game, use.state.pokemon(taker), int(count) * COUNTER, "counters")


def heal_one(use: Use, block: do.Heal) -> None:
    patient = use.user if block.whom == "self" else use.state.pokemon(use.aim)
    amount = patient.damage if block.amount == "all" else min(block.amount, patient.damage)
    if block.whom == "chosen" and fights_with_damage(use.state, patient):
        amount = int(use.choose("heal", [str(some) for some in range(amount, 0, -COUNTER)]))
    heal(use.game, patient, amount)


def fights_with_damage(state: State, pokemon: Pokemon) -> bool:
    """Whether healing less than one may could pay: for Flail or Rage, now, once evolved, or copied."""
    cards = [
        face(state, pokemon),
        *[card for card in CARDS.values() if card.evolves_from == pokemon.card.name],
    ]
    return any(
        block in (do.Times("own-counters"), do.Bonus(COUNTER, "own-counters"), do.Metronome())
        for card in cards
        for attack in card.attacks
        for block in attack.effects
    )


def leech(use: Use, block: do.Leech) -> None:
    if use.dealt and use.user.damage and use.game.confirm(use.side.seat, "leech", amount=block.amount):
        heal(use.game, use.user, block.amount)


def heal_team(use: Use, block: do.HealTeam) -> None:
    for pokemon in use.side.team:
        if pokemon.damage:
            heal(use.game, pokemon, pokemon.damage)
            discard_energy(use.game, pokemon, pokemon.energy)


def cure(use: Use, block: do.Cure) -> None:
    use.user.condition, use.user.poison = "", 0
    use.game.emit(Cured(use.side.seat, use.user.cards[-1]))
