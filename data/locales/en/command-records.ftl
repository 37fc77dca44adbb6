command-games = games
    .about = Your tables on every server, those waiting for you first
command-stats = stats
    .about = Records, ratings and leaderboards on this server
    .player = player
    .player-about = Whose record; yours if left out
