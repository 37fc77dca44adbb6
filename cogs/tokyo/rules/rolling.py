"""Phase 1: rolling, changing dice with cards, and the other monsters' Psychic Probes."""

from functools import partial

from bot.engine.questions import YES_OR_NO, Answer, Question
from cogs.tokyo.rules.dice import DICE, FACES, HEART, REROLLS, throw, turned
from cogs.tokyo.rules.events import ChangedDie, Rolled
from cogs.tokyo.rules.gains import lose_energy
from cogs.tokyo.rules.holding import discard, use_counters
from cogs.tokyo.rules.state import Monster, State, Tokyo, Turn

DRINK_PRICE = 1
STRETCH_PRICE = 2
POSITIONS = tuple("012345678")
"""The items of a roll: the places of the dice to keep."""


def positions(dice: str, kept: str) -> Answer:
    """The items that keep these faces.

    >>> positions("113CCH", "1CC")
    ('0', '3', '4')
    """
    return tuple(POSITIONS[at] for at, face in enumerate(dice) if dice[:at].count(face) < kept.count(face))


def faces_at(dice: str, items: Answer) -> str:
    kept = ""
    for position, face in zip(POSITIONS, dice, strict=False):
        if position in items:
            kept += face
    return kept


def first_roll(game: Tokyo, monster: Monster) -> None:
    turn = game.state.turn
    turn.dice = throw(game, DICE + monster.copies("extra-head") - monster.shrink - turn.freeze_depth)
    turn.rerolls = REROLLS + monster.copies("giant-brain")
    game.emit(Rolled(monster.seat, turn.dice, "", ""))


def roll(game: Tokyo, monster: Monster) -> None:
    state, turn = game.state, game.state.turn
    if turn.dice:
        work_the_dice(game, monster)
        turn.rolling, turn.rerolls = False, 0
        for prober in state.rivals_with("psychic-probe"):
            probe(game, prober)
        if turn.probed_threes is not None:
            work_the_dice(game, monster)
    state.phase = "resolve"


def work_the_dice(game: Tokyo, monster: Monster) -> None:
    turn = game.state.turn
    question = partial(roll_question, monster, turn)
    while turn.rerolls or monster.cards:
        answer = game.ask(question)
        if (choice := answer[0]) == "resolve" or not monster.alive:
            return
        kept = faces_at(turn.dice, answer[1:])
        if "/" in choice:
            change_die(game, monster, *choice.split("/"))
        elif choice == "background-dweller":
            dwell(game, monster, kept)
        elif kept == turn.dice:
            return
        else:
            reroll(game, monster, choice, kept)


def roll_question(monster: Monster, turn: Turn) -> Question:
    options = ["reroll"] if turn.rerolls else paid_rerolls(monster, turn)
    items = POSITIONS[: len(turn.dice)] if options else ()
    options.append("resolve")
    if monster.cards:
        options += ways_to_change(monster, turn)
    return Question(monster.seat, "roll", options, items, 0, len(items))


def paid_rerolls(monster: Monster, turn: Turn) -> list[str]:
    """Cards are offered once the free rerolls are gone."""
    if not turn.rolling:
        return []
    ways = monster.sources("smoke-cloud")
    if monster.energy >= DRINK_PRICE and monster.copies("energy-drink"):
        ways.append("energy-drink")
    return ways


def ways_to_change(monster: Monster, turn: Turn) -> list[str]:
    ways = []
    if "3" in turn.dice and turn.probed_threes != 0 and monster.copies("background-dweller"):
        ways.append("background-dweller")
    if turn.culled < monster.copies("herd-culler"):
        ways += [f"herd-culler/{old}/1" for old in FACES[1:] if old in turn.dice]
    cards = monster.sources("plot-twist")
    if monster.energy >= STRETCH_PRICE and monster.copies("stretchy"):
        cards.append("stretchy")
    for card in cards:
        ways += [f"{card}/{old}/{new}" for old in FACES if old in turn.dice for new in FACES if new != old]
    return ways


def reroll(game: Tokyo, monster: Monster, way: str, kept: str) -> None:
    turn = game.state.turn
    turn.dice, turn.kept = throw(game, len(turn.dice) - len(kept), kept), kept
    game.emit(Rolled(monster.seat, turn.dice, kept, "" if way == "reroll" else monster.effect_of(way)))
    if way == "reroll":
        turn.rerolls -= 1
    elif way == "energy-drink":
        lose_energy(game, monster, DRINK_PRICE, way)
    else:
        use_counters(game, monster, way, 1)


def dwell(game: Tokyo, monster: Monster, kept: str) -> None:
    turn = game.state.turn
    turn.kept = kept.replace("3", "", 1) if kept.count("3") == turn.dice.count("3") else kept
    new = throw(game, 1)
    if turn.probed_threes and new != "3":
        turn.probed_threes -= 1
    set_die(game, monster, "background-dweller", "3", new)


def change_die(game: Tokyo, monster: Monster, held: str, old: str, new: str) -> None:
    turn = game.state.turn
    turn.rolling, turn.rerolls, turn.kept = False, 0, ""
    set_die(game, monster, monster.effect_of(held), old, new)
    if turn.probed_threes:
        turn.probed_threes = min(turn.probed_threes, turn.dice.count("3"))
    if held == "herd-culler":
        turn.culled += 1
    elif held == "stretchy":
        lose_energy(game, monster, STRETCH_PRICE, held)
    else:
        discard(game, monster, held)


def set_die(game: Tokyo, monster: Monster, card: str, old: str, new: str) -> None:
    turn = game.state.turn
    turn.dice = turned(turn.dice, old, new)
    game.emit(ChangedDie(monster.seat, card, old, new))


def probe(game: Tokyo, prober: Monster) -> None:
    """Each copy of Psychic Probe may reroll one die."""
    state, turn = game.state, game.state.turn
    used: list[str] = []
    while (choice := game.ask(lambda: probe_question(state, prober, used))[0]) != "pass":
        held, old = choice.rsplit("-", 1)
        used.append(held)
        new = throw(game, 1)
        set_die(game, prober, "psychic-probe", old, new)
        while new == "3" and rerolls_the_three(game, prober):
            new = throw(game, 1)
            set_die(game, prober, "background-dweller", "3", new)
        turn.probed_threes = max(0, (turn.probed_threes or 0) - (old == "3")) + (new == "3")
        if new == HEART and held in prober.cards:
            discard(game, prober, held)


def probe_question(state: State, prober: Monster, used: list[str]) -> Question:
    cards = [held for held in prober.sources("psychic-probe") if held not in used and state.active.alive]
    options = [f"{held}-{face}" for held in cards for face in FACES if face in state.turn.dice]
    return Question(prober.seat, "probe", [*options, "pass"], fallback=("pass",), brief=True)


def rerolls_the_three(game: Tokyo, prober: Monster) -> bool:
    question = Question(prober.seat, "probe-again", YES_OR_NO, fallback=("no",), brief=True)
    return bool(prober.copies("background-dweller")) and game.ask(question) == ("yes",)
