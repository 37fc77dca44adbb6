records-games = Your tables
records-no-games = You have no open table. `/help` shows how to start one.
records-group =
    .yours = Waiting for you
    .live = Waiting for others
    .lobby = Not started yet
    .shelved = Put away (`/table restore` brings one back)
records-table = { $game } in { $place } with { $names }
records-table-alone = { $game } in { $place }
records-stats = Record of { $name }
records-no-stats = No finished games on this server yet.
records-record = { $wins } won, { $losses } lost, { $draws } drawn
records-rating =
    Rating { $rating }, from { $rated ->
        [one] one rated game
       *[other] { $rated } rated games
    }
records-leaders = Leaderboard: { $game }
records-unrated = Games with computers, hints or a replaced seat are not rated.
