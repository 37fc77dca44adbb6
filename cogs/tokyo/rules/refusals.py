"""Which rule an answer breaks."""

from bot.engine.phrases import Phrase, Refusal
from bot.engine.questions import Question
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.market import SWEEP_PRICE, price
from cogs.tokyo.rules.state import Monster, State


def card_name(card: str) -> Phrase:
    return Phrase(f"tokyo-card-{card}")


def why_not(view: State, question: Question, choice: str) -> Refusal:
    monster = view.monsters[question.seat]
    shopping = question.kind in ("shop", "opportunist")
    if question.kind == "roll" and choice == "reroll" and choice not in question.options:
        return Refusal("tokyo-no-rerolls")
    if shopping and view.phase == "sell" and (choice in CARDS or choice == "sweep"):
        return Refusal("tokyo-shop-closed")
    if shopping and choice in CARDS:
        return why_not_buy(view, monster, choice)
    if question.kind == "shop" and choice == "sweep":
        if not view.sweep:
            return Refusal("tokyo-no-sweeping")
        return Refusal("tokyo-cannot-pay-sweep", price=SWEEP_PRICE, energy=monster.energy)
    return Refusal("tokyo-not-now", kind=question.kind)


def why_not_buy(view: State, buyer: Monster, card: str) -> Refusal:
    held = any(card in other.cards for other in view.others(buyer.seat))
    if card not in view.market and not (held and buyer.copies("parasitic-tentacles")):
        return Refusal("tokyo-not-for-sale", card=card_name(card), market=list(map(card_name, view.market)))
    if (cost := price(buyer, card)) > buyer.energy:
        return Refusal("tokyo-cannot-pay", card=card_name(card), price=cost, energy=buyer.energy)
    return Refusal("tokyo-not-on-offer", card=card_name(card))
