chess-picture-player = { $seat }
chess-picture-charge = Charge { $charge }
chess-picture-legend = { $where ->
        [reserve] costs { $cost }
        [board] in play
       *[gone] gone
    }
chess-picture-deck = Plus Power cards left
chess-picture-key =
    .one = 1 square
    .two = 1 or 2 squares
    .any = any distance
    .damaged = damaged
chess-picture-face = { $damage ->
        [0] Front
       *[other] Damaged
    }
chess-picture-egg = { $damage ->
        [0] Whole
        [1] Hit once
       *[other] Hit twice
    }
