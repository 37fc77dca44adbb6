"""What a Pokémon is right now. Ditto, Muk and lingering effects make that differ from its card."""

from collections.abc import Iterable

from cogs.tcg.rules.blocks import Type
from cogs.tcg.rules.cards import CARDS, Card, Passive, Power
from cogs.tcg.rules.energy import ANY, provided, units
from cogs.tcg.rules.state import Pokemon, State


def powers_are_off(state: State) -> bool:
    for pokemon in state.in_play:
        printed = CARDS[pokemon.cards[-1]].power
        if printed and printed.passive == "no-powers" and not pokemon.condition:
            return True
    return False


def face(state: State, pokemon: Pokemon) -> Card:
    """The card whose name, HP, type, attacks and Power count: its own, or the one that Ditto copies."""
    card = CARDS[pokemon.cards[-1]]
    if not card.power or card.power.passive != "transform":
        return card
    if pokemon is not state.sides[pokemon.seat].active or pokemon.condition or powers_are_off(state):
        return card
    if facing := state.sides[1 - pokemon.seat].active:
        model = facing.card
    else:
        last = pokemon.mark("form")
        model = CARDS[last.source] if last else card
    return card if model.power and model.power.passive in ("no-powers", "transform") else model


def power(state: State, pokemon: Pokemon) -> Power | None:
    """Its Power, if that is working."""
    if not CARDS[pokemon.cards[-1]].power or pokemon.condition:
        return None
    found = face(state, pokemon).power
    return found if found and (found.passive == "no-powers" or not powers_are_off(state)) else None


def has(state: State, pokemon: Pokemon, passive: Passive) -> bool:
    printed = CARDS[pokemon.cards[-1]].power
    if not printed or printed.passive not in (passive, "transform"):
        return False
    found = power(state, pokemon)
    return found is not None and found.passive == passive


def any_has(state: State, team: Iterable[Pokemon], passive: Passive) -> bool:
    return any(has(state, pokemon, passive) for pokemon in team if CARDS[pokemon.cards[-1]].power)


def hp_left(state: State, pokemon: Pokemon) -> int:
    return max(0, face(state, pokemon).hp - pokemon.damage)


def type_of(state: State, pokemon: Pokemon) -> str:
    if pokemon.marks and (shifted := pokemon.mark("type")):
        working = power(state, pokemon)
        if working and working is CARDS[shifted.source].power:
            return shifted.detail
    return face(state, pokemon).type


def weakness(state: State, pokemon: Pokemon) -> str | None:
    printed, changed = face(state, pokemon).weakness, pokemon.mark("weakness")
    return changed.detail if changed and printed else printed


def resistance(state: State, pokemon: Pokemon) -> str | None:
    changed = pokemon.mark("resistance")
    return changed.detail if changed else face(state, pokemon).resistance


def retreat_cost(state: State, pokemon: Pokemon) -> int:
    cost = face(state, pokemon).retreat
    for benched in state.sides[pokemon.seat].bench:
        if cost and benched is not pokemon and has(state, benched, "retreat-aid"):
            cost -= 1
    return cost


def energy_of(state: State, pokemon: Pokemon) -> str:
    """The units of Energy that it can attack with."""
    have = units(pokemon.energy)
    card = CARDS[pokemon.cards[-1]]
    if card.power:
        if face(state, pokemon) is not card:
            return ANY * len(have)
        if has(state, pokemon, "energy-burn"):
            return card.type * len(have)
    return have


def energy_cards(state: State, pokemon: Pokemon, kind: Type | None) -> tuple[str, ...]:
    """Its Energy cards that can pay for "discard an Energy card of this type"."""
    if kind is None or face(state, pokemon) is not pokemon.card:
        return pokemon.energy
    return tuple([energy for energy in pokemon.energy if kind in provided(energy)])


def may_evolve(state: State, pokemon: Pokemon) -> bool:
    """Whether the time is right. Both players' first turns are too early."""
    return (
        state.turn > 2 and pokemon.changed < state.turn and not any_has(state, state.in_play, "no-evolving")
    )
