"""Effects that outlast the attack, the Trainer or the Power."""

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.cards import TYPES
from cogs.tcg.rules.energy import NOTHING
from cogs.tcg.rules.events import Attached, LostTrainers
from cogs.tcg.rules.state import Mark
from cogs.tcg.rules.stats import face, weakness
from cogs.tcg.rules.use import Use

COLOURS = tuple(kind for kind in TYPES if kind != "C")


def shield(use: Use, block: do.Shield) -> None:
    use.mark(use.user, Mark("shield", use.state.turn + 1, block.up_to or 0))


def soften(use: Use, block: do.Soften) -> None:
    partner = use.defender.id if block.paired else ""
    use.mark(use.user, Mark("soften", use.state.turn + 1, block.amount, partner=partner))


def dodge(use: Use, block: do.Dodge) -> None:
    use.mark(use.user, Mark("dodge", use.state.turn + 1))


def bond(use: Use, block: do.Bond) -> None:
    use.mark(use.user, Mark("bond", use.state.turn + 1))


def blind(use: Use, block: do.Blind) -> None:
    use.mark(use.defender, Mark("blind", use.state.turn + 1))


def sharpen(use: Use, block: do.Sharpen) -> None:
    if not use.copied:
        use.mark(use.user, Mark("sharpened", use.state.turn + 2, block.damage, block.attack, use.source))


def forbid(use: Use, block: do.Forbid) -> None:
    next_turn = use.state.turn + 1
    match block.what:
        case "attacks":
            use.mark(use.defender, Mark("no-attacks", next_turn, partner=use.user.id))
        case "chosen-attack":
            bar_attack(use)
        case "this-attack" if use.attack and not use.copied:
            use.mark(use.user, Mark("spent", detail=use.attack.id, source=use.source))
        case "retreat":
            use.mark(use.defender, Mark("no-retreat", next_turn))
        case "trainers":
            use.opponent.no_trainers_in = next_turn
            use.game.emit(LostTrainers(use.opponent.seat))


def choose_attack(use: Use) -> None:
    """Name the attack that the Defending Pokémon is to forget, which becomes the aim."""
    card = face(use.state, use.defender)
    options = [attack.id for attack in card.attacks]
    use.aim = use.choose("bar-attack", options, card=card.id) if options else ""


def bar_attack(use: Use) -> None:
    if use.aim:
        source = face(use.state, use.defender).id
        use.mark(use.defender, Mark("no-attack", use.state.turn + 1, detail=use.aim, source=source))


def convert(use: Use, block: do.Convert) -> None:
    if block.what == "type":
        use.mark(use.user, Mark("type", detail=use.aim, source=use.source))
    elif block.what == "resistance":
        use.mark(use.user, Mark("resistance", detail=use.choose("resistance", COLOURS)))
    elif weakness(use.state, use.defender):
        kind = use.choose("weakness", (*COLOURS, NOTHING))
        if kind != NOTHING:
            use.mark(use.defender, Mark("weakness", detail=kind))


def equip(use: Use, block: do.Equip) -> None:
    wearer = use.state.pokemon(use.aim) if use.aim else use.user
    wearer.trainers += (use.source,)
    use.side.playing = ""
    use.game.emit(Attached(wearer.seat, wearer.cards[-1], (use.source,)))
