# Model-written translation.

records-games = Deine Tische
records-no-games = Du hast keinen offenen Tisch. `/help` zeigt, wie du einen eröffnest.
records-group =
    .yours = Du bist dran
    .live = Andere sind dran
    .lobby = Noch nicht begonnen
    .shelved = Weggeräumt (`/table restore` holt einen zurück)
records-table = { $game } in { $place } mit { $names }
records-table-alone = { $game } in { $place }
records-stats = Bilanz von { $name }
records-no-stats = Auf diesem Server gibt es noch keine beendeten Spiele.
records-record = { $wins } gewonnen, { $losses } verloren, { $draws } unentschieden
records-rating =
    Wertung { $rating }, aus { $rated ->
        [one] einem gewerteten Spiel
       *[other] { $rated } gewerteten Spielen
    }
records-leaders = Rangliste: { $game }
records-unrated = Spiele mit Computern, Tipps oder einem neu besetzten Platz werden nicht gewertet.
