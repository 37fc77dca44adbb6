"""The moves that need more than their data. Each runs once its check has hit."""

from collections.abc import Callable

from cogs.rpg.rules.areas import end_areas, hazards_under, touch_ground
from cogs.rpg.rules.attacks import Attack, resolve
from cogs.rpg.rules.events import Happened, Walked
from cogs.rpg.rules.health import lose
from cogs.rpg.rules.legal import GUARDS
from cogs.rpg.rules.state import Combat, Dash, Fighter
from cogs.rpg.rules.statuses import PRIMARY, afflict, can_afflict, change_stage, cure


def curse(game: Combat, attack: Attack) -> None:
    user, target = attack.user, attack.targets[0]
    if target is user:
        for stat, by in (("atk", 1), ("def", 1), ("init", -1)):
            change_stage(game, user, stat, by, user)
    elif can_afflict(game.state, target, "cursed", user):
        lose(game, user, user.values["hp"] // 2, "sacrifice")
        afflict(game, target, "cursed", user)
    else:
        game.emit(Happened(target.tag, "unaffected"))


def guard(game: Combat, attack: Attack) -> None:
    attack.user.guarded_round = game.state.round
    afflict(game, attack.user, "enduring" if attack.move.id == "endure" else "protected")


def heal_bell(game: Combat, attack: Attack) -> None:
    if not sum(cure(game, target, *PRIMARY) for target in attack.targets):
        splash(game, attack)


def ally_switch(game: Combat, attack: Attack) -> None:
    user, ally = attack.user, attack.targets[0]
    user.square, ally.square = ally.square, user.square
    for one, other in ((user, ally), (ally, user)):
        game.emit(Walked(one.tag, one.square))
        touch_ground(game, one, other.square)


def u_turn(game: Combat, attack: Attack) -> None:
    resolve(game, attack)
    game.state.dashes.append(Dash(attack.user.id, 3, escapes=True))


def struggle(game: Combat, attack: Attack) -> None:
    resolve(game, attack)
    lose(game, attack.user, max(1, attack.user.values["hp"] // 4), "recoil")


def splash(game: Combat, attack: Attack) -> None:
    game.emit(Happened(attack.user.tag, "nothing"))


def spin_free(game: Combat, user: Fighter) -> None:
    """Rapid Spin, hit or miss."""
    cure(game, user, "seeded", "bound")
    end_areas(game, hazards_under(game.state.areas, user))


NAMED: dict[str, Callable[[Combat, Attack], None]] = {
    "curse": curse,
    **dict.fromkeys(GUARDS, guard),
    **dict.fromkeys(("healbell", "aromatherapy"), heal_bell),
    "allyswitch": ally_switch,
    **dict.fromkeys(("uturn", "voltswitch", "flipturn"), u_turn),
    "struggle": struggle,
    "splash": splash,
}
