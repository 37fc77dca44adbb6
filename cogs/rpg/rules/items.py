"""The items that the bot knows. Any other is for the GM to rule on."""

from cogs.rpg.rules.dex import Move
from cogs.rpg.rules.events import Happened, UsedItem
from cogs.rpg.rules.health import can_heal, heal
from cogs.rpg.rules.state import Combat, Fighter
from cogs.rpg.rules.statuses import PRIMARY, change_stage, cure

BERRY_CURES = {
    "cheriberry": ("paralysed",),
    "chestoberry": ("asleep",),
    "pechaberry": ("poisoned",),
    "rawstberry": ("burned",),
    "aspearberry": ("frozen",),
    "persimberry": ("confused",),
    "lumberry": (*PRIMARY, "confused"),
}
CURES = BERRY_CURES | {
    "mentalherb": ("infatuated", "taunted", "encore", "tormented", "disabled", "heal-blocked")
}
HEALING = ("oranberry", "sitrusberry")
WEAKENS = {
    "occaberry": "fire",
    "passhoberry": "water",
    "wacanberry": "electric",
    "rindoberry": "grass",
    "yacheberry": "ice",
    "chopleberry": "fighting",
    "kebiaberry": "poison",
    "shucaberry": "ground",
    "cobaberry": "flying",
    "payapaberry": "psychic",
    "tangaberry": "bug",
    "chartiberry": "rock",
    "kasibberry": "ghost",
    "habanberry": "dragon",
    "colburberry": "dark",
    "babiriberry": "steel",
    "roseliberry": "fairy",
    "chilanberry": "normal",
}
RAISED_BY_WATER = {"absorbbulb": "spa", "luminousmoss": "spd"}
REVIVAL_HERB = "revivalherb"
BY_HAND = frozenset((*BERRY_CURES, *HEALING, REVIVAL_HERB))
BUILT_IN = BY_HAND | {*CURES, *WEAKENS, *RAISED_BY_WATER, "whiteherb", "powerherb"}


def at_hand(fighter: Fighter) -> list[str]:
    """The items that it can use as an action."""
    items = [fighter.carried] if fighter.carried in BY_HAND or fighter.carried not in BUILT_IN else []
    items += [fighter.held] if fighter.held in BY_HAND else []
    return list(dict.fromkeys(filter(None, items)))


def would_help(item: str, target: Fighter) -> bool:
    if item == REVIVAL_HERB:
        return target.hp == 0
    if item in HEALING:
        return can_heal(target)
    return any(map(target.has, CURES[item])) if item in CURES else target.standing


def take_effect(game: Combat, item: str, target: Fighter) -> None:
    if item in HEALING:
        heal(game, target, 5 if item == "oranberry" else target.values["hp"] // 4, "item")
    else:
        cure(game, target, *CURES[item])


def use_up_held(game: Combat, fighter: Fighter) -> None:
    game.emit(UsedItem(fighter.tag, fighter.held))
    fighter.held = ""


def trigger_held(game: Combat, fighter: Fighter) -> None:
    """An item that is set off by its holder's state acts at once."""
    item = fighter.held
    if (item in CURES or (item in HEALING and fighter.health == "hurt")) and would_help(item, fighter):
        use_up_held(game, fighter)
        take_effect(game, item, fighter)
    elif item == "whiteherb" and any(stage < 0 for stage in fighter.stages.values()):
        use_up_held(game, fighter)
        fighter.stages = {stat: stage for stat, stage in fighter.stages.items() if stage > 0}
        game.emit(Happened(fighter.tag, "restored"))


def weakens(target: Fighter, move: Move, multiplier: float) -> bool:
    return WEAKENS.get(target.held) == move.type and (multiplier > 1 or move.type == "normal")


def trigger_on_hit(game: Combat, target: Fighter, move: Move) -> None:
    if target.standing and move.type == "water" and (stat := RAISED_BY_WATER.get(target.held)):
        use_up_held(game, target)
        change_stage(game, target, stat, 1, target)
