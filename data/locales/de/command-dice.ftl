# Model-written translation.

command-roll = roll
    .about = Würfeln
    .dice = würfel
    .dice-about = Etwa 3W6+2, 1d20+5 adv, 4d6kh3, 5d10>=8 oder eins deiner Makros
    .private = privat
    .private-about = Nur du siehst den Wurf
    .secret = geheim
    .secret-about = Der Kanal sieht, dass du würfelst; das Ergebnis kannst du später aufdecken

command-odds = chancen
    .about = Die genauen Chancen eines Wurfs als Diagramm
    .dice = würfel
    .dice-about = Etwa 4d6kh3, 1d20+5>=15 oder eins deiner Makros
    .target = zielwert
    .target-about = Auch die Chance auf mindestens dieses Ergebnis zeigen
    .versus = gegen
    .versus-about = Andere Würfel zum Vergleich im selben Diagramm
    .private = privat
    .private-about = Nur du siehst die Chancen

command-macro = makro
    .about = Würfe mit eigenem Namen
command-macro-save = speichern
    .about = Einen Wurf unter einem Namen speichern
    .name = name
    .name-about = Was du zum Würfeln eintippst, etwa dolch
    .dice = würfel
    .dice-about = Etwa 1d4+3. Andere Makros dürfen vorkommen
    .server = server
    .server-about = Für alle auf diesem Server speichern (braucht „Server verwalten“)
command-macro-list = liste
    .about = Deine Makros und die des Servers ansehen
command-macro-delete = löschen
    .about = Ein Makro löschen
    .name = name
    .name-about = Welches Makro gelöscht wird
    .server = server
    .server-about = Das Makro des Servers löschen statt deines eigenen (braucht „Server verwalten“)
