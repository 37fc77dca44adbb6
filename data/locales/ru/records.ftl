# Model-written translation.

records-games = Твои столы
records-no-games = У тебя нет открытых столов. Как начать, расскажет `/help`.
records-group =
    .yours = Ждут тебя
    .live = Ждут других
    .lobby = Ещё не начаты
    .shelved = В архиве (вернуть: `/table restore`)
records-table = { $game } в { $place }, с тобой: { $names }
records-table-alone = { $game } в { $place }
records-stats = Результаты: { $name }
records-no-stats = На этом сервере пока нет законченных партий.
records-record =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[many] { $losses } поражений
    }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }
records-rating =
    Рейтинг { $rating } по итогам { $rated ->
        [one] { $rated } рейтинговой партии
        [few] { $rated } рейтинговых партий
       *[many] { $rated } рейтинговых партий
    }
records-leaders = Лучшие игроки: { $game }
records-unrated = Партии с компьютерами, подсказками или заменой игрока в рейтинг не идут.
