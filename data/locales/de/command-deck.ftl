# Model-written translation.

command-deck = deck
    .about = Deine Decks für das Pokémon-Sammelkartenspiel
command-deck-import = importieren
    .about = Ein Deck hinzufügen: Liste in ein Formular einfügen oder als Datei anhängen
    .file = datei
    .file-about = Eine Textdatei mit der Liste. Ohne Datei öffnet sich ein Formular
    .name = name
    .name-about = Wie das Deck heißen soll. Ein gleichnamiges Deck wird ersetzt
command-deck-list = liste
    .about = Deine und die fertigen Decks ansehen
command-deck-show = zeigen
    .about = Die Karten eines Decks ansehen
    .deck = deck
    .deck-about = Welches Deck
command-deck-export = exportieren
    .about = Die Liste eines Decks als Text und als Datei bekommen
    .deck = deck
    .deck-about = Welches Deck
command-deck-delete = löschen
    .about = Eins deiner Decks löschen
    .deck = deck
    .deck-about = Welches Deck
