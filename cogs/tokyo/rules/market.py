"""Phase 4: buying and sweeping. Metamorph is offered alongside, and ends the shopping."""

from functools import partial

from bot.engine.questions import Question
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.effects import play_card
from cogs.tokyo.rules.events import Bought, BoughtFrom, Peeked, Reshuffled, Revealed, SawTopCard, Swept
from cogs.tokyo.rules.gains import collect_energy, gain_energy, reward
from cogs.tokyo.rules.holding import discard, hand_over, keep
from cogs.tokyo.rules.state import Monster, State, Tokyo

SLOTS = (0, 1, 2)
SWEEP_PRICE = 2
CHEAPEST = min(SWEEP_PRICE, *(card.cost for card in CARDS.values()))


def price(buyer: Monster, card: str) -> int:
    return max(0, CARDS[card].cost - buyer.copies("alien-origin"))


def affordable(buyer: Monster, cards: list[str]) -> list[str]:
    budget = buyer.energy + buyer.copies("alien-origin")
    found = []
    for card in cards:
        if CARDS[card].cost <= budget and card not in found:
            found.append(card)
    return found


def is_fatal(state: State, buyer: Monster, card: str) -> bool:
    """Whether a card, with the poison still due this turn, takes an undefended buyer's last heart."""
    damage = CARDS[card].hurts_buyer
    return bool(damage) and damage + poison_due(state, buyer) >= buyer.hearts


def poison_due(state: State, monster: Monster) -> int:
    return monster.poison if monster is state.active else 0


def shop(game: Tokyo, monster: Monster) -> None:
    """One purchase, sweep or sale."""
    state = game.state
    idle = (monster.energy < CHEAPEST and not monster.cards) or has_won(state, monster)
    if idle or (choice := game.ask(partial(shop_question, state, monster))[0]) == "end":
        state.phase = "end"
        return
    match choice.split("/"):
        case ["sweep"]:
            sweep(game, monster)
        case ["peek"]:
            peek(game, monster)
        case ["tentacles", card, seat]:
            buy_from(game, monster, state.monsters[int(seat)], card)
        case ["metamorph", card]:
            state.phase = "sell"
            discard(game, monster, card)
            collect_energy(game, monster, CARDS[card].cost, "metamorph")
        case [card]:
            slot = state.market.index(card)
            buy(game, monster, slot)
            offer_to_opportunists(game, [slot])


def has_won(state: State, monster: Monster) -> bool:
    """The last monster standing has nothing to shop for, unless poison may still kill it."""
    return not monster.poison and state.next_living(monster.seat) == monster.seat


def shop_question(state: State, monster: Monster) -> Question:
    options = []
    if state.phase == "buy" and monster.alive:
        options = affordable(monster, state.market)
        if state.sweep and monster.energy >= SWEEP_PRICE:
            options.append("sweep")
        if monster.copies("made-in-a-lab"):
            options.append("peek")
        if monster.copies("parasitic-tentacles"):
            for other in state.others(monster.seat):
                options += [f"tentacles/{card}/{other.seat}" for card in affordable(monster, other.cards)]
    if monster.copies("metamorph"):
        options += [f"metamorph/{card}" for card in dict.fromkeys(monster.cards)]
    options.append("end")
    return Question(monster.seat, "shop", options)


def draw(game: Tokyo) -> str:
    state = game.state
    if card := state.top:
        state.top, state.peeked = "", ()
        return card
    if not state.deck:
        state.deck, state.discards = sorted(state.discards), []
        game.emit(Reshuffled())
    return game.draw(state.deck)


def fill_market(game: Tokyo) -> None:
    game.state.market = [draw(game) for _ in SLOTS]
    game.emit(Revealed(game.state.market.copy()))


def sweep(game: Tokyo, monster: Monster) -> None:
    monster.energy -= SWEEP_PRICE
    game.emit(Swept(monster.seat))
    game.state.discards += game.state.market
    fill_market(game)
    offer_to_opportunists(game, list(SLOTS))


def buy(game: Tokyo, buyer: Monster, slot: int) -> None:
    market = game.state.market
    card = market[slot]
    pay(game, buyer, card)
    market[slot] = draw(game)
    game.emit(Revealed([market[slot]]))
    receive(game, buyer, card)


def pay(game: Tokyo, buyer: Monster, card: str, seller: Monster | None = None) -> None:
    cost = price(buyer, card)
    buyer.energy -= cost
    if seller:
        game.emit(BoughtFrom(buyer.seat, card, cost, seller.seat))
        gain_energy(game, seller, cost, "parasitic-tentacles")
    else:
        game.emit(Bought(buyer.seat, card, cost))
    reward(game, buyer, "media-friendly", 1)


def receive(game: Tokyo, buyer: Monster, card: str) -> None:
    if CARDS[card].keep:
        keep(game, buyer, card)
    else:
        game.state.discards.append(card)
        play_card(game, buyer, card)


def buy_from(game: Tokyo, buyer: Monster, seller: Monster, card: str) -> None:
    pay(game, buyer, card, seller)
    hand_over(game, seller, buyer, card)


def peek(game: Tokyo, monster: Monster) -> None:
    state = game.state
    if not state.top:
        state.top = draw(game)
    if monster.seat not in state.peeked:
        state.peeked += (monster.seat,)
        game.emit(SawTopCard(monster.seat, state.top), to=[monster.seat], others=Peeked(monster.seat))

    def question() -> Question:
        options = ["leave", "buy"] if monster.alive and affordable(monster, [state.top]) else ["leave"]
        return Question(monster.seat, "lab", options, private=True, always=True)

    if game.ask(question) == ("buy",):
        card = draw(game)
        pay(game, monster, card)
        receive(game, monster, card)


def offer_to_opportunists(game: Tokyo, slots: list[int]) -> None:
    """Each holder may buy new cards until it passes. A replacement is new to every holder."""
    state = game.state
    holders = state.rivals_with("opportunist")
    if not holders:
        return
    offers = {holder.seat: slots.copy() for holder in holders}
    while holder := next((holder for holder in holders if offers[holder.seat]), None):
        [choice] = game.ask(partial(opportunist_question, state, holder, offers[holder.seat]))
        if choice == "pass":
            offers[holder.seat] = []
            continue
        slot = next(slot for slot in offers[holder.seat] if state.market[slot] == choice)
        buy(game, holder, slot)
        for offer in offers.values():
            if slot not in offer:
                offer.append(slot)


def opportunist_question(state: State, holder: Monster, slots: list[int]) -> Question:
    cards = [state.market[slot] for slot in sorted(slots) if holder.copies("opportunist")]
    options = [*affordable(holder, cards), "pass"]
    return Question(holder.seat, "opportunist", options, fallback=("pass",), brief=True)
