"""Effects on hands, decks, Prizes and discard piles."""

from collections.abc import Callable
from itertools import permutations
from typing import Literal

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.cards import CARDS, Card
from cogs.tcg.rules.energy import NOTHING, numbered, selected, unnumbered
from cogs.tcg.rules.events import Looked, Searched
from cogs.tcg.rules.field import discard_energy, put_on_bench
from cogs.tcg.rules.piles import (
    also_seen,
    look_at_top,
    off_the_top,
    remove,
    show_hand,
    shuffle,
    tell,
    unseen_prize,
    whisper,
)
from cogs.tcg.rules.state import Seen, Side
from cogs.tcg.rules.stats import energy_cards
from cogs.tcg.rules.use import Use


def empty_hand(use: Use, block: do.EmptyHand) -> None:
    side = use.side if block.who == "self" else use.opponent
    cards, side.hand = sorted(side.hand), []
    if block.to == "deck":
        shuffle(side, cards)
        whisper(use.game, side, "shuffled", cards)
    else:
        side.discard += cards
        tell(use.game, side, "discarded", cards)


def purge_trainers(use: Use, block: do.PurgeTrainers) -> None:
    for side in (use.side, use.opponent):
        show_hand(use.game, side)
        trainers = sorted(card for card in side.hand if CARDS[card].kind == "trainer")
        remove(side.hand, trainers)
        shuffle(side, trainers)
        tell(use.game, side, "shuffled", trainers)


def find(use: Use, wanted: Callable[[Card], bool], kind: str = "search") -> list[str]:
    """Go through the deck and take out one card that is wanted, or none."""
    side = use.side
    shuffle(side)
    side.searched = True
    use.game.emit(Searched(side.seat))
    options = [*sorted(card for card in set(side.deck) if wanted(CARDS[card])), NOTHING]
    found = selected(use.choose(kind, options, secret=True))
    remove(side.deck, found)
    return found


def search(use: Use, block: do.Search) -> None:
    found = find(use, lambda card: card.is_a(block.what))
    use.side.hand += found
    (tell if block.show else whisper)(use.game, use.side, "found", found)


def call(use: Use, block: do.Call) -> None:
    for found in find(
        use, lambda card: card.id in block.cards or (card.basic and card.type == block.type), "call"
    ):
        put_on_bench(use.game, use.side, found)


def trade(use: Use, block: do.Trade) -> None:
    search(use, do.Search("pokemon", show=True))
    use.side.hand.remove(use.aim)
    shuffle(use.side, [use.aim])
    tell(use.game, use.side, "shuffled", [use.aim])


def recover(use: Use, block: do.Recover) -> None:
    side = use.side
    for choice in use.target(block, "recover"):
        cards = selected(choice)
        remove(side.discard, cards)
        if block.to == "hand":
            side.hand += cards
        else:
            side.top[:0] = [Seen(card, (0, 1), public=True) for card in cards]
        tell(use.game, side, "recovered" if block.to == "hand" else "recycled", cards)


def burn_deck(use: Use, block: do.BurnDeck) -> None:
    fuel = energy_cards(use.state, use.user, block.type)
    count = int(use.choose("burn", [str(count) for count in range(len(fuel) + 1)]))
    if count < len(fuel) and len(set(fuel)) > 1:
        fuel = tuple(unnumbered(use.game.pick(use.side.seat, "fuel", numbered(fuel), count, count)))
    discard_energy(use.game, use.user, fuel[:count])
    cards = off_the_top(use.game, use.opponent, count)
    use.opponent.discard += cards
    tell(use.game, use.opponent, "burned", cards)


def see(use: Use, owner: Side, place: Literal["deck", "hand", "prize", "order"], cards: list[str]) -> None:
    seat = use.side.seat
    event = Looked(seat, owner.seat, place, len(cards), tuple(cards))
    use.game.emit(event, (seat,), Looked(seat, owner.seat, place, len(cards)))


def foresee(use: Use, block: do.Foresee) -> None:
    seat = use.side.seat
    owner = use.opponent if block.either and use.target(block, "foresee") == ["their-deck"] else use.side
    cards = look_at_top(use.game, owner, block.count, seat)
    if cards:
        see(use, owner, "deck", cards)
    if len(cards) > 1:
        orders = list(dict.fromkeys(map("/".join, permutations(cards))))
        cards = use.choose("arrange", orders, secret=True, owner_seat=owner.seat).split("/")
        owner.top[: len(cards)] = [Seen(card, (seat,)) for card in cards]
        see(use, owner, "order", cards)


def peek(use: Use, block: do.Peek) -> None:
    whose, place = use.aim.split("-")
    owner, seat = use.side if whose == "own" else use.opponent, use.side.seat
    if place == "deck":
        see(use, owner, "deck", look_at_top(use.game, owner, 1, seat))
    elif place == "hand":
        see(use, owner, "hand", [use.game.chance(owner.hand)])
    else:
        owner.peeked.append(also_seen(unseen_prize(use.game, owner, seat), seat))
        see(use, owner, "prize", [owner.peeked[-1].card])
