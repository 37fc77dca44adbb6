# Model-written translation.

chess-title = Pokémon Battle Chess
chess-blurb = Un duelo en un tablero pequeño: rompe el Huevo rival y derrota al Victini que hay dentro.

chess-rules =
    Para ganar, **rompe el Huevo enemigo** con tres golpes y luego **elimina al Victini** que nace de él con otros dos.

    En tu turno, haz una de estas cosas:
    - **mueve** una pieza siguiendo una de sus flechas,
    - **ataca** a un enemigo contiguo en la dirección de una de sus flechas,
    - **mueve y luego ataca** con la misma pieza, o
    - **invoca** a un legendario.

    En un ataque gana el mayor poder. Si el tuyo no es mayor, robas una carta Más Poder (de +0 a +70) y la sumas: entonces haces daño, te bloquean o recibes un contraataque.

    Una pieza dañada se voltea y muestra su otra cara, con otro poder y otras flechas. Si vuelve a recibir daño, queda eliminada y da 1 de **carga** a su dueño. Zekrom cuesta 3 de carga, y Reshiram, 4.

    Para jugar, pulsa una pieza bajo el tablero. No pasa nada hasta que confirmas, y antes ves tus probabilidades. `/chess piece` muestra las dos caras de cualquier pieza.

    La posición inicial y muchos valores de las piezas son reglas de la casa, así que esto no es una copia exacta del juego de mesa.

chess-rules-moving =
    Una pieza se mueve en línea recta siguiendo una de sus flechas:
    - una flecha **simple** avanza una casilla,
    - una flecha **doble** avanza una o dos casillas,
    - una flecha **roja** avanza cualquier distancia.

    Ninguna pieza salta ni captura al moverse: todas las casillas del camino deben estar vacías. No puedes pasar. No hay jaque ni coronación.

    Sur (naranja) parte de las filas 1 y 2 y juega primero. Norte (azul) está enfrente, en las filas 5 y 6. Una pieza de color vivo está ilesa, y una oscura, dañada.
    .title = Movimiento

chess-rules-attacking =
    Una pieza ataca a un enemigo de la casilla **contigua** en la dirección de cualquiera de sus flechas, sea cual sea su alcance. Puede moverse antes, pero no después, y se queda donde está aunque elimine al enemigo.

    Si tu poder es **mayor**, el enemigo recibe daño. Si no, robas una carta Más Poder y la sumas, solo para este ataque:
    - un total mayor **daña** al enemigo,
    - un total igual es un **bloqueo**, y no pasa nada,
    - un total menor es un **contraataque**: tu pieza recibe daño, apunten adonde apunten las flechas del enemigo.

    Los dos jugadores roban del mismo mazo: +0, +0, +20, +30, +40 y +70. Las cartas robadas quedan fuera hasta que sale el +70, que devuelve las seis al mazo. Por eso, las cartas restantes te dicen tus probabilidades exactas.
    .title = Ataques y cartas

chess-rules-egg =
    Una pieza dañada **se voltea** y muestra su otra cara. Casi todas se debilitan, pero Emboar y Victini se hacen más fuertes. Si vuelve a recibir daño, va a la zona de carga de su dueño, donde vale 1 de **carga**.

    El **Huevo** nunca se mueve, ataca ni contraataca. Cada daño envía una de sus tres fichas a la zona de carga de su dueño. Tras el tercero, **Victini** nace ileso en la misma casilla, y se mueve y lucha como cualquier otra pieza.

    Así, cada golpe al Huevo te acerca a la victoria, y acerca a tu rival a un legendario.
    .title = Daño, Huevo y carga

chess-rules-legends =
    Cada bando tiene un **Zekrom** (3 de carga) y un **Reshiram** (4 de carga). Invocar ocupa todo tu turno y coloca al legendario en cualquier bloque vacío de 2 por 2 casillas. Su posición se indica con su casilla más cercana a a1.

    Un legendario se mueve en bloque, y se le puede atacar por cualquiera de sus casillas.

    Ataca **las dos** casillas que tocan uno de sus lados, nunca una esquina, y no perdona a ningún enemigo que esté ahí. Si su poder no supera el de todos los objetivos, se roba una carta, y el mismo total se compara con cada uno. Aunque contraataquen varios, el legendario solo recibe daño una vez.

    Un legendario eliminado no da carga y ya no vuelve.
    .title = Legendarios

chess-rules-ending =
    {""}**Pierdes** si tu Victini es eliminado, incluso por un contraataque, o si es tu turno y no tienes ninguna acción válida.

    La partida termina en **tablas** tras 40 turnos seguidos (20 cada uno) sin daño ni invocaciones.

    Puedes ofrecer tablas con el botón o con `/chess draw`. La oferta sigue en pie hasta que tu rival responde o juega su turno. Con `/table resign` te rindes.
    .title = Victoria y tablas

chess-rules-typing =
    Escribir es el atajo. Una acción escrita se juega al instante, y las sugerencias muestran las válidas con sus probabilidades.
    - `/chess move b1-b3` mueve. También sirven `B1 b3` y `b1b3`.
    - `/chess move a1-a5 x b5` mueve y luego ataca.
    - `/chess attack c3 x c4` ataca sin mover.
    - `/chess summon` pide un legendario y su casilla más cercana a a1.

    Si alguna parte de la acción no es válida, no se mueve nada ni se roba ninguna carta.

    El botón **Mi lado**, bajo el tablero, te lo muestra desde tu puesto.
    .title = Escribir jugadas

chess-rules-orders =
    Mientras le toca a tu rival, `/table orders` acepta líneas del tipo «si juega esto, yo juego aquello». Escribe su jugada, tu respuesta, su siguiente jugada, tu siguiente respuesta, etc., separadas por comas. Usa una línea para cada plan:
    `c5-c4, b1-b3, c4-c3, d2 x c3`
    `*, e2-e3`

    `*` representa cualquier jugada que no tenga su propia línea. Puedes guardar 10 líneas de hasta 10 jugadas, y solo tú las ves.

    La respuesta se juega salga la carta que salga, siempre que sea válida. Si no lo es, o si tu rival juega otra cosa, tus líneas se anulan y te pregunto como siempre.
    .title = Planear jugadas

chess-rules-house =
    El reglamento de la versión BW de 2011 deja mucho sin decir, así que estas son **reglas de la casa**:
    - las casillas iniciales y casi todos los poderes y flechas,
    - que una flecha doble también pueda avanzar una casilla, y que ninguna pieza salte,
    - que el Huevo reciba daño sin carta y nunca contraataque,
    - cómo se mueve un legendario y cómo se resuelve su ataque doble,
    - perder por no tener ninguna acción válida, y todas las tablas.

    Quien administra este bot puede corregir las piezas y las casillas iniciales con un archivo. Una partida en curso conserva los valores con los que empezó, y `/chess piece` los muestra.
    .title = Reglas de la casa

chess-lesson-turn = Tu objetivo es golpear tres veces el **Huevo** enemigo y luego dos veces al Victini que hay dentro. El número de una pieza es su poder. Sus flechas indican adónde va: simple, una casilla; doble, hasta dos; roja, cualquier distancia. Pulsa una pieza para ver sus casillas; nada se mueve hasta que confirmas.
chess-lesson-attack = Ya puedes **atacar**. Una pieza ataca la casilla contigua en la dirección de cualquiera de sus flechas, y puede moverse antes. Si su poder es mayor que el del enemigo, el daño es seguro.
chess-lesson-card = Contra un poder igual o mayor, robas una **carta Más Poder** y la sumas. Un total mayor hace daño, uno igual se bloquea y uno menor daña tu propia pieza. Ves las probabilidades antes de decidir.
chess-lesson-damage = Una pieza oscura está **dañada**, y tiene otro poder y otras flechas. Un daño más la elimina y le da a su dueño 1 de carga para un legendario.
chess-lesson-summon = Tienes carga suficiente para **invocar a un legendario**. Te cuesta el turno, y puede aparecer en cualquier bloque vacío de 2 por 2 casillas, incluso junto al Huevo enemigo.
chess-lesson-legend = Tu **legendario** se mueve en bloque y ataca las dos casillas que tocan uno de sus lados, así que puede dañar a dos enemigos a la vez.
chess-lesson-victini = **Victini** ya nació. Se mueve y lucha como cualquier otra pieza, pero quien pierde el suyo pierde la partida, aunque sea por un contraataque.
