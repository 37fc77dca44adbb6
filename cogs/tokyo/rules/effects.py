"""What Discard cards do."""

from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.city import force_out, move_to
from cogs.tokyo.rules.damage import deal
from cogs.tokyo.rules.defence import Packet
from cogs.tokyo.rules.events import LostStars
from cogs.tokyo.rules.gains import gain_energy, gain_hearts, gain_stars, lose_energy
from cogs.tokyo.rules.state import Monster, Tokyo


def play_card(game: Tokyo, buyer: Monster, name: str) -> None:
    card = CARDS[name]
    gain_stars(game, buyer, card.stars, name)
    gain_hearts(game, buyer, card.hearts, name)
    gain_energy(game, buyer, card.energy, name)
    if card.then:
        EFFECTS[card.then](game, buyer, name)
    packets = [Packet(buyer, card.hurts_buyer, name)]
    packets += [Packet(other, card.hurts_others, name) for other in game.state.others(buyer.seat)]
    deal(game, [packet for packet in packets if packet.amount], buyer)


def seize_tokyo(game: Tokyo, buyer: Monster, card: str) -> None:
    for other in game.state.others(buyer.seat):
        if other.in_tokyo:
            force_out(game, other)
    if buyer.place != "city":
        move_to(game, buyer, "city")


def scare_off_stars(game: Tokyo, buyer: Monster, card: str) -> None:
    for other in game.state.others(buyer.seat):
        if lost := min(5, other.stars):
            other.stars -= lost
            game.emit(LostStars(other.seat, lost, other.stars, card))


def extra_turn(game: Tokyo, buyer: Monster, card: str) -> None:
    game.state.frenzies.append(buyer.seat)


def drain_energy(game: Tokyo, buyer: Monster, card: str) -> None:
    for other in game.state.others(buyer.seat):
        lose_energy(game, other, other.energy // 2, card)


EFFECTS = {effect.__name__: effect for effect in (seize_tokyo, scare_off_stars, extra_turn, drain_energy)}
