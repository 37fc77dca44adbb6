"""Which rule an answer breaks."""

from bot.engine.phrases import Phrase, Refusal
from bot.engine.questions import Question
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.market import SWEEP_PRICE, price
from cogs.tokyo.rules.state import State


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
        if choice not in view.market:
            market = [card_name(card) for card in view.market]
            return Refusal("tokyo-not-for-sale", card=card_name(choice), market=market)
        if (cost := price(monster, choice)) > monster.energy:
            return Refusal("tokyo-cannot-pay", card=card_name(choice), price=cost, energy=monster.energy)
        return Refusal("tokyo-not-new", card=card_name(choice))
    if question.kind == "shop" and choice == "sweep":
        if not view.sweep:
            return Refusal("tokyo-no-sweeping")
        return Refusal("tokyo-cannot-pay-sweep", price=SWEEP_PRICE, energy=monster.energy)
    return Refusal("tokyo-not-now", kind=question.kind)
