# Model-written translation.

command-games = partidas
    .about = Tus mesas en todos los servidores; primero, las que te esperan
command-stats = estadísticas
    .about = Resultados, puntuaciones y clasificaciones de este servidor
    .player = jugador
    .player-about = De quién son los resultados; los tuyos si lo omites
