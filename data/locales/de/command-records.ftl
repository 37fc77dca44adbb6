# Model-written translation.

command-games = spiele
    .about = Deine Tische auf allen Servern; zuerst die, an denen du dran bist
command-stats = statistik
    .about = Bilanzen, Wertungen und Ranglisten auf diesem Server
    .player = person
    .player-about = Wessen Bilanz; ohne Angabe deine
