# Model-written translation.

command-tokyo = tokyo
    .about = Играть в «Повелителя Токио»
command-tokyo-roll = roll
    .about = Перебросить, оставив часть кубиков
    .keep = оставить
    .keep-about = Какие кубики оставить, например «коготь коготь 3» или «ничего». По умолчанию — отмеченные
command-tokyo-attack = атака
    .about = Закончить броски и применить кубики
command-tokyo-retreat = отступить
    .about = Отступить из Токио после атаки
command-tokyo-stay = остаться
    .about = Остаться в Токио после атаки
command-tokyo-buy = купить
    .about = Купить карту или заказать её заранее, пока твоя жертва думает
    .card = карта
    .card-about = Какую карту купить
command-tokyo-sweep = обновить
    .about = Заплатить 2 энергии за три новые карты на рынке
command-tokyo-end = закончить
    .about = Закончить ход — сейчас или как только решит твоя жертва
command-tokyo-heal = лечиться
    .about = Rapid Healing: 1 сердце за 2 энергии, в любой ход
command-tokyo-card = карта
    .about = Объяснить любую карту
    .card = карта
    .card-about = Название карты
