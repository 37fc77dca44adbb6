from bot.engine.catalog import Title
from bot.engine.opponent import Opponent
from cogs.tcg.orders import PromotionOrder
from cogs.tcg.rules.rules import RULES

TITLE = Title(RULES, Opponent(RULES), PromotionOrder())
