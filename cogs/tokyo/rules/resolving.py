"""Phases 2 and 3: what the dice do, the attack, and entering Tokyo."""

from bot.engine.questions import Question
from cogs.tokyo.rules.city import YIELD_AT, free_place, move_to, yield_tokyo
from cogs.tokyo.rules.damage import deal
from cogs.tokyo.rules.defence import LEAVING, STAY_OR_YIELD, STAYING, Packet, packet_for
from cogs.tokyo.rules.dice import ENERGY, HEART, card_stars, count_claws, number_stars
from cogs.tokyo.rules.events import Resolved, Stayed
from cogs.tokyo.rules.gains import gain_energy, gain_stars
from cogs.tokyo.rules.hearts import spend_hearts
from cogs.tokyo.rules.state import Monster, State, Tokyo


def resolve(game: Tokyo, monster: Monster) -> None:
    turn = game.state.turn
    dice = turn.dice
    game.emit(Resolved(monster.seat, dice))
    claws = count_claws(monster, dice)
    if stars := number_stars(dice):
        gain_stars(game, monster, stars, "dice")
    if monster.cards:
        for card, stars in card_stars(monster, dice, claws):
            gain_stars(game, monster, stars, card)
        turn.may_freeze = "111" in dice and bool(monster.copies("freeze-time"))
    if HEART in dice:
        spend_hearts(game, monster, dice.count(HEART))
    if ENERGY in dice and monster.alive:
        gain_energy(game, monster, dice.count(ENERGY), "dice")
    yielded = attack(game, monster, claws) if claws and monster.alive else []
    if not monster.in_tokyo:
        enter_tokyo(game, monster, yielded)
    game.state.phase = "buy"


def aim(state: State, attacker: Monster, claws: int) -> list[Packet]:
    """Claws hit every monster on the other side of the city limits, and fire the attacker's neighbours."""
    others, inside = state.others(attacker.seat), attacker.in_tokyo
    nova, fire = attacker.copies("nova-breath"), attacker.copies("fire-breathing")
    packets = []
    for other in others:
        burn = fire if other is others[0] or other is others[-1] else 0
        if nova or other.in_tokyo != inside:
            packets.append(Packet(other, claws + burn, "claws"))
        elif burn:
            packets.append(Packet(other, burn, "fire-breathing"))
    return packets


def attack(game: Tokyo, attacker: Monster, claws: int) -> list[Monster]:
    """Returns the monsters that yielded."""
    packets = aim(game.state, attacker, claws)
    # Settled first, because a Mimic of Nova Breath goes blank if this attack eliminates the card's holder.
    spares_tokyo = attacker.in_tokyo and not attacker.copies("nova-breath")
    deal(game, packets, attacker)
    if spares_tokyo:
        return []

    def questions() -> list[Question]:
        return [yield_question(packet) for packet in packets if packet.amount and packet.may_yield]

    for question, [choice] in game.ask_all(questions):
        packet_for(packets, question.seat).choice = choice
    yielded = []
    for packet in packets:
        victim, choice = packet.victim, packet.choice
        if choice == "jets":
            yielded.append(victim)
        elif choice in LEAVING and victim.in_tokyo:
            yield_tokyo(game, victim)
            yielded.append(victim)
        elif choice in STAYING and victim.in_tokyo:
            game.emit(Stayed(victim.seat))
    return yielded


def yield_question(packet: Packet) -> Question:
    victim = packet.victim
    fallback = ("yield",) if victim.hearts <= YIELD_AT else ("stay",)
    return Question(victim.seat, "yield", STAY_OR_YIELD, fallback=fallback, facts={"damage": packet.amount})


def enter_tokyo(game: Tokyo, monster: Monster, yielded: list[Monster]) -> None:
    for leaver in yielded:
        if (parting_hit := leaver.copies("burrowing")) and monster.alive and free_place(game.state):
            deal(game, [Packet(monster, parting_hit, "burrowing")], leaver)
    if monster.alive and (place := free_place(game.state)):
        move_to(game, monster, place)
