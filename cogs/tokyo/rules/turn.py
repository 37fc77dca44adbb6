"""The start of a game, and the start and end of a turn."""

from cogs.tokyo.rules.city import pay_for_tokyo
from cogs.tokyo.rules.damage import deal
from cogs.tokyo.rules.defence import Packet
from cogs.tokyo.rules.dice import CLAW, DICE, throw
from cogs.tokyo.rules.events import RolledForStart, TurnBegan
from cogs.tokyo.rules.gains import collect_energy, gain_energy, reward
from cogs.tokyo.rules.holding import MIMIC_FEE, mimic_first, place_mimic, use_counters
from cogs.tokyo.rules.market import fill_market
from cogs.tokyo.rules.rolling import first_roll
from cogs.tokyo.rules.state import WINNING_STARS, Monster, State, Tokyo, Turn

BATTERY_CHARGE = 2


def open_game(game: Tokyo) -> None:
    """Most claws starts, and those who tie roll again."""
    state = game.state
    fill_market(game)
    seats = [monster.seat for monster in state.monsters]
    while len(seats) > 1:
        rolls = [(seat, throw(game, DICE).count(CLAW)) for seat in seats]
        game.emit(RolledForStart(rolls))
        most = max(claws for _, claws in rolls)
        seats = [seat for seat, claws in rolls if claws == most]
    state.turn.seat = state.regular_seat = seats[0]
    state.phase = "start"


def start_turn(game: Tokyo, monster: Monster) -> None:
    turn = game.state.turn
    game.emit(TurnBegan(monster.seat, turn.number, turn.extra))
    if monster.counters:
        drain_batteries(game, monster)
    if monster.in_tokyo:
        pay_for_tokyo(game, monster, stars=2)
        reward(game, monster, "urbavore", 1)
    if "mimic" in monster.cards:
        place_mimic(game, monster, MIMIC_FEE)
    if monster.alive:
        first_roll(game, monster)
    game.state.phase = "roll"


def drain_batteries(game: Tokyo, monster: Monster) -> None:
    batteries = monster.sources("battery-monster")
    collect_energy(game, monster, BATTERY_CHARGE * len(batteries), "battery-monster")
    for held in sorted(batteries, key=mimic_first):
        use_counters(game, monster, held, BATTERY_CHARGE)


def end_turn(game: Tokyo, monster: Monster) -> None:
    state = game.state
    if monster.cards:
        end_of_turn_cards(game, monster)
    if monster.poison:
        deal(game, [Packet(monster, monster.poison, "poison")])
    state.winners = winners(state)
    if state.winners is None:
        state.turn = next_turn(game, monster)
        state.phase = "start"


def end_of_turn_cards(game: Tokyo, monster: Monster) -> None:
    underdog = "rooting-for-the-underdog"
    if monster.copies(underdog) and all(monster.stars < m.stars for m in game.state.others(monster.seat)):
        reward(game, monster, underdog, 1)
    if monster.energy >= 6:
        reward(game, monster, "energy-hoarder", monster.energy // 6)
    if not game.state.turn.drew_blood:
        reward(game, monster, "herbivore", 1)
    if not monster.energy:
        gain_energy(game, monster, monster.copies("solar-powered"), "solar-powered")


def winners(state: State) -> tuple[int, ...] | None:
    living, famous = [], []
    for monster in state.monsters:
        if monster.alive:
            living.append(monster.seat)
            if monster.stars >= WINNING_STARS:
                famous.append(monster.seat)
    return tuple(living) if len(living) <= 1 else tuple(famous) or None


def next_turn(game: Tokyo, monster: Monster) -> Turn:
    state, turn = game.state, game.state.turn
    number = turn.number + 1
    if turn.may_freeze and monster.alive and game.confirm(monster.seat, "freeze-time") and monster.alive:
        return Turn(monster.seat, number, "freeze-time", turn.freeze_depth + 1)
    while state.frenzies:
        seat = monster.seat if monster.seat in state.frenzies else state.frenzies[0]
        state.frenzies.remove(seat)
        if state.monsters[seat].alive:
            return Turn(seat, number, "frenzy")
    state.regular_seat = state.next_living(state.regular_seat)
    return Turn(state.regular_seat, number)
