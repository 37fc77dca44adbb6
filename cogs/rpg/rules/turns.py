"""The start and the end of one combatant's turn, whenever in the round it falls."""

from dataclasses import replace

from cogs.rpg.rules.areas import touch_ground
from cogs.rpg.rules.events import Happened
from cogs.rpg.rules.state import Combat, Custom, Fight, Fighter
from cogs.rpg.rules.statuses import KEPT_UP, cure, lift, try_to_wake


def begin_turn(game: Combat, fighter: Fighter) -> None:
    """Durations count at the start and run out at the end, so the turn that causes one is not counted."""
    fighter.turn, fighter.walked, fighter.shifted = "acting", False, False
    for status, condition in fighter.conditions.items():
        if condition.turns:
            fighter.conditions[status] = replace(condition, turns=condition.turns - 1)
    for bearer in game.state.fighters:
        if bearer.customs:
            bearer.customs = tuple(
                replace(one, turns=one.turns - 1)
                if one.turns and _clock(game.state, bearer, one) is fighter
                else one
                for one in bearer.customs
            )
    if fighter.helpless:
        try_to_wake(game, fighter)


def _clock(fight: Fight, bearer: Fighter, custom: Custom) -> Fighter:
    chosen = bearer if custom.clock is None else fight.fighters[custom.clock]
    return chosen if chosen.standing else bearer


def end_turn(game: Combat, fighter: Fighter) -> None:
    fight = game.state
    fighter.turn, fighter.stunt = "done", ""
    fighter.turns_taken += 1
    for status in sorted(status for status, condition in fighter.conditions.items() if condition.turns == 0):
        if status in ("recharging", "charging"):
            lift(fighter, status)
        else:
            cure(game, fighter, status)
    for other in fight.standing():
        for custom in other.customs:
            if custom.turns == 0 and _clock(fight, other, custom) is fighter:
                other.customs = tuple(one for one in other.customs if one is not custom)
                game.emit(Happened(other.tag, "wore-off", custom.name))
    let_go(game, fighter)


def let_go(game: Combat, ending: Fighter | None = None) -> None:
    """A hold ends when its holder is down, or ends a turn without using the move on that target."""
    fight = game.state
    for held in fight.standing():
        for status in KEPT_UP:
            hold = held.conditions.get(status)
            if hold is None or hold.source is None:
                continue
            holder = fight.fighters[hold.source]
            used = holder.last_move in (hold.move, "sleeptalk") and holder.last_move_round == fight.round
            kept_up = not hold.move or (used and held.id in holder.last_targets)
            if not holder.standing or (holder is ending and not kept_up):
                cure(game, held, status)
                if status == "floating":
                    touch_ground(game, held)
