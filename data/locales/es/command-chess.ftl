# Model-written translation.

command-chess = chess
    .about = Pokémon Battle Chess
command-chess-move = mover
    .about = Mover una pieza y, si quieres, atacar con ella
    .move = jugada
    .move-about = Por ejemplo, b1-b3, o a1-a5 x b5 para atacar después
command-chess-attack = atacar
    .about = Atacar; las sugerencias muestran tus probabilidades
    .attack = ataque
    .attack-about = Por ejemplo, c3 x c4, o a1-a5 x b5 para mover antes
command-chess-summon = invocar
    .about = Gastar carga para traer un legendario al tablero
    .legend = legendario
    .legend-about = Qué legendario
    .legend-zekrom = Zekrom (3 de carga)
    .legend-reshiram = Reshiram (4 de carga)
    .square = casilla
    .square-about = De sus cuatro casillas, la más cercana a a1
command-chess-draw = tablas
    .about = Ofrecer tablas, o aceptarlas
command-chess-piece = pieza
    .about = Ver las dos caras de una pieza y cómo se mueve
    .name = nombre
    .name-about = Qué pieza
