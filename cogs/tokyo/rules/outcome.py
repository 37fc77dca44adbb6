"""What some dice would do if the active monster resolved them, before anyone's defences."""

from bot.engine.phrases import Phrase
from cogs.tokyo.rules.city import free_place
from cogs.tokyo.rules.dice import ENERGY, HEART, count_claws, stars_of
from cogs.tokyo.rules.gains import energy_gain, heart_gain
from cogs.tokyo.rules.resolving import aim
from cogs.tokyo.rules.state import Monster, State


def outcome(state: State, dice: str) -> list[Phrase]:
    monster = state.active
    parts = []
    if stars := stars_of(monster, dice):
        parts.append(Phrase("tokyo-would-score", count=stars, total=monster.stars + stars))
    if hearts := dice.count(HEART):
        parts.append(healing(monster, hearts))
    if energy := energy_gain(monster, dice.count(ENERGY)):
        parts.append(Phrase("tokyo-would-charge", count=energy))
    if claws := count_claws(monster, dice):
        packets = aim(state, monster, claws)
        for amount in sorted({packet.amount for packet in packets}, reverse=True):
            victims = [packet.victim for packet in packets if packet.amount == amount]
            for key, lethal in (("tokyo-would-knock-out", True), ("tokyo-would-hit", False)):
                if seats := [victim.seat for victim in victims if (amount >= victim.hearts) == lethal]:
                    parts.append(Phrase(key, count=amount, seats=seats))
        if not packets:
            parts.append(Phrase("tokyo-would-miss"))
    if "111" in dice and monster.copies("freeze-time"):
        parts.append(Phrase("tokyo-would-freeze"))
    if not monster.in_tokyo and (place := free_place(state)):
        parts.append(Phrase("tokyo-would-enter", place=place))
    return parts or [Phrase("tokyo-would-nothing")]


def healing(monster: Monster, hearts: int) -> Phrase:
    if monster.in_tokyo:
        return Phrase("tokyo-would-not-heal")
    if monster.poison or monster.shrink:
        return Phrase("tokyo-would-cure", count=hearts)
    return Phrase("tokyo-would-heal", count=heart_gain(monster, hearts))
