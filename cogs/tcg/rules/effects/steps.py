"""Carrying out a list of blocks, in the steps of an attack: pay, prepare, (damage,) apply."""

from collections.abc import Callable
from typing import Any

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.blocks import Block, Blocks
from cogs.tcg.rules.damage import half_up, last_blow, summed
from cogs.tcg.rules.effects import costs, harm, hidden, lingering, movement
from cogs.tcg.rules.events import Flipped
from cogs.tcg.rules.piles import COIN, draw
from cogs.tcg.rules.stats import energy_of
from cogs.tcg.rules.use import Use, heal


def carry_out(use: Use, blocks: Blocks) -> None:
    """A Trainer or a Power does one thing after another."""
    pay(use, blocks)
    for block in blocks:
        prepare(use, block)
        apply(use, block)


def pay(use: Use, blocks: Blocks) -> None:
    for block in blocks:
        if isinstance(block, do.PayEnergy):
            costs.pay_energy(use, block)
        elif isinstance(block, do.PayCards):
            costs.pay_cards(use, block)


def toss(use: Use, count: int | None) -> int:
    """Flip that many coins, or until tails, and return the number of heads."""
    use.coins = ""
    while len(use.coins) < count if count is not None else not use.coins.endswith("T"):
        use.coins += use.game.chance(COIN)
    if use.coins:
        use.game.emit(Flipped(use.side.seat, use.source, "effect", use.coins))
    return use.coins.count("H")


def prepare(use: Use, block: Block) -> None:
    """Flip the block's coins, and do its part of the sum that makes the base damage."""
    match block:
        case do.Flip(heads, tails):
            for inner in heads if toss(use, 1) else tails:
                prepare(use, inner)
        case do.Coins("per-energy"):
            use.damage *= toss(use, len(energy_of(use.state, use.user)))
        case do.Coins(count):
            use.damage *= toss(use, count if isinstance(count, int) else None)
        case do.Bonus() | do.Times() | do.HalfHp():
            use.damage = summed(block, use.state, use.user, use.defender, use.cost, use.damage)
        case do.Miss():
            use.damage = 0
        case do.IgnoreTypes():
            use.typed = False
        case do.Storm():
            toss(use, len(use.opponent.bench))
        case do.MirrorMove():
            use.damage = last_blow(use.state, use.user).damage


def apply(use: Use, block: Block) -> None:
    """Do what the block does besides costs, coins and the damage to the Defending Pokémon."""
    game, user = use.game, use.user
    match block:
        case do.Flip(heads, tails):
            for inner in heads if use.coins == "H" else tails:
                apply(use, inner)
        case do.Draw(count, who):
            draw(game, use.side if who == "self" else use.opponent, count)
        case do.Inflict(condition, whom, poison):
            use.inflict(user if whom == "self" else use.defender, condition, poison)
        case do.Recoil(amount):
            use.strike(user, amount, "recoil")
        case do.Drain(half):
            heal(game, user, half_up(use.dealt) if half else use.dealt)
        case _ if effect := EFFECTS.get(type(block)):
            effect(use, block)


EFFECTS: dict[type[Block], Callable[[Use, Any], None]] = {
    do.AttachEnergy: movement.attach_energy,
    do.Blind: lingering.blind,
    do.Bond: lingering.bond,
    do.Breed: movement.breed,
    do.BurnDeck: hidden.burn_deck,
    do.Buzzap: movement.buzzap,
    do.Call: hidden.call,
    do.Convert: lingering.convert,
    do.Cure: harm.cure,
    do.Devolve: movement.devolve,
    do.Dodge: lingering.dodge,
    do.EmptyHand: hidden.empty_hand,
    do.Equip: lingering.equip,
    do.Forbid: lingering.forbid,
    do.Foresee: hidden.foresee,
    do.Heal: harm.heal_one,
    do.HealTeam: harm.heal_team,
    do.HitBench: harm.hit_bench,
    do.Leech: harm.leech,
    do.MirrorMove: harm.mirror_move,
    do.MoveCounters: harm.move_counters,
    do.MoveEnergy: movement.move_energy,
    do.Peek: hidden.peek,
    do.PurgeTrainers: hidden.purge_trainers,
    do.Recover: hidden.recover,
    do.RemoveEnergy: harm.remove_energy,
    do.Return: movement.send_back,
    do.Revive: movement.revive,
    do.Search: hidden.search,
    do.Sharpen: lingering.sharpen,
    do.Shield: lingering.shield,
    do.Snipe: harm.snipe,
    do.Soften: lingering.soften,
    do.StandIn: movement.stand_in,
    do.Storm: harm.storm,
    do.Switch: movement.switch,
    do.Trade: hidden.trade,
}
