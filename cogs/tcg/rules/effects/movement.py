"""Effects that move Pokémon, and Energy between them."""

from cogs.tcg.rules import blocks as do
from cogs.tcg.rules.cards import BASIC_ENERGY, CARDS
from cogs.tcg.rules.damage import half_down
from cogs.tcg.rules.events import Devolved, MovedEnergy
from cogs.tcg.rules.field import (
    add_energy,
    attach,
    choose_from_bench,
    evolve,
    knock_out,
    leave_play,
    make_active,
    put_on_bench,
    restack,
    take_energy,
)
from cogs.tcg.rules.piles import remove, shuffle
from cogs.tcg.rules.stats import hp_left
from cogs.tcg.rules.use import Use, hurt


def switch(use: Use, block: do.Switch) -> None:
    if block.how == "self":
        make_active(use.game, use.user, "switch")
    elif block.how == "push":
        if use.opponent.bench and hp_left(use.state, use.defender) and use.reaches(use.defender):
            make_active(use.game, choose_from_bench(use.game, use.opponent, "switch-in"), "switch")
    else:
        for chosen in map(
            use.state.pokemon, use.target(block, "lure" if block.how == "lure" else "teleport")
        ):
            if block.how == "own" or use.reaches(chosen):
                make_active(use.game, chosen, "switch")


def send_back(use: Use, block: do.Return) -> None:
    game, side = use.game, use.side
    if block.whom == "defender":
        if hp_left(use.state, use.defender) and use.reaches(use.defender):
            use.opponent.hand += leave_play(game, use.defender, "hand")
    elif block.whom == "benched":
        shuffle(side, leave_play(game, use.state.pokemon(use.aim), "deck"))
    else:
        basic, *rest = leave_play(game, use.state.pokemon(use.aim) if use.aim else use.user, "hand")
        side.hand.append(basic)
        side.discard += rest


def revive(use: Use, block: do.Revive) -> None:
    owner = use.side if block.whose == "own" else use.opponent
    owner.discard.remove(use.aim)
    pokemon = put_on_bench(use.game, owner, use.aim)
    if block.half_hp:
        hurt(use.game, pokemon, half_down(CARDS[use.aim].hp), "counters")


def stand_in(use: Use, block: do.StandIn) -> None:
    use.side.playing = ""
    put_on_bench(use.game, use.side, use.source)


def breed(use: Use, block: do.Breed) -> None:
    card, pokemon_id = use.aim.split("/")
    evolve(use.game, use.state.pokemon(pokemon_id), card)


def devolve(use: Use, block: do.Devolve) -> None:
    pokemon_id, card = use.aim.split("/")
    pokemon = use.state.pokemon(pokemon_id)
    stage = pokemon.cards.index(card)
    use.game.emit(Devolved(pokemon.seat, pokemon.cards[-1], pokemon.cards[stage - 1]))
    use.side.discard += pokemon.cards[stage:]
    restack(use.state, pokemon, pokemon.cards[:stage])


def attach_energy(use: Use, block: do.AttachEnergy) -> None:
    pokemon_id, count = use.aim.split("/")
    cards = [BASIC_ENERGY[block.type]] * int(count)
    remove(use.side.hand, cards)
    attach(use.game, use.state.pokemon(pokemon_id), cards)


def move_energy(use: Use, block: do.MoveEnergy) -> None:
    giver_id, taker_id, energy, count = use.aim.split("/")
    giver, taker, cards = use.state.pokemon(giver_id), use.state.pokemon(taker_id), (energy,) * int(count)
    take_energy(giver, cards)
    add_energy(taker, cards)
    use.game.emit(MovedEnergy(giver.seat, giver.cards[-1], taker.cards[-1], cards))


def buzzap(use: Use, block: do.Buzzap) -> None:
    pokemon_id, kind = use.aim.split("/")
    card = use.user.cards[-1]
    knock_out(use.game, use.user)
    use.side.discard.remove(card)
    attach(use.game, use.state.pokemon(pokemon_id), [f"{card}:{kind}"])
