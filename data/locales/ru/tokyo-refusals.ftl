# Model-written translation.

tokyo-no-rerolls = Перебросов больше нет. Примени кубики или используй карту.
tokyo-shop-closed = После Metamorph покупать в этот ход уже нельзя.
tokyo-not-for-sale = Карты { $card } нет в продаже. На рынке: { $market }.
tokyo-cannot-pay =
    { $card } стоит тебе { $price ->
        [one] { $price } энергию
        [few] { $price } энергии
       *[many] { $price } энергии
    }, а у тебя { $energy }.
tokyo-not-on-offer = Карту { $card } сейчас купить нельзя. Вне своих покупок можно взять лишь только что открытую карту, и для этого нужен Opportunist.
tokyo-no-sweeping = За этим столом играют без обновления рынка.
tokyo-cannot-pay-sweep =
    Обновление рынка стоит { $price ->
        [one] { $price } энергию
        [few] { $price } энергии
       *[many] { $price } энергии
    }, а у тебя { $energy }.
tokyo-no-rapid-healing = Покупать сердца может только монстр с Rapid Healing.
tokyo-unhurt = У тебя и так все сердца.
tokyo-cannot-pay-healing =
    Rapid Healing стоит { $price ->
        [one] { $price } энергию
        [few] { $price } энергии
       *[many] { $price } энергии
    }, а у тебя { $energy }.
tokyo-not-now =
    { $kind ->
        [roll] Сейчас нельзя: твои кубики ещё на столе. Сначала перебрось или примени их.
        [shop] Сейчас нельзя: кубики уже применены. Купи карту или закончи ход.
        [yield] Сейчас нельзя: сначала реши, остаться в Токио или отступить.
        [defend] Сейчас нельзя: сначала реши, как встретить удар.
       *[other] Сейчас нельзя: сначала ответь на вопрос под полем.
    }
tokyo-all-kept = Ты оставляешь все кубики, так что бросать нечего. Сними отметку с одного или примени их через `/tokyo attack`.
tokyo-unreadable-dice = Не могу прочитать «{ $text }» как кубики. Назови те, что оставляешь, например `коготь коготь 3`, `сердца` или `33C`, либо напиши `ничего`.
tokyo-no-such-dice =
    Нельзя оставить больше, чем выпало: с гранью «{ $face }» у тебя { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    }.
tokyo-not-your-shopping = Эта кнопка не для тебя: сейчас ходит { $seat }.
tokyo-too-late-to-queue = Партия ушла вперёд, решать заранее уже нечего. Пользуйся кнопками под последним полем.
