# Model-written translation.

command-deck = колода
    .about = Твои колоды для карточной игры «Покемон»
command-deck-import = импорт
    .about = Добавить колоду: вставь список в форму или приложи файл
    .file = файл
    .file-about = Текстовый файл со списком. Без него откроется форма
    .name = название
    .name-about = Как назвать колоду. Колода с тем же названием будет заменена
command-deck-list = список
    .about = Твои и готовые колоды
command-deck-show = показать
    .about = Посмотреть карты колоды
    .deck = колода
    .deck-about = Какая колода
command-deck-export = экспорт
    .about = Получить список карт текстом и файлом
    .deck = колода
    .deck-about = Какая колода
command-deck-delete = удалить
    .about = Удалить одну из своих колод
    .deck = колода
    .deck-about = Какая колода
