"""Primary and secondary statuses, and stages."""

from cogs.rpg.rules.dex import Effect
from cogs.rpg.rules.events import Afflicted, Recovered, RolledAgainst, Staged
from cogs.rpg.rules.sheets import MODIFIERS
from cogs.rpg.rules.state import Combat, Condition, Fight, Fighter

PRIMARY = ("paralysed", "burned", "poisoned", "asleep", "frozen")
FOR_THREE_TURNS = ("confused", "disabled", "trapped", "encore", "taunted", "heal-blocked")
FOR_THE_ROUND = ("flinching", "protected", "enduring", "focusing")
KEPT_UP = ("bound", "floating")
SECONDARY = (
    *FOR_THREE_TURNS,
    *KEPT_UP,
    *("flinching", "seeded", "infatuated", "cursed", "nightmare", "identified", "tormented"),
)
STATUSES = tuple(dict.fromkeys((*PRIMARY, *SECONDARY, *FOR_THE_ROUND, "ingrained", "recharging", "charging")))
STAGED = (*MODIFIERS, "accuracy", "evasion")
MOST_STAGES = 3
IMMUNE_TYPES = {
    "burned": ("fire",),
    "paralysed": ("electric",),
    "frozen": ("ice",),
    "poisoned": ("poison", "steel"),
    "seeded": ("grass",),
}


def can_afflict(fight: Fight, target: Fighter, status: str, source: Fighter | None) -> bool:
    if not target.standing or (target.has(status) and status != "disabled"):
        return False
    if any(type in target.sheet.types for type in IMMUNE_TYPES.get(status, ())):
        return False
    if (status in PRIMARY or status == "confused") and fight.under(target, "safeguard"):
        return False
    match status:
        case "flinching":
            return target.turn != "done" and target.sheet.ability != "innerfocus"
        case "disabled" | "encore":
            return target.last_move in target.moves
        case "infatuated":
            return source is not None and {source.sheet.sex, target.sheet.sex} == {"male", "female"}
        case "nightmare":
            return target.status == "asleep"
    return not (status in PRIMARY and target.status)


def afflict(
    game: Combat, target: Fighter, status: str, source: Fighter | None = None, move: str = ""
) -> bool:
    if not can_afflict(game.state, target, status, source):
        return False
    impose(target, status, source, move)
    game.emit(Afflicted(target.tag, status))
    return True


def impose(
    target: Fighter, status: str, source: Fighter | None = None, move: str = "", turns: int | None = None
) -> None:
    if status in PRIMARY:
        target.status, target.status_turns = status, 0
        return
    turns = turns or (3 if status in FOR_THREE_TURNS else 1 if status in ("recharging", "charging") else None)
    move = target.last_move if status in ("disabled", "encore") else move
    target.conditions[status] = Condition(turns, source.id if source else None, move)


def cure(game: Combat, fighter: Fighter, *statuses: str) -> bool:
    """End those of these statuses that it has, and say whether there were any."""
    ended = [status for status in statuses if fighter.has(status)]
    for status in ended:
        lift(fighter, status)
        game.emit(Recovered(fighter.tag, status))
    return bool(ended)


def lift(fighter: Fighter, status: str) -> None:
    fighter.conditions.pop(status, None)
    if fighter.status == status:
        fighter.status = ""
    if status == "asleep":
        fighter.conditions.pop("nightmare", None)


def roll_against(game: Combat, fighter: Fighter, status: str, needs: int) -> bool:
    die = game.roll()
    game.emit(RolledAgainst(fighter.tag, status, die, die >= needs))
    return die >= needs


def try_to_wake(game: Combat, fighter: Fighter) -> None:
    """A sleeper rolls on its second and third turn, a frozen one on all three. The fourth is free."""
    fighter.status_turns += 1
    status = fighter.status
    if fighter.status_turns > 3:
        cure(game, fighter, status)
    elif (status, fighter.status_turns) != ("asleep", 1) and roll_against(
        game, fighter, status, needs=4 if status == "asleep" else 5
    ):
        lift(fighter, status)


def stage_change(fight: Fight, target: Fighter, stat: str, by: int, source: Fighter | None) -> int:
    """How far a stage would really move."""
    if not target.standing or (by < 0 and source is not target and fight.under(target, "mist")):
        return 0
    stage = target.stages.get(stat, 0)
    return max(-MOST_STAGES, min(MOST_STAGES, stage + by)) - stage


def change_stage(game: Combat, target: Fighter, stat: str, by: int, source: Fighter | None = None) -> bool:
    if change := stage_change(game.state, target, stat, by, source):
        set_stage(target, stat, target.stages.get(stat, 0) + change)
        game.emit(Staged(target.tag, stat, change, target.stages.get(stat, 0)))
    return bool(change)


def set_stage(fighter: Fighter, stat: str, stage: int) -> None:
    fighter.stages[stat] = stage
    if not stage:
        del fighter.stages[stat]


def could_take_hold(fight: Fight, effect: Effect, user: Fighter, target: Fighter) -> bool:
    bearer = user if effect.own else target
    if effect.status:
        return can_afflict(fight, bearer, effect.status, user)
    return any(stage_change(fight, bearer, stat, by, user) for stat, by in effect.stages.items())


def take_hold(game: Combat, effect: Effect, user: Fighter, bearer: Fighter, move: str) -> bool:
    if effect.status:
        return afflict(game, bearer, effect.status, user, move)
    stats = [stat for stat in STAGED if stat in effect.stages]
    return sum(change_stage(game, bearer, stat, effect.stages[stat], user) for stat in stats) > 0
