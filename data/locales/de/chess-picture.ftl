# Model-written translation.

chess-picture-player = { $seat }
chess-picture-charge = Ladung { $charge }
chess-picture-legend = { $where ->
        [reserve] kostet { $cost }
        [board] im Spiel
       *[gone] besiegt
    }
chess-picture-deck = Übrige PlusPower-Karten
chess-picture-key =
    .one = 1 Feld
    .two = 1–2 Felder
    .any = beliebig weit
    .damaged = verletzt
chess-picture-face = { $damage ->
        [0] Vorderseite
       *[other] Verletzt
    }
chess-picture-egg = { $damage ->
        [0] Heil
        [1] 1 Treffer
       *[other] 2 Treffer
    }
