"""The rulebook's two sums: the check and the damage."""

from itertools import product
from typing import NamedTuple

from cogs.rpg.rules.dex import Move, dex
from cogs.rpg.rules.state import Fight, Fighter

_TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=3)]
_AT_LEAST = [sum(total >= needed for total in _TOTALS) / len(_TOTALS) for needed in range(20)]
_SEEN_THROUGH = {("ghost", "normal"), ("ghost", "fighting"), ("dark", "psychic")}


class Check(NamedTuple):
    """3d6 + attack value must reach evasion + difficulty."""

    attack: int
    bonus: int
    evasion: int
    difficulty: int

    @property
    def needed(self) -> int:
        return self.evasion + self.difficulty - self.attack - self.bonus

    @property
    def chance(self) -> float:
        return chance_of(self.needed)


class Blow(NamedTuple):
    """Strength × type multiplier + attack modifier + stunt damage − defence modifier, at least 1."""

    strength: int
    hits: int
    multiplier: float
    attack: int
    stunt: int
    defence: int

    @property
    def damage(self) -> int:
        return max(
            1, int(self.strength * self.hits * self.multiplier) + self.attack + self.stunt - self.defence
        )


def chance_of(needed: int) -> float:
    """The chance that 3d6 reach a number."""
    return _AT_LEAST[max(0, min(19, needed))]


def identified(fight: Fight, user: Fighter, target: Fighter) -> bool:
    """What one Pokémon has identified, its whole team has."""
    condition = target.conditions.get("identified")
    return condition is not None and (
        condition.source is None or fight.fighters[condition.source].side == user.side
    )


def check(fight: Fight, user: Fighter, move: Move, target: Fighter) -> Check:
    difficulty = move.difficulty - user.stages.get("accuracy", 0)
    if identified(fight, user, target):
        return Check(user.value("attack"), move.bonus, target.values["evasion"], difficulty)
    return Check(
        user.value("attack"), move.bonus, target.evasion, difficulty + target.stages.get("evasion", 0)
    )


def type_multiplier(attacking: str, target: Fighter, seen_through: bool = False) -> float:
    chart, multiplier = dex().chart, 1.0
    for defending in target.sheet.types:
        pair = defending, attacking
        if pair != ("flying", "ground") and not (seen_through and pair in _SEEN_THROUGH):
            multiplier *= chart[defending].get(attacking, 1)
    return multiplier


def multiplier(fight: Fight, user: Fighter, move: Move, target: Fighter) -> float:
    """0 if the move cannot affect the target at all."""
    if ("needs-ground" in move.flags and target.airborne) or (
        "powder" in move.flags and "grass" in target.sheet.types
    ):
        return 0
    if move.category == "status" and move.id != "thunderwave":
        return 1
    return type_multiplier(move.type, target, identified(fight, user, target))


def blow(fight: Fight, user: Fighter, move: Move, target: Fighter, hits: int = 1, stunt: int = 0) -> Blow:
    attack, defence, screen = (
        ("atk", "def", "reflect") if move.category == "physical" else ("spa", "spd", "lightscreen")
    )
    shield = target.modifier(defence) + (2 if fight.areas and fight.under(target, screen) else 0)
    return Blow(
        move.strength, hits, multiplier(fight, user, move, target), user.modifier(attack), stunt, shield
    )
