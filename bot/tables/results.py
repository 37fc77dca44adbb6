"""What a finished game does to its players' records and ratings."""

from bot.engine.rules import Result
from bot.store.standings import Scoring, Standing
from bot.tables.table import Table


def scoring(table: Table, result: Result) -> Scoring | None:
    people = {player.user_id: seat for seat, player in enumerate(table.players) if player.user_id}
    if table.rules.refereed or not people:
        return None

    def score(standings: list[Standing]) -> None:
        won = [people[standing.user_id] in result.winners for standing in standings]
        for standing, winner in zip(standings, won, strict=True):
            standing.wins += winner
            standing.draws += result.draw
            standing.losses += not (winner or result.draw)
        if table.rated and len(standings) > 1:
            _rate(standings, won)

    return Scoring(list(people), score)


def _rate(standings: list[Standing], won: list[bool]) -> None:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[model.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = model.rate(teams, ranks=[float(not winner) for winner in won])
    for standing, (rating,) in zip(standings, rated, strict=True):
        standing.mu, standing.sigma = rating.mu, rating.sigma
        standing.rated += 1
