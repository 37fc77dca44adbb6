"""King of Tokyo without its looks."""

from bot.engine.catalog import Title
from bot.engine.opponent import Opponent
from cogs.tokyo.rules.game import RULES

TITLE = Title(RULES, Opponent(RULES))
