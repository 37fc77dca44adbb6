"""Questions that interrupt an action. Each has a fallback, and the GM can close them."""

from collections.abc import Callable

from bot.engine.questions import Answer, Question, Seat
from cogs.rpg.rules.choices import PASS, Choice
from cogs.rpg.rules.state import Combat, Fight


def interrupt(game: Combat, questions: Callable[[], list[Question]]) -> list[Answer]:
    game.state.midway = True
    answers = game.ask_all(questions)
    game.state.midway = game.state.hurried = False
    return [answer for _, answer in answers]


def offer(game: Combat, kind: str, choices: Callable[[], list[Choice]]) -> list[Choice]:
    """Offer chances out of turn, in secret: to all seats at once, and to each once for all that it runs."""
    taken: dict[int, Choice] = {}
    for answer in interrupt(game, lambda: _questions(game.state, kind, choices())):
        for choice in (Choice.read(option) for option in answer if option not in (PASS, "done")):
            taken.setdefault(choice.fighter, choice)
    return list(taken.values())


def _questions(fight: Fight, kind: str, choices: list[Choice]) -> list[Question]:
    by_seat: dict[Seat, list[Choice]] = {}
    for choice in choices:
        by_seat.setdefault(choice.by(fight).seat, []).append(choice)
    questions = []
    for seat, own in sorted(by_seat.items()):
        options, fighters = list(map(str, own)), len({choice.fighter for choice in own})
        if fighters == 1:
            questions.append(
                Question(seat, kind, [*options, PASS], fallback=(PASS,), private=True, brief=True)
            )
        else:
            questions.append(
                Question(seat, kind, ["done"], options, 0, fighters, ("done",), private=True, brief=True)
            )
    return questions
