# Model-written translation.

command-roll = roll
    .about = Бросить кубики
    .dice = кубики
    .dice-about = Например, 1d20+5 adv, 4d6kh3, 5d10>=8 или твой макрос
    .private = лично
    .private-about = Бросок увидишь только ты
    .secret = тайно
    .secret-about = Канал увидит, что был бросок, а результат можно раскрыть позже

command-odds = шансы
    .about = График точных шансов броска
    .dice = кубики
    .dice-about = Например, 4d6kh3, 1d20+5>=15 или твой макрос
    .target = цель
    .target-about = Показать ещё и шанс выбросить не меньше этой суммы
    .versus = против
    .versus-about = Другие кубики для сравнения на том же графике
    .private = лично
    .private-about = Шансы увидишь только ты

command-macro = макрос
    .about = Броски, сохранённые под именем
command-macro-save = сохранить
    .about = Сохранить бросок под именем
    .name = имя
    .name-about = Что ты будешь вводить для броска, например удар
    .dice = кубики
    .dice-about = Например, 1d4+3. Можно использовать другие макросы
    .server = сервер
    .server-about = Сохранить для всего сервера (только для управляющих)
command-macro-list = список
    .about = Твои макросы и макросы сервера
command-macro-delete = удалить
    .about = Удалить макрос
    .name = имя
    .name-about = Какой макрос удалить
    .server = сервер
    .server-about = Удалить макрос сервера с этим именем, а не твой (только для управляющих)
