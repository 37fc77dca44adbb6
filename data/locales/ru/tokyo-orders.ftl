# Model-written translation.

tokyo-order-yield = Когда отступать из Токио
tokyo-order-yield-ask = Не отступать, не спросив меня
tokyo-order-yield-at =
    { $count ->
        [1] Отступать, если после удара остаётся 1 сердце
       *[other]
            Отступать, если после удара остаётся { $count ->
                [one] { $count } сердце
                [few] { $count } сердца
               *[many] { $count } сердец
            } или меньше
    }
tokyo-order-stay = Когда оставаться в Токио
tokyo-order-stay-ask = Не оставаться, не спросив меня
tokyo-order-stay-at =
    { $count ->
        [1] Оставаться после любого несмертельного удара
       *[other]
            Оставаться, если после удара есть { $count ->
                [one] { $count } сердце
                [few] { $count } сердца
               *[many] { $count } сердец
            } или больше
    }
tokyo-order-overlap = Нельзя и отступать при { $low } и меньше, и оставаться при { $high } и больше. Чтобы остаться, сердец должно быть больше, чем для отступления, так что сначала измени другой автоответ.

tokyo-order-sweep = Когда не хватает ни на одну карту
tokyo-order-sweep-ask = Спрашивать, обновить ли рынок
tokyo-order-sweep-skip = Заканчивать ход без вопросов

tokyo-order-jets = Jets
tokyo-order-jets-lethal = Улетать на Jets от смертельного удара
tokyo-order-jets-ask = Спрашивать о Jets даже при смертельном ударе

tokyo-order-wings = Wings
tokyo-order-wings-lethal-else-ask = Применять Wings при смертельном ударе, иначе спрашивать
tokyo-order-wings-only-lethal = Применять Wings только при смертельном ударе
tokyo-order-wings-ask = Всегда спрашивать о Wings
tokyo-order-wings-at = Применять Wings при уроне от { $count } или смертельном ударе

tokyo-order-rapid-healing = Rapid Healing
tokyo-order-rapid-healing-lethal = Покупать ровно столько сердец, чтобы пережить смертельный удар
tokyo-order-rapid-healing-ask = Всегда спрашивать о Rapid Healing

tokyo-order-psychic-probe = Psychic Probe
tokyo-order-psychic-probe-ask = Спрашивать о Psychic Probe каждый ход
tokyo-order-psychic-probe-threats = Спрашивать, только если бросок ранит меня или даёт 20 звёзд
tokyo-order-psychic-probe-never = Никогда не применять Psychic Probe

tokyo-order-opportunist = Opportunist
tokyo-order-opportunist-ask = Спрашивать о каждой новой карте, на которую мне хватает
tokyo-order-opportunist-list = Спрашивать только о картах из списка желаний
tokyo-order-opportunist-pause = Пропускать новые карты до моего следующего хода
tokyo-order-opportunist-never = Никогда не применять Opportunist
tokyo-order-wishes = Список желаний для Opportunist
tokyo-order-wishes-example = Extra Head, Wings, Skyscraper

tokyo-order-queue = Остаток этого хода
tokyo-order-queue-ask = Позвать меня за покупками
tokyo-order-queue-end = Закончить ход без покупок
tokyo-order-queue-last = Купить { $card } за { $price } и закончить ход
tokyo-order-queue-buy = Купить { $card } за { $price } и позвать меня
tokyo-order-queue-dropped = Покупка { $card } не состоялась: с тех пор изменились рынок, цена или чьи-то сердца либо тебе не хватает энергии.
