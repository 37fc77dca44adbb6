# Model-written translation.

records-games = Tus mesas
records-no-games = No tienes ninguna mesa abierta. `/help` explica cómo abrir una.
records-group =
    .yours = Te toca
    .live = Les toca a otros
    .lobby = Sin empezar
    .shelved = Archivadas (se recuperan con `/table restore`)
records-table = { $game } en { $place } con { $names }
records-table-alone = { $game } en { $place }
records-stats = Resultados de { $name }
records-no-stats = Aún no hay partidas terminadas en este servidor.
records-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
records-rating =
    Puntuación: { $rating }, tras { $rated ->
        [one] una partida puntuada
       *[other] { $rated } partidas puntuadas
    }
records-leaders = Clasificación: { $game }
records-unrated = Las partidas con IA, pistas o sustituciones no puntúan.
