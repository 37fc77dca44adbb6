"""King of Tokyo without its looks."""

from bot.engine.catalog import Title
from cogs.tokyo.opponent.player import TokyoOpponent
from cogs.tokyo.orders import TokyoOrders
from cogs.tokyo.rules.game import RULES

TITLE = Title(RULES, TokyoOpponent(RULES), TokyoOrders())
