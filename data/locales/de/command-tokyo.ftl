# Model-written translation.

command-tokyo = tokyo
    .about = King of Tokyo spielen
command-tokyo-roll = nachwürfeln
    .about = Würfel behalten und den Rest neu werfen
    .keep = behalten
    .keep-about = Was du behältst, etwa „Kralle Kralle 3“ oder „keine“. Ohne Angabe die angetippten Würfel
command-tokyo-attack = auswerten
    .about = Nicht mehr nachwürfeln und die Würfel auswerten
command-tokyo-retreat = fliehen
    .about = Nach einem Angriff aus Tokyo fliehen
command-tokyo-stay = bleiben
    .about = Nach einem Angriff in Tokyo bleiben
command-tokyo-buy = kaufen
    .about = Eine Karte kaufen oder den Kauf vormerken, während dein Opfer überlegt
    .card = karte
    .card-about = Welche Karte du kaufst
command-tokyo-sweep = austauschen
    .about = Für 2 Energie drei neue Karten in die Auslage legen
command-tokyo-end = beenden
    .about = Deinen Zug beenden, jetzt oder sobald dein Opfer entschieden hat
command-tokyo-heal = heilen
    .about = Rapid Healing nutzen: 2 Energie für 1 Herz, egal wer am Zug ist
command-tokyo-card = karte
    .about = Eine Karte erklären lassen
    .card = karte
    .card-about = Der Name der Karte
