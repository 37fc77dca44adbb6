"""Attacks: power against power, the Plus Power cards, and damage."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game import Game
from cogs.chess.rules import events
from cogs.chess.rules.actions import Action
from cogs.chess.rules.pieces import EGG, EGG_TOKENS, LEGENDS, VICTINI, Piece
from cogs.chess.rules.squares import NAMES
from cogs.chess.rules.state import CARDS, State

RESHUFFLE = 70
DAMAGE, BLOCK, COUNTER = "damage", "block", "counter"


class Odds(NamedTuple):
    """How many of the cards in the deck lead to each outcome against one target."""

    damage: int
    block: int
    counter: int


def attack(game: Game[State], attacker: Piece, targets: Sequence[Piece]) -> list[Piece]:
    """Attack one target, or a legend's two with the same total. Returns the pieces to be damaged."""
    own, other = game.state.seat(attacker.side), game.state.seat(1 - attacker.side)
    for target in targets:
        game.emit(
            events.Attacked(
                own,
                attacker.kind,
                NAMES[attacker.square],
                attacker.power,
                target.kind,
                NAMES[target.square],
                target.power,
            )
        )
    total = attacker.power
    if needs_card(attacker, targets):
        total += draw_card(game, attacker)

    hit, struck_back = [], False
    for target in targets:
        result = outcome(total, target)
        if result == DAMAGE:
            hit.append(target)
        elif result == BLOCK:
            game.emit(events.Blocked(other, target.kind, NAMES[target.square]))
        else:
            game.emit(events.StruckBack(other, target.kind, NAMES[target.square]))
            struck_back = True
    return [*hit, attacker] if struck_back else hit


def fighters(state: State, action: Action) -> tuple[Piece, list[Piece]]:
    """The attacker, before it moves, and its targets."""
    return state.armies[state.turn].anchored_at(action.origin), state.armies[1 - state.turn].on(action.aim)


def needs_card(attacker: Piece, targets: Sequence[Piece]) -> bool:
    return any(attacker.power <= target.power for target in targets)


def outcome(total: int, target: Piece) -> str:
    if total > target.power:
        return DAMAGE
    return BLOCK if total == target.power or target.kind == EGG else COUNTER


def odds(attacker: Piece, target: Piece, deck: Sequence[int]) -> Odds:
    results = [outcome(attacker.power + card, target) for card in deck]
    return Odds(results.count(DAMAGE), results.count(BLOCK), results.count(COUNTER))


def draw_card(game: Game[State], attacker: Piece) -> int:
    """A drawn card stays out until +70 brings all six back."""
    state = game.state
    deck = list(state.deck)
    state.card = card = game.draw(deck)
    state.deck = CARDS if card == RESHUFFLE else tuple(deck)
    game.emit(events.CardDrawn(card, attacker.power + card))
    if card == RESHUFFLE:
        game.emit(events.Reshuffled())
    return card


def damage(game: Game[State], piece: Piece) -> None:
    """The Egg loses a token, a piece on its front face flips, and a flipped piece leaves the board."""
    state = game.state
    army, seat, square = state.armies[piece.side], state.seat(piece.side), NAMES[piece.square]
    army.lift(piece)
    if piece.kind == EGG:
        army.charge += 1
        if tokens := EGG_TOKENS - piece.damage - 1:
            state.enter(piece.side, EGG, piece.square, piece.damage + 1)
            game.emit(events.Cracked(seat, tokens, army.charge))
        else:
            state.enter(piece.side, VICTINI, piece.square)
            game.emit(events.Hatched(seat, square, army.charge))
    elif not piece.damage:
        flipped = state.enter(piece.side, piece.kind, piece.square, damage=1)
        game.emit(events.Flipped(seat, piece.kind, square, flipped.power))
    elif piece.kind in LEGENDS or piece.kind == VICTINI:
        game.emit(events.Fell(seat, piece.kind, square))
    else:
        army.charge += 1
        game.emit(events.Removed(seat, piece.kind, square, army.charge))
