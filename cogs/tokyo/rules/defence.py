"""What a monster can do about damage before it lands.

All victims are asked at once, and each only once: whoever must decide on Jets, Wings or Rapid Healing says
in the same breath whether to yield Tokyo.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.questions import Question, Seat
from cogs.tokyo.rules.city import YIELD_AT, yield_tokyo
from cogs.tokyo.rules.dice import HEART, throw
from cogs.tokyo.rules.events import Camouflaged, GainedHearts, Shielded
from cogs.tokyo.rules.gains import lose_energy
from cogs.tokyo.rules.hearts import HEALING_PRICE
from cogs.tokyo.rules.state import Monster, State, Tokyo

DEFENCES = frozenset(("jets", "armor-plating", "camouflage", "wings", "rapid-healing"))
WINGS_PRICE = 2
STAY_OR_YIELD = ("stay", "yield")
LEAVING = ("jets", "yield", "heal-yield")
STAYING = ("stay", "heal-stay")


@dataclass(slots=True)
class Packet:
    """One source's damage to one monster."""

    victim: Monster
    amount: int
    cause: str
    choice: str = ""
    """The victim's answer, if it has said whether to yield."""

    @property
    def may_yield(self) -> bool:
        return self.victim.place != "outside" and self.cause == "claws" and not self.choice

    @property
    def may_jet(self) -> bool:
        return bool(self.victim.copies("jets")) and self.may_yield


def packet_for(packets: list[Packet], seat: Seat) -> Packet:
    for packet in packets:
        if packet.victim.seat == seat:
            return packet
    raise LookupError(seat)


def has_defence(state: State, monster: Monster) -> bool:
    """Wings that have been paid for last the turn, even if the card has gone."""
    return (
        not DEFENCES.isdisjoint(monster.cards)
        or monster.mimics in DEFENCES
        or monster.seat in state.turn.winged
    )


def defend(game: Tokyo, packets: list[Packet]) -> None:
    state = game.state

    def before_camouflage() -> list[Question]:
        hiding = [packet for packet in packets if packet.may_jet and packet.victim.copies("camouflage")]
        return [question_about(state, packet, ("stay", "jets")) for packet in hiding]

    def after_camouflage() -> list[Question]:
        ways = [(packet, ways_to_defend(packet)) for packet in packets if packet.victim.alive]
        if all(options in (STAY_OR_YIELD, ("take",)) for _, options in ways):
            return []
        return [question_about(state, packet, options) for packet, options in ways if len(options) > 1]

    for question, [choice] in game.ask_all(before_camouflage):
        use_defence(game, packet_for(packets, question.seat), choice)
    for packet in packets:
        soften(game, packet)
    for question, [choice] in game.ask_all(after_camouflage):
        use_defence(game, packet_for(packets, question.seat), choice)


def soften(game: Tokyo, packet: Packet) -> None:
    """The defences that need no decision."""
    victim = packet.victim
    if packet.amount and victim.seat in game.state.turn.winged:
        shield(game, packet, "wings")
    for _ in range(victim.copies("camouflage")):
        if packet.amount and not armored(packet):
            camouflage(game, packet)
    if armored(packet):
        shield(game, packet, "armor-plating")


def armored(packet: Packet) -> bool:
    return packet.amount == 1 and bool(packet.victim.copies("armor-plating"))


def camouflage(game: Tokyo, packet: Packet) -> None:
    dice = throw(game, packet.amount)
    while "3" in dice and packet.victim.copies("background-dweller"):
        dice = throw(game, dice.count("3"), dice.replace("3", ""))
    packet.amount -= dice.count(HEART)
    game.emit(Camouflaged(packet.victim.seat, dice, dice.count(HEART)))


def shield(game: Tokyo, packet: Packet, card: str) -> None:
    packet.amount = 0
    game.emit(Shielded(packet.victim.seat, card))


def ways_to_defend(packet: Packet) -> tuple[str, ...]:
    victim, damage = packet.victim, packet.amount
    ways: tuple[str, ...] = ("take",)
    if packet.may_jet:
        ways = ("stay", "jets")
    elif packet.may_yield and 0 < damage < victim.hearts:
        ways = STAY_OR_YIELD
    if damage and victim.energy >= WINGS_PRICE and victim.copies("wings"):
        ways += ("wings",)
    if rescue_uses(victim, damage):
        if packet.may_jet:
            ways += ("heal-stay",)
        else:
            ways += ("heal-stay", "heal-yield") if packet.may_yield else ("heal",)
    return ways


def rescue_uses(victim: Monster, damage: int) -> int:
    """The fewest uses of Rapid Healing that outlast lethal damage, or 0 if it cannot be done."""
    if damage < victim.hearts or not victim.copies("rapid-healing"):
        return 0
    uses = (damage - victim.hearts) // healed_by(victim, 1) + 1
    return uses if uses * HEALING_PRICE <= victim.energy else 0


def healed_by(victim: Monster, uses: int) -> int:
    return uses * (1 + victim.copies("regeneration"))


def question_about(state: State, packet: Packet, options: Sequence[str]) -> Question:
    victim = packet.victim
    fallback = None if victim is state.active else (cautious(options, victim.hearts - packet.amount),)
    facts: dict[str, int | str] = {"damage": packet.amount, "cause": packet.cause}
    return Question(victim.seat, "defend", options, fallback=fallback, facts=facts)


def cautious(options: Sequence[str], hearts_left: int) -> str:
    """The answer of a player who is away. It spends energy only to survive."""
    wanted: tuple[str, ...] = ()
    if hearts_left <= 0:
        wanted = ("jets", "wings", "heal-yield", "heal")
    elif hearts_left <= YIELD_AT:
        wanted = ("jets", "yield")
    return next((option for option in wanted if option in options), options[0])


def use_defence(game: Tokyo, packet: Packet, choice: str) -> None:
    victim = packet.victim
    if choice in LEAVING + STAYING:
        packet.choice = choice
    if choice == "jets":
        shield(game, packet, "jets")
        yield_tokyo(game, victim)
    elif choice == "wings":
        lose_energy(game, victim, WINGS_PRICE, "wings")
        game.state.turn.winged += (victim.seat,)
        shield(game, packet, "wings")
    elif choice.startswith("heal"):
        uses = rescue_uses(victim, packet.amount)
        lose_energy(game, victim, uses * HEALING_PRICE, "rapid-healing")
        # A rescue may pass the maximum, which applies only once the damage has been subtracted.
        victim.hearts += healed_by(victim, uses)
        game.emit(GainedHearts(victim.seat, healed_by(victim, uses), victim.hearts, "rapid-healing"))


def after_defence(victim: Monster, damage: int, choice: str) -> tuple[int, int]:
    """The hearts and energy that an answer would leave."""
    if choice in ("jets", "wings"):
        return victim.hearts, victim.energy - WINGS_PRICE * (choice == "wings")
    uses = rescue_uses(victim, damage) if choice.startswith("heal") else 0
    return max(0, victim.hearts + healed_by(victim, uses) - damage), victim.energy - uses * HEALING_PRICE
