# Model-written translation.

command-games = игры
    .about = Твои столы на всех серверах; сначала те, где ждут тебя
command-stats = статистика
    .about = Результаты, рейтинги и лучшие игроки этого сервера
    .player = игрок
    .player-about = Чьи результаты; по умолчанию твои
