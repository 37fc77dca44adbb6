# Model-written translation.

command-chess = chess
    .about = Покемон: Боевые Шахматы
command-chess-move = ход
    .about = Переместить фишку и, если хочешь, атаковать ею
    .move = ход
    .move-about = Например, b1-b3 или a1-a5 x b5, чтобы затем атаковать
command-chess-attack = атака
    .about = Атаковать; шансы видны в списке вариантов
    .attack = атака
    .attack-about = Например, c3 x c4 или a1-a5 x b5, чтобы сначала переместиться
command-chess-summon = призыв
    .about = Призвать спецфишку за фишки накопления
    .legend = спецфишка
    .legend-about = Кого призвать
    .legend-zekrom = Зэкром (3 фишки накопления)
    .legend-reshiram = Рэсирам (4 фишки накопления)
    .square = клетка
    .square-about = Ближайшая к a1 из четырёх её клеток
command-chess-draw = ничья
    .about = Предложить или принять ничью
command-chess-piece = фишка
    .about = Обе формы фишки и как она ходит
    .name = имя
    .name-about = Какая фишка
