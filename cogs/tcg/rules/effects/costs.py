"""Discards that pay for an attack or a Trainer."""

from bot.engine.questions import DONE, Question
from cogs.tcg.rules.blocks import PayCards, PayEnergy
from cogs.tcg.rules.energy import numbered, selected, selections, unnumbered
from cogs.tcg.rules.field import discard_energy
from cogs.tcg.rules.piles import remove, shuffle, tell, whisper
from cogs.tcg.rules.stats import energy_cards
from cogs.tcg.rules.use import Use


def pay_energy(use: Use, block: PayEnergy) -> None:
    state, count = use.state, block.count
    if count == "all":
        discard_energy(use.game, use.user, use.user.energy)
        return
    payers = (
        use.side.team if block.of == "any" else [use.user if block.of == "self" else state.pokemon(use.aim)]
    )
    options = [
        f"{payer.id}/{way}"
        for payer in payers
        for way in selections(energy_cards(state, payer, block.type), count, count)
    ]
    payer_id, way = use.choose("pay-energy", options).split("/")
    discard_energy(use.game, state.pokemon(payer_id), selected(way))


def pay_cards(use: Use, block: PayCards) -> None:
    side, count = use.side, block.count
    facts = {"source": use.source, "to": block.to}
    question = Question(
        side.seat, "pay-cards", DONE, numbered(side.hand), count, count, facts=facts, private=True
    )
    cards = unnumbered(use.game.ask(question)[1:])
    remove(side.hand, cards)
    if block.to == "deck":
        shuffle(side, cards)
        whisper(use.game, side, "shuffled", cards)
    else:
        side.discard += cards
        tell(use.game, side, "discarded", cards)
