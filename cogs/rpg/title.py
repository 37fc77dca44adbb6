from bot.engine.catalog import Title
from cogs.rpg.opponent.player import Computer
from cogs.rpg.orders import StandingOrders
from cogs.rpg.rules.combat import RULES

TITLE = Title(RULES, Computer(RULES), StandingOrders())
