"""What a viewer may see, and guesses at the rest."""

from dataclasses import dataclass
from random import Random

from bot.engine.events import ALL_SEEING, Viewer
from bot.engine.questions import Seat
from cogs.tcg.rules.cards import BASIC_ENERGY, BY_NAME, CARDS, HIDDEN
from cogs.tcg.rules.piles import remove
from cogs.tcg.rules.state import Seen, Side, State

STAPLES = [BY_NAME[name].id for name in ("Bill", "Potion", "Switch", "Energy Removal", "Gust of Wind")]
EVOLUTIONS = {name: [card.id for card in CARDS.values() if card.evolves_from == name] for name in BY_NAME}


@dataclass(slots=True)
class View:
    viewer: Viewer
    table: State
    """The state, with `HIDDEN` in place of every card that the viewer may not see."""
    unseen: list[str]
    """The viewer's own face-down cards, sorted: what the deck list leaves for the deck and the Prizes."""
    deck: list[str]
    """Those of them that are in the deck, once a search has shown that."""


def view_of(state: State, viewer: Viewer) -> View:
    table = state.with_sides([masked(side, viewer) for side in state.sides])
    if viewer is None or viewer == ALL_SEEING:
        return View(viewer, table, [], [])
    own = state.sides[viewer]
    deck = sorted([*own.deck, *[seen.card for seen in own.top]]) if own.searched else []
    return View(viewer, table, sorted(own.face_down()), deck)


def masked(side: Side, viewer: Viewer) -> Side:
    if viewer == ALL_SEEING:
        return side

    def as_known(pile: list[Seen]) -> list[Seen]:
        return [seen if viewer in seen.by or seen.public else Seen(HIDDEN, seen.by) for seen in pile]

    return Side(
        side.seat,
        deck=[HIDDEN] * len(side.deck),
        top=as_known(side.top),
        hand=side.hand if viewer == side.seat or side.hand_open else [HIDDEN] * len(side.hand),
        discard=side.discard,
        prizes=[HIDDEN] * len(side.prizes),
        peeked=as_known(side.peeked),
        active=side.active,
        bench=side.bench,
        playing=side.playing,
        owed=side.owed,
        no_trainers_in=side.no_trainers_in,
        searched=side.searched,
        hand_open=side.hand_open,
    )


def guess(view: View, seat: Seat, rng: Random) -> State:
    """A whole state that fits a seat's view. The opponent's deck list is secret too, so it is invented."""
    state = view.table.copy()
    own, other = state.sides[seat], state.sides[1 - seat]
    if own.searched:
        prizes = view.unseen[:]
        remove(prizes, view.deck)
        own.deck, own.top = refill(view.deck, own.top, rng)
        own.prizes, own.peeked = refill(prizes, own.peeked, rng)
    else:
        rest, known = refill(view.unseen, own.top + own.peeked, rng)
        own.deck, own.prizes = rest[: len(own.deck)], rest[len(own.deck) :]
        own.top, own.peeked = known[: len(own.top)], known[len(own.top) :]

    likely = likely_cards(other)
    other.deck = rng.choices(likely, k=len(other.deck))
    other.prizes = rng.choices(likely, k=len(other.prizes))
    other.hand = [rng.choice(likely) if card == HIDDEN else card for card in other.hand]
    for pile in (other.top, other.peeked):
        pile[:] = [Seen(rng.choice(likely), seen.by) if seen.card == HIDDEN else seen for seen in pile]
    return state


def redeal(state: State, seat: Seat, rng: Random) -> None:
    for side, guessed in zip(state.sides, guess(view_of(state, seat), seat, rng).sides, strict=True):
        side.deck, side.top, side.hand = guessed.deck, guessed.top, guessed.hand
        side.prizes, side.peeked = guessed.prizes, guessed.peeked


def refill(cards: list[str], looked_at: list[Seen], rng: Random) -> tuple[list[str], list[Seen]]:
    """Shuffle cards into a pile and the places that somebody has looked at, keeping those that are known."""
    pile = cards[:]
    remove(pile, [seen.card for seen in looked_at if seen.card != HIDDEN])
    rng.shuffle(pile)
    known = [Seen(pile.pop(), seen.by) if seen.card == HIDDEN else seen for seen in looked_at]
    return pile, known


def likely_cards(side: Side) -> list[str]:
    """A deck to go with the cards that a player has shown: more of those, their Evolutions and Energy."""
    shown = sorted(side.face_up()) or [BY_NAME["Rattata"].id]
    pokemon = [CARDS[card] for card in shown if CARDS[card].kind == "pokemon"]
    evolutions = [evolution for card in pokemon for evolution in EVOLUTIONS[card.name][:1]]
    colours = [
        kind for card in pokemon for attack in card.attacks[-1:] for kind in attack.cost[:1] if kind != "C"
    ]
    energy = [BASIC_ENERGY[kind] for kind in colours or "F"]
    return [*shown, *evolutions, *energy, *energy, *STAPLES[: 1 + len(pokemon)]]
