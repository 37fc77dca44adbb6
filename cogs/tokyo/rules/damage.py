"""A batch of damage: all of one attack, one card or one poison tick lands at once."""

from cogs.tokyo.rules.city import close_bay, remove
from cogs.tokyo.rules.defence import Packet, defend, has_defence
from cogs.tokyo.rules.events import GotTokens, LostHearts, Reborn
from cogs.tokyo.rules.gains import gain_energy, reward
from cogs.tokyo.rules.holding import discard_all
from cogs.tokyo.rules.state import FULL_HEARTS, Monster, Tokyo


def deal(game: Tokyo, packets: list[Packet], source: Monster | None = None) -> None:
    for packet in packets:
        if has_defence(game.state, packet.victim):
            defend(game, packets)
            break
    fallen = []
    for packet in packets:
        if packet.amount and packet.victim.alive:
            wound(game, packet, source)
            if not packet.victim.hearts:
                fallen.append(packet.victim)
    removed = fall(game, fallen) if fallen else 0
    for packet in packets:
        if packet.amount >= 2 and packet.victim.cards:
            stronger = "were-only-making-it-stronger"
            gain_energy(game, packet.victim, packet.victim.copies(stronger), stronger)
    if fallen:
        for monster in game.state.living():
            reward(game, monster, "eater-of-the-dead", 3 * len(fallen))
        close_bay(game, removed)


def wound(game: Tokyo, packet: Packet, source: Monster | None) -> None:
    victim, turn = packet.victim, game.state.turn
    victim.hearts = max(0, victim.hearts - packet.amount)
    game.emit(LostHearts(victim.seat, packet.amount, victim.hearts, packet.cause))
    if source and source.seat == turn.seat:
        turn.drew_blood = True
    if source and source.cards and packet.cause == "claws":
        if poison := source.copies("poison-spit"):
            victim.poison += poison
            game.emit(GotTokens(victim.seat, "poison", poison))
        if shrink := source.copies("shrink-ray"):
            victim.shrink += shrink
            game.emit(GotTokens(victim.seat, "shrink", shrink))


def fall(game: Tokyo, fallen: list[Monster]) -> int:
    """Monsters without hearts lose their cards, whether reborn or not. Returns how many are eliminated."""
    reborn = [monster.seat for monster in fallen if monster.copies("it-has-a-child")]
    for monster in fallen:
        if monster.seat in reborn:
            game.emit(Reborn(monster.seat))
            discard_all(game, monster)
            monster.hearts, monster.stars, monster.place = FULL_HEARTS, 0, "outside"
        else:
            remove(game, monster)
    return len(fallen) - len(reborn)
