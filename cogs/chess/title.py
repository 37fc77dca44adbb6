from bot.engine.catalog import Title
from cogs.chess.opponent.levels import ChessOpponent
from cogs.chess.orders import ConditionalMoves
from cogs.chess.rules.game import BattleChess
from cogs.chess.settings import hosted_kit

RULES = BattleChess(hosted_kit)
TITLE = Title(RULES, ChessOpponent(RULES), ConditionalMoves())
