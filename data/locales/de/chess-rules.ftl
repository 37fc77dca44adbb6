# Model-written translation.

chess-title = Pokémon Battle Chess
chess-blurb = Ein Duell auf kleinem Brett: Zerbrich das gegnerische Ei und besiege das Victini darin.

chess-rules =
    Um zu gewinnen, **zerbrichst du das gegnerische Ei** mit drei Treffern und **besiegst das Victini**, das daraus schlüpft, mit zwei weiteren.

    In deinem Zug tust du eins davon:
    - eine Figur entlang eines ihrer Pfeile **ziehen**,
    - einen Gegner auf dem Nachbarfeld in Pfeilrichtung **angreifen**,
    - mit derselben Figur **ziehen und dann angreifen** oder
    - eine Legende **beschwören**.

    Beim Angriff gewinnt die höhere Stärke. Ist deine nicht höher, ziehst du eine PlusPower-Karte (+0 bis +70) und zählst sie dazu: Dann machst du Schaden, wirst geblockt oder kassierst einen Gegenschlag.

    Eine verletzte Figur wird umgedreht und hat dann eine andere Stärke und andere Pfeile. Beim zweiten Schaden ist sie besiegt und bringt der eigenen Seite eine **Ladung**. Zekrom kostet 3 Ladung, Reshiram 4.

    Zum Spielen drückst du unter dem Brett auf eine Figur. Nichts passiert, bevor du bestätigst, und du siehst vorher deine Chancen. `/chess piece` zeigt beide Seiten jeder Figur.

    Die Startaufstellung und viele Werte der Figuren sind Hausregeln. Das hier ist also keine genaue Kopie des Brettspiels.

chess-rules-moving =
    Eine Figur zieht geradlinig entlang eines Pfeils auf ihrem Plättchen:
    - ein **einfacher** Pfeil reicht ein Feld weit,
    - ein **doppelter** Pfeil ein oder zwei Felder,
    - ein **roter** Pfeil beliebig weit.

    Keine Figur springt, und keine schlägt durch Ziehen: Jedes Feld auf dem Weg muss frei sein. Passen darfst du nicht. Es gibt kein Schach und keine Umwandlung.

    Süd (orange) startet auf den Reihen 1 und 2 und beginnt. Nord (blau) steht gegenüber auf den Reihen 5 und 6. Ein farbiges Plättchen zeigt die Vorderseite, ein dunkles die verletzte Seite.
    .title = Ziehen

chess-rules-attacking =
    Eine Figur greift einen Gegner auf dem **Nachbarfeld** in Richtung eines ihrer Pfeile an, egal wie weit der Pfeil reicht. Sie darf vorher ziehen, aber nicht danach, und bleibt stehen, auch wenn der Gegner besiegt wird.

    Ist deine Stärke **höher**, nimmt der Gegner Schaden. Sonst ziehst du eine PlusPower-Karte und zählst sie für diesen einen Angriff dazu:
    - Ist die Summe höher, nimmt der Gegner **Schaden**.
    - Ist sie gleich, ist das ein **Block**, und nichts passiert.
    - Ist sie niedriger, gibt es einen **Gegenschlag**: Deine Figur nimmt Schaden, egal wohin die Pfeile des Gegners zeigen.

    Beide ziehen vom selben Stapel: +0, +0, +20, +30, +40 und +70. Gezogene Karten bleiben draußen, bis die +70 kommt und alle sechs zurückbringt. Die übrigen Karten verraten dir also deine genauen Chancen.
    .title = Angriffe und Karten

chess-rules-egg =
    Nimmt eine Figur Schaden, ist sie verletzt und wird **umgedreht**. Die meisten werden schwächer, Flambirex und Victini aber stärker. Beim zweiten Schaden kommt sie in die eigene Ladezone und zählt dort als eine **Ladung**.

    Das **Ei** zieht nicht, greift nicht an und schlägt nie zurück. Jeder Schaden schickt einen seiner drei Marker in die eigene Ladezone. Nach dem dritten schlüpft auf demselben Feld ein unverletztes **Victini**, das zieht und kämpft wie jede andere Figur.

    Jeder Treffer auf das Ei bringt dich also dem Sieg näher und dein Gegenüber einer Legende.
    .title = Schaden, Ei und Ladung

chess-rules-legends =
    Jede Seite hat ein **Zekrom** (3 Ladung) und ein **Reshiram** (4 Ladung). Das Beschwören kostet deinen ganzen Zug und setzt die Legende auf beliebige 2 × 2 freie Felder. Ihr Platz heißt nach ihrem Feld, das a1 am nächsten liegt.

    Eine Legende zieht als Ganzes und kann über jedes ihrer Felder angegriffen werden.

    Sie greift **beide** Felder an einer ihrer Seiten an, nie über Eck, und verschont dort keinen Gegner. Ist sie nicht stärker als jedes Ziel, wird eine Karte gezogen, und dieselbe Summe gilt gegen jedes Ziel. Egal wie viele zurückschlagen: Die Legende nimmt nur einmal Schaden.

    Eine besiegte Legende bringt keine Ladung und kommt nicht wieder.
    .title = Legenden

chess-rules-ending =
    Du **verlierst**, wenn dein Victini besiegt wird, auch durch einen Gegenschlag, oder wenn du am Zug bist und keine erlaubte Aktion hast.

    Die Partie endet **remis** nach 40 Zügen in Folge (20 pro Seite) ohne Schaden oder Beschwörung.

    Remis bietest du mit dem Button oder mit `/chess draw` an. Das Angebot gilt, bis dein Gegenüber antwortet oder zieht. Mit `/table resign` gibst du auf.
    .title = Sieg und Remis

chess-rules-typing =
    Tippen ist die Abkürzung. Eine getippte Aktion wird sofort gespielt, und die Vorschläge zeigen die erlaubten samt Chancen.
    - `/chess move b1-b3` zieht. `B1 b3` und `b1b3` gehen auch.
    - `/chess move a1-a5 x b5` zieht und greift dann an.
    - `/chess attack c3 x c4` greift an, ohne zu ziehen.
    - `/chess summon` braucht eine Legende und ihr Feld, das a1 am nächsten liegt.

    Ist ein Teil der Aktion nicht erlaubt, bewegt sich nichts, und es wird keine Karte gezogen.

    Der Button **Meine Seite** unter dem Brett zeigt es dir von deinem Platz aus.
    .title = Züge tippen

chess-rules-orders =
    Während dein Gegenüber am Zug ist, nimmt `/table orders` Zeilen der Art „Kommt dieser Zug, spiele ich jenen“ an. Schreib den gegnerischen Zug, deine Antwort, den nächsten gegnerischen Zug, deine nächste Antwort und so weiter, mit Kommas dazwischen. Jeder Plan bekommt eine eigene Zeile:
    `c5-c4, b1-b3, c4-c3, d2 x c3`
    `*, e2-e3`

    `*` steht für jeden Zug ohne eigene Zeile. Du kannst 10 Zeilen mit je bis zu 10 Zügen hinterlegen, und nur du siehst sie.

    Eine Antwort wird gespielt, egal welche Karte gezogen wurde, solange sie erlaubt ist. Ist sie das nicht oder kommt ein anderer Zug, verfallen deine Zeilen, und du wirst wie üblich gefragt.
    .title = Vorausplanen

chess-rules-house =
    Die Anleitung der BW-Ausgabe von 2011 lässt vieles offen. Deshalb sind dies **Hausregeln**:
    - die Startfelder und die meisten Stärken und Pfeile,
    - dass ein Doppelpfeil auch nur ein Feld ziehen darf und keine Figur springt,
    - dass das Ei ohne Karte Schaden nimmt und nie zurückschlägt,
    - wie eine Legende zieht und wie ihr Doppelangriff ausgewertet wird,
    - die Niederlage ohne erlaubte Aktion und jedes Remis.

    Wer diesen Bot betreibt, kann Figuren und Startfelder mit einer Datei korrigieren. Eine laufende Partie behält die Werte, mit denen sie begonnen hat; `/chess piece` zeigt sie.
    .title = Hausregeln

chess-lesson-turn = Dein Ziel: Triff das gegnerische **Ei** dreimal und dann zweimal das Victini darin. Die Zahl auf einer Figur ist ihre Stärke. Ihre Pfeile zeigen, wohin sie zieht: einfach heißt ein Feld, doppelt bis zu zwei, rot beliebig weit. Drück auf eine Figur, um ihre Felder zu sehen; gezogen wird erst, wenn du bestätigst.
chess-lesson-attack = Jetzt kannst du **angreifen**. Eine Figur greift das Nachbarfeld in Richtung eines ihrer Pfeile an und darf vorher ziehen. Ist sie stärker als der Gegner, ist der Schaden sicher.
chess-lesson-card = Gegen gleiche oder höhere Stärke ziehst du eine **PlusPower-Karte** und zählst sie dazu. Eine höhere Summe macht Schaden, eine gleiche wird geblockt, und bei einer niedrigeren nimmt deine Figur Schaden. Die Chancen siehst du, bevor du dich entscheidest.
chess-lesson-damage = Ein dunkles Plättchen ist eine **verletzte** Figur, mit neuer Stärke und neuen Pfeilen. Beim nächsten Schaden ist sie besiegt und bringt der eigenen Seite eine Ladung für eine Legende.
chess-lesson-summon = Du hast genug Ladung, um **eine Legende zu beschwören**. Das kostet deinen Zug, und sie darf auf beliebigen 2 × 2 freien Feldern erscheinen, sogar neben dem gegnerischen Ei.
chess-lesson-legend = Deine **Legende** zieht als Ganzes und greift beide Felder an einer ihrer Seiten an. So kann sie zwei Gegner auf einmal treffen.
chess-lesson-victini = **Victini** ist geschlüpft. Es zieht und kämpft wie jede andere Figur, aber wer seins verliert, verliert die Partie, auch durch einen Gegenschlag.
