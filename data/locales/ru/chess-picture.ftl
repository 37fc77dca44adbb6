# Model-written translation.

chess-picture-player = { $seat }
chess-picture-charge = Накопление { $charge }
chess-picture-legend =
    { $where ->
        [reserve] цена { $cost }
        [board] на поле
       *[gone] выбыл
    }
chess-picture-deck = В стопке Plus Power
chess-picture-key =
    .one = 1 клетка
    .two = 1–2 клетки
    .any = сколько угодно
    .damaged = повреждён
chess-picture-face =
    { $damage ->
        [0] Основная
       *[other] Альтернативная
    }
chess-picture-egg =
    { $damage ->
        [0] Целое
        [1] Один удар
       *[other] Два удара
    }
