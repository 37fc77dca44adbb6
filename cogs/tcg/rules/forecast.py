"""What a move is likely to do, worked out from what its player can see."""

from functools import partial
from math import comb
from random import Random
from typing import TypeAlias

from bot.engine.playout import Playout
from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.attack import copyable
from cogs.tcg.rules.blocks import Blocks
from cogs.tcg.rules.cards import Attack
from cogs.tcg.rules.damage import base_damage, boosted, by_type, defended, last_blow, summed
from cogs.tcg.rules.state import Pokemon, State
from cogs.tcg.rules.stats import energy_of, has
from cogs.tcg.rules.turn import make_move
from cogs.tcg.rules.view import View, guess

Odds: TypeAlias = list[tuple[float, int]]
"""Amounts of damage, each with its chance."""

LONGEST_RUN = 6
"""A run of heads is counted this far."""


def damage_odds(state: State, attacker: Pokemon, attack: Attack, target: Pokemon, cost: str = "") -> Odds:
    """What the target takes as the Defending Pokémon, if the attack goes ahead and reaches it."""
    odds = [(1.0, base_damage(attacker, attack) if attacker.marks else attack.damage)]
    typed = True
    if attack.effects:
        odds = base_odds(attack.effects, odds, state, attacker, target, cost or attack.cost)
        typed = not isinstance(attack.effects[0], do.IgnoreTypes)
    final = []
    for chance, amount in odds:
        if amount:
            amount = by_type(state, attacker, target, amount) if typed else amount
            amount = defended(state, target, boosted(attacker, amount))
        final.append((chance, amount))
    return final


def base_odds(
    blocks: Blocks, odds: Odds, state: State, attacker: Pokemon, target: Pokemon, cost: str
) -> Odds:
    for block in blocks:
        kind = type(block)
        if kind not in SUMS:
            continue
        if isinstance(block, do.Flip):
            heads, tails = (
                base_odds(side, odds, state, attacker, target, cost) for side in (block.heads, block.tails)
            )
            odds = odds if heads is tails else [(chance / 2, amount) for chance, amount in heads + tails]
        elif isinstance(block, do.Coins):
            runs = heads_odds(len(energy_of(state, attacker)) if block.count == "per-energy" else block.count)
            odds = [
                (chance * run, amount * heads) for chance, amount in odds for heads, run in enumerate(runs)
            ]
        elif isinstance(block, do.Bonus | do.Times | do.HalfHp):
            odds = [(chance, summed(block, state, attacker, target, cost, amount)) for chance, amount in odds]
        else:
            odds = [(1.0, last_blow(state, attacker).damage if kind is do.MirrorMove else 0)]
    return odds


SUMS = {do.Flip, do.Coins, do.Bonus, do.Times, do.HalfHp, do.Miss, do.MirrorMove}


def heads_odds(coins: int | str) -> list[float]:
    """The chance of each number of heads, from so many coins or from flipping until tails."""
    if isinstance(coins, int):
        return [comb(coins, heads) / 2**coins for heads in range(coins + 1)]
    return [1 / 2 ** min(heads + 1, LONGEST_RUN) for heads in range(LONGEST_RUN + 1)]


def damage_range(state: State, attacker: Pokemon, attack: Attack, cost: str = "") -> tuple[int, int | None]:
    """The least and the most that the Defending Pokémon can take. The most is `None` if there is no limit."""
    attacks = copyable(state, attacker) if do.Metronome() in attack.effects else [attack]
    target = state.active(1 - attacker.seat)
    amounts = [
        amount
        for one in attacks
        for _, amount in damage_odds(state, attacker, one, target, cost or attack.cost)
    ] or [0]
    endless = any(do.Coins("until-tails") in one.effects for one in attacks) and amounts[-1] > 0
    unsure = attacker.condition == "confused" or attacker.mark("blind") or has(state, target, "transparent")
    return 0 if unsure else min(amounts), None if endless else max(amounts)


def loses_at_once(view: View, move: str) -> bool:
    """Whether the player on the move loses with this one, both when every coin is heads and when none is."""
    seat = view.table.mover
    for luck in (0.0, 0.999):
        state = guess(view, seat, Random(0))
        game = Playout(
            state, Random(0), lambda _, asked: (move,) if asked.kind == "turn" else asked.default()
        )
        game.random = partial(float, luck)
        make_move(game)
        if state.winner != 1 - seat:
            return False
    return True
