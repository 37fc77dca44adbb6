"""The sums of an attack, from its base damage to what the target takes. Nothing here changes the state."""

from cogs.tcg.rules.blocks import Bonus, Count, Equip, HalfHp, Times
from cogs.tcg.rules.cards import CARDS, Attack
from cogs.tcg.rules.energy import spare
from cogs.tcg.rules.state import Blow, Pokemon, State
from cogs.tcg.rules.stats import energy_of, face, hp_left, power, resistance, type_of, weakness

COUNTER = 10
RESISTED = 30
CONFUSION = 20


def half_up(amount: int) -> int:
    return (amount + COUNTER) // (2 * COUNTER) * COUNTER


def half_down(amount: int) -> int:
    return amount // (2 * COUNTER) * COUNTER


def base_damage(attacker: Pokemon, attack: Attack) -> int:
    sharpened = attacker.mark("sharpened")
    if sharpened and attack is CARDS[sharpened.source].attack(sharpened.detail):
        return sharpened.amount
    return attack.damage


def last_blow(state: State, pokemon: Pokemon) -> Blow:
    """What the opponent's attack did to this Pokémon last turn."""
    blow = pokemon.blow
    return blow if blow and blow.turn == state.turn - 1 else Blow(state.turn - 1)


def summed(
    block: Bonus | Times | HalfHp, state: State, attacker: Pokemon, target: Pokemon, cost: str, damage: int
) -> int:
    """The base damage once this block has had its say. `cost` is that of the attack announced."""
    if isinstance(block, HalfHp):
        return half_up(hp_left(state, target))
    if isinstance(block, Times):
        return damage * count(block.per, state, attacker, target, cost)
    bonus = block.amount * count(block.per, state, attacker, target, cost, block.card)
    return max(0, damage + (bonus if block.most is None else min(bonus, block.most)))


def count(what: Count, state: State, attacker: Pokemon, target: Pokemon, cost: str, card: str = "") -> int:
    side = state.sides[attacker.seat]
    match what:
        case "once":
            return 1
        case "own-counters":
            return attacker.damage // COUNTER
        case "their-counters":
            return target.damage // COUNTER
        case "their-energy-cards":
            return len(target.energy)
        case "spare-water":
            return spare(energy_of(state, attacker), cost, "W")
        case "bench":
            return len(side.team) - 1
        case "named":
            return sum(face(state, pokemon).name == CARDS[card].name for pokemon in side.team)


def by_type(state: State, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    """Apply Weakness, then Resistance."""
    kind = type_of(state, attacker)
    if kind == weakness(state, target):
        amount *= 2
    if kind == resistance(state, target):
        amount = max(0, amount - RESISTED)
    return amount


def equipment(pokemon: Pokemon) -> list[Equip]:
    return [block for card in pokemon.trainers for block in CARDS[card].effects if isinstance(block, Equip)]


def boosted(attacker: Pokemon, amount: int) -> int:
    """Apply PlusPower, which cannot raise damage from nothing."""
    return (
        amount + sum(block.more for block in equipment(attacker)) if amount and attacker.trainers else amount
    )


def defended(state: State, target: Pokemon, amount: int) -> int:
    """Apply the target's Defenders, then its lingering effects, then its Power."""
    if target.trainers:
        amount -= sum(block.less for block in equipment(target))
    for mark in target.marks:
        if mark.kind == "soften":
            amount -= mark.amount
        elif mark.kind == "dodge" or (mark.kind == "shield" and (not mark.amount or amount <= mark.amount)):
            return 0
    if working := power(state, target):
        if working.passive == "wall" and amount >= working.amount:
            return 0
        if working.passive == "armor":
            amount = half_down(amount)
    return max(0, amount)
