# Model-written translation.

chess-picture-player = { $seat }
chess-picture-charge = Carga { $charge }
chess-picture-legend = { $where ->
        [reserve] cuesta { $cost }
        [board] en juego
       *[gone] fuera
    }
chess-picture-deck = Cartas Más Poder
chess-picture-key =
    .one = 1 casilla
    .two = 1 o 2 casillas
    .any = sin límite
    .damaged = dañado
chess-picture-face = { $damage ->
        [0] Ileso
       *[other] Dañado
    }
chess-picture-egg = { $damage ->
        [0] Entero
        [1] Un golpe
       *[other] Dos golpes
    }
