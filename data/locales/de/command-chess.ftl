# Model-written translation.

command-chess = chess
    .about = Pokémon Battle Chess
command-chess-move = ziehen
    .about = Eine Figur ziehen und, wenn du magst, mit ihr angreifen
    .move = zug
    .move-about = Etwa b1-b3, oder a1-a5 x b5, um danach anzugreifen
command-chess-attack = angreifen
    .about = Angreifen; die Vorschläge zeigen deine Chancen
    .attack = angriff
    .attack-about = Etwa c3 x c4, oder a1-a5 x b5, um vorher zu ziehen
command-chess-summon = beschwören
    .about = Ladung ausgeben, um eine Legende aufs Brett zu holen
    .legend = legende
    .legend-about = Welche Legende
    .legend-zekrom = Zekrom (3 Ladung)
    .legend-reshiram = Reshiram (4 Ladung)
    .square = feld
    .square-about = Das ihrer vier Felder, das a1 am nächsten liegt
command-chess-draw = remis
    .about = Remis anbieten oder annehmen
command-chess-piece = figur
    .about = Beide Seiten einer Figur ansehen und wie sie zieht
    .name = name
    .name-about = Welche Figur
