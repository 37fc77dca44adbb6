# Model-written translation.

tokyo-order-yield = Wann aus Tokyo fliehen?
tokyo-order-yield-ask = Nie fliehen, ohne mich zu fragen
tokyo-order-yield-at = { $count ->
        [one] Fliehen, wenn mir nur 1 Herz bleibt
       *[other] Fliehen, wenn mir höchstens { $count } Herzen bleiben
    }
tokyo-order-stay = Wann in Tokyo bleiben?
tokyo-order-stay-ask = Nie bleiben, ohne mich zu fragen
tokyo-order-stay-at = { $count ->
        [one] Bleiben, solange ich den Treffer überlebe
       *[other] Bleiben, wenn ich noch mindestens { $count } Herzen habe
    }
tokyo-order-overlap = Du kannst nicht bei höchstens { $low } fliehen und zugleich ab { $high } bleiben. Die Grenze fürs Bleiben muss über der fürs Fliehen liegen. Ändere also erst die andere Anweisung.

tokyo-order-sweep = Wenn ich mir keine Karte leisten kann
tokyo-order-sweep-ask = Fragen, ob ich die Auslage austauschen will
tokyo-order-sweep-skip = Meinen Zug ohne Nachfrage beenden

tokyo-order-jets = Jets
tokyo-order-jets-lethal = Bei tödlichem Treffer mit Jets fliehen
tokyo-order-jets-ask = Auch bei tödlichem Treffer wegen Jets fragen

tokyo-order-wings = Wings
tokyo-order-wings-lethal-else-ask = Wings bei tödlichem Treffer nutzen, sonst fragen
tokyo-order-wings-only-lethal = Wings nur bei tödlichem Treffer nutzen
tokyo-order-wings-ask = Wegen Wings immer fragen
tokyo-order-wings-at = Wings ab { $count } Schaden oder bei tödlichem Treffer nutzen

tokyo-order-rapid-healing = Rapid Healing
tokyo-order-rapid-healing-lethal = Gerade genug Herzen kaufen, um zu überleben
tokyo-order-rapid-healing-ask = Wegen Rapid Healing immer fragen

tokyo-order-psychic-probe = Psychic Probe
tokyo-order-psychic-probe-ask = In jedem Zug wegen Psychic Probe fragen
tokyo-order-psychic-probe-threats = Nur fragen, wenn der Wurf mir schadet oder 20 Sterne erreicht
tokyo-order-psychic-probe-never = Psychic Probe nie nutzen

tokyo-order-opportunist = Opportunist
tokyo-order-opportunist-ask = Bei jeder neuen Karte fragen, die ich bezahlen kann
tokyo-order-opportunist-list = Nur bei Karten von meiner Wunschliste fragen
tokyo-order-opportunist-pause = Bis zu meinem nächsten Zug passen
tokyo-order-opportunist-never = Opportunist nie nutzen
tokyo-order-wishes = Wunschliste für Opportunist
tokyo-order-wishes-example = Extra Head, Wings, Skyscraper

tokyo-order-queue = Der Rest dieses Zuges
tokyo-order-queue-ask = Mich zum Einkaufen rufen
tokyo-order-queue-end = Meinen Zug ohne Kauf beenden
tokyo-order-queue-last = { $card } für { $price } kaufen, dann Zug beenden
tokyo-order-queue-buy = { $card } für { $price } kaufen, dann mich rufen
tokyo-order-queue-dropped = Ich habe { $card } nicht für dich gekauft: Die Auslage, der Preis oder die Herzen eines Monsters haben sich inzwischen geändert, oder deine Energie reicht nicht.
