"""An attack, step by step."""

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.aims import holds
from cogs.tcg.rules.cards import Attack
from cogs.tcg.rules.damage import CONFUSION, base_damage, boosted, by_type
from cogs.tcg.rules.effects.lingering import choose_attack
from cogs.tcg.rules.effects.steps import apply, pay, prepare
from cogs.tcg.rules.events import Attacked, Cause
from cogs.tcg.rules.piles import Match, flip
from cogs.tcg.rules.state import Pokemon, State
from cogs.tcg.rules.stats import face, hp_left
from cogs.tcg.rules.use import Use, hurt

METRONOME = do.Metronome()
AMNESIA = do.Forbid("chosen-attack")


def attack_with(game: Match, attacker: Pokemon, attack_id: str) -> None:
    state, seat, name = game.state, attacker.seat, attacker.cards[-1]
    card = face(state, attacker)
    use = Use.by(game, attacker, card.id)
    use.attack = attack = card.attack(attack_id)
    use.cost = attack.cost
    game.emit(Attacked(seat, name, card.id, attack.id))

    if METRONOME in attack.effects:
        use.attack = attack = copy_attack(use) or attack
    if AMNESIA in attack.effects:
        choose_attack(use)
    if not use.copied:
        pay(use, attack.effects)

    if attacker.mark("blind") and not flip(game, seat, name, "blind"):
        return
    if attacker.condition == "confused" and not flip(game, seat, name, "confusion"):
        use.strike(attacker, by_type(state, attacker, attacker, CONFUSION), "confusion")
        return
    land(use, attack)


def copyable(state: State, copier: Pokemon) -> list[Attack]:
    """Metronome ignores an attack's costs, but not its other conditions, and cannot copy itself."""
    return [
        attack
        for attack in face(state, state.active(1 - copier.seat)).attacks
        if METRONOME not in attack.effects
        and all(holds(need.test, state, copier) for need in attack.requires)
    ]


def copy_attack(use: Use) -> Attack | None:
    options = [attack.id for attack in copyable(use.state, use.user)]
    if not options:
        return None
    card = face(use.state, use.defender)
    attack = card.attack(use.choose("copy-attack", options, card=card.id))
    use.source, use.copied = card.id, True
    use.game.emit(Attacked(use.side.seat, use.user.cards[-1], card.id, attack.id, copied=True))
    return attack


def land(use: Use, attack: Attack) -> None:
    """Flip the attack's coins, do its damage, then its other effects, and take what comes back."""
    state, attacker, defender = use.state, use.user, use.defender
    use.damage = base_damage(attacker, attack)
    for block in attack.effects:
        prepare(use, block)

    if use.damage:
        amount = by_type(state, attacker, defender, use.damage) if use.typed else use.damage
        cause: Cause = (
            "weakness" if amount > use.damage else "resistance" if amount < use.damage else "attack"
        )
        use.dealt = use.strike(defender, boosted(attacker, amount), cause)
    bonded = use.dealt and defender.mark("bond") and not hp_left(state, defender)

    for block in attack.effects:
        apply(use, block)

    if use.struck_back:
        hurt(use.game, attacker, use.struck_back, "strike-back")
    if bonded and hp_left(state, attacker):
        hurt(use.game, attacker, hp_left(state, attacker), "bond")
