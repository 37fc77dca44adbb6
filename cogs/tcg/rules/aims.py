"""What each block can be aimed at, as the steps of an option's path."""

from collections.abc import Sequence

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.blocks import Block, Blocks
from cogs.tcg.rules.cards import BASIC_ENERGY, CARDS, TYPES, basic_of
from cogs.tcg.rules.damage import COUNTER
from cogs.tcg.rules.energy import provided, selections
from cogs.tcg.rules.piles import has_unseen_prize
from cogs.tcg.rules.state import BENCH_SIZE, Pokemon, Side, State
from cogs.tcg.rules.stats import hp_left, may_evolve, type_of


def shared_aims(blocks: Blocks, state: State, user: Pokemon) -> Sequence[str] | None:
    """The aims that suit every block of a card."""
    shared = None
    for block in blocks:
        found = aims(block, state, user)
        if found is not None:
            shared = found if shared is None else [aim for aim in shared if aim in found]
    return shared


def aims(block: Block, state: State, user: Pokemon) -> Sequence[str] | None:
    """A block's possible aims: `None` if it needs none, and an empty list if it cannot be used now."""
    side, opponent = state.sides[user.seat], state.sides[1 - user.seat]
    match block:
        case do.Draw() | do.EmptyHand():
            return None
        case do.PayCards(count):
            return provided_that(len(side.hand) > count)
        case do.Heal(whom="chosen"):
            return [pokemon.id for pokemon in side.team if pokemon.damage]
        case do.Switch("own" | "lure" as how):
            return ids((side if how == "own" else opponent).bench)
        case do.RemoveEnergy("chosen", most):
            return [f"{one.id}/{way}" for one in opponent.team for way in selections(one.energy, 1, most)]
        case do.RemoveEnergy("defender", most):
            return selections(state.active(opponent.seat).energy, 1, most)
        case do.Recover(what, most):
            cards = tuple(sorted([card for card in side.discard if CARDS[card].is_a(what)]))
            return selections(cards, 1 if most == 1 else 0, most) if cards else []
        case do.Search():
            return provided_that(side.deck_size > 0)
        case do.PayEnergy(of="target"):
            return [pokemon.id for pokemon in side.team if pokemon.energy]
        case do.PayEnergy(of="any"):
            return provided_that(any(pokemon.energy for pokemon in side.team))
        case do.Equip(less=less) if less:
            return ids(side.team)
        case do.Return("own"):
            return ids(side.team)
        case do.Return("benched"):
            return ids(side.bench)
        case do.Flip(heads):
            return shared_aims(heads, state, user)
        case do.Require(test):
            return provided_that(holds(test, state, user))
        case do.StandIn():
            return provided_that(len(side.bench) < BENCH_SIZE)
        case do.Cure():
            return provided_that(bool(user.condition or user.poison))
        case do.HealTeam():
            return provided_that(any(pokemon.damage for pokemon in side.team))
        case do.Trade():
            return sorted({card for card in side.hand if CARDS[card].kind == "pokemon" and side.deck_size})
        case do.Revive(whose):
            owner = side if whose == "own" else opponent
            return sorted(
                {card for card in owner.discard if CARDS[card].basic and len(owner.bench) < BENCH_SIZE}
            )
        case do.Foresee(either=True):
            return [
                f"{whose}-deck" for whose, owner in (("own", side), ("their", opponent)) if owner.deck_size
            ]
        case do.Foresee():
            return provided_that(side.deck_size > 0)
        case do.Breed():
            return [
                f"{card}/{pokemon.id}"
                for card in sorted({card for card in side.hand if CARDS[card].stage == 2})
                for pokemon in side.team
                if pokemon.card.name == basic_of(CARDS[card]) and may_evolve(state, pokemon)
            ]
        case do.Devolve():
            return [f"{pokemon.id}/{card}" for pokemon in side.team for card in pokemon.cards[1:]]
        case do.MoveCounters(among):
            return counter_moves(among, state, user)
        case do.MoveEnergy(kind):
            return energy_moves(kind, side)
        case do.AttachEnergy(kind):
            counts = range(1, side.hand.count(BASIC_ENERGY[kind]) + 1)
            return [
                f"{one.id}/{count}" for one in side.team if type_of(state, one) == kind for count in counts
            ]
        case do.Convert("type"):
            present = {type_of(state, pokemon) for pokemon in state.in_play if pokemon is not user}
            return [kind for kind in TYPES if kind in present and kind != "C"]
        case do.Buzzap():
            return [f"{pokemon.id}/{kind}" for pokemon in side.team if pokemon is not user for kind in TYPES]
        case do.Peek():
            return hidden_places(side, opponent)
    return None


def provided_that(possible: bool) -> list[str] | None:
    return None if possible else []


def ids(team: Sequence[Pokemon]) -> list[str]:
    return [pokemon.id for pokemon in team]


def holds(test: str, state: State, user: Pokemon) -> bool:
    side = state.sides[user.seat]
    match test:
        case "defender-asleep":
            return state.active(1 - user.seat).condition == "asleep"
        case "damaged":
            return user.damage > 0
        case "bench-space":
            return len(side.bench) < BENCH_SIZE
        case "benched":
            return user is not side.active
    return user.entered < state.turn


def counter_moves(among: str, state: State, user: Pokemon) -> list[str]:
    """From, to, and how many. Only among the opponent's Pokémon may a counter Knock Out."""
    team = state.sides[1 - user.seat if among == "theirs" else user.seat].team
    takers = [user] if among == "to-self" else team
    pairs = [(giver, taker) for giver in team if giver.damage for taker in takers if giver is not taker]
    if among == "theirs":
        return [f"{giver.id}/{taker.id}/1" for giver, taker in pairs]
    return [
        f"{giver.id}/{taker.id}/{count}"
        for giver, taker in pairs
        for count in range(1, min(giver.damage, hp_left(state, taker) - COUNTER) // COUNTER + 1)
    ]


def energy_moves(kind: str, side: Side) -> list[str]:
    """From, to, which card, and how many."""
    team = side.team
    return [
        f"{giver.id}/{taker.id}/{energy}/{count}"
        for giver in team
        for energy in dict.fromkeys(giver.energy)
        if kind in provided(energy)
        for taker in team
        if taker is not giver
        for count in range(1, giver.energy.count(energy) + 1)
    ]


def hidden_places(side: Side, opponent: Side) -> list[str]:
    places = {
        "own-deck": side.deck_size,
        "their-deck": opponent.deck_size,
        "their-hand": len(opponent.hand),
        "own-prize": has_unseen_prize(side, side.seat),
        "their-prize": has_unseen_prize(opponent, side.seat),
    }
    return [place for place, there in places.items() if there]
