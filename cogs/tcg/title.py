from bot.engine.catalog import Title
from cogs.tcg.opponent.player import CardPlayer
from cogs.tcg.orders import PromotionOrder
from cogs.tcg.rules.rules import RULES

TITLE = Title(RULES, CardPlayer(RULES), PromotionOrder())
