# Model-written translation.

tokyo-title = King of Tokyo
tokyo-blurb = De dos a seis monstruos tiran dados, se golpean y compran poderes. Llega a 20 estrellas o sé el último en pie.

tokyo-monster-0 = Gigazaur
tokyo-monster-1 = Kraken
tokyo-monster-2 = The King
tokyo-monster-3 = Meka Dragon
tokyo-monster-4 = Cyber Kitty
tokyo-monster-5 = Alienoid

tokyo-option-bay-close = Al cerrarse la Bahía de Tokio
    .no-refill = su monstruo puede quedarse
    .evict = su monstruo debe salir
tokyo-option-duel = Regla para dos (Tokio da energía, no estrellas)
tokyo-option-sweep = Renovar el mercado
tokyo-option-interruptions = Psychic Probe y Opportunist
    .on = en el mazo
    .off = fuera, para esperar menos

tokyo-face =
    .one = uno
    .two = dos
    .three = tres
    .claw = garra
    .energy = energía
    .heart = corazón
tokyo-face-also =
    .one = 1
    .two = 2
    .three = 3
    .claw = zarpa, golpe, ataque
    .energy = rayo
    .heart = vida
tokyo-faces =
    .one = unos
    .two = doses
    .three = treses
    .claw = garras, zarpas, golpes, ataques
    .energy = energías, rayos
    .heart = corazones, vidas
tokyo-keep-none = nada, ninguno
tokyo-keep-and = y
tokyo-no-dice = cero dados

tokyo-hearts = { $hearts ->
        [one] { $hearts } corazón
       *[other] { $hearts } corazones
    }
tokyo-stars = { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }

tokyo-board-title = King of Tokyo · turno { $number }
tokyo-board-monster = **{ $seat }** ❤️ { $hearts } ⭐ { $stars } ⚡ { $energy }{ $place ->
        [city] {" "}· 🗼 **Ciudad de Tokio**
        [bay] {" "}· 🌊 **Bahía de Tokio**
       *[outside] {""}
    }
tokyo-board-held = ↳ { $held }
tokyo-board-out = **{ $seat }** está fuera de combate.
tokyo-board-bay-closed = Ya nadie puede entrar en la Bahía de Tokio.
tokyo-board-city-empty = La Ciudad de Tokio está vacía.
tokyo-board-market = Mercado
tokyo-board-top = Primera carta del mazo (solo tú la ves)
tokyo-board-offer = ⚡ { $cost } **{ $card }** ({ $kind }) { $text }
tokyo-board-spoken = **{ $seat }** está { $place ->
        [city] en la Ciudad de Tokio
        [bay] en la Bahía de Tokio
       *[outside] fuera de Tokio
    }, con { tokyo-hearts }, { tokyo-stars } y { $energy } de energía.
tokyo-board-spoken-held = Tiene: { $held }.
tokyo-board-spoken-offer = **{ $card }**, carta de tipo { $kind }, cuesta { $cost } de energía. { $text }
tokyo-held-mimic = Mimic de { $card }
tokyo-held-counters = { $card } ({ $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    })
tokyo-held-poison = { $count ->
        [one] { $count } ficha de veneno
       *[other] { $count } fichas de veneno
    }
tokyo-held-shrink = { $count ->
        [one] { $count } ficha de reducción
       *[other] { $count } fichas de reducción
    }
tokyo-kind =
    .keep = Permanente
    .discard = Descarte
tokyo-alt = El tablero de King of Tokyo. { $monsters }. En venta: { $market }.
tokyo-alt-monster = { $seat } { $place ->
        [city] en la Ciudad de Tokio
        [bay] en la Bahía de Tokio
       *[outside] fuera
    } con { tokyo-hearts } y { tokyo-stars }

tokyo-won-stars = 🏆 ¡{ $seat } reina en Tokio con { tokyo-stars }!
tokyo-won-alone = 🏆 ¡{ $seat } reina en Tokio: es el último monstruo en pie!
tokyo-won-together = 🏆 ¡La corona de Tokio se comparte: { $seats }!
tokyo-all-lost = 💀 No queda ningún monstruo en pie. ¡Pierden todos!

tokyo-picture-turn = Turno { $number }
tokyo-picture-city = Ciudad: { $seat }
tokyo-picture-bay = Bahía: { $seat }
tokyo-picture-city-empty = La Ciudad está vacía
tokyo-picture-bay-empty = Bahía de Tokio
tokyo-picture-bay-closed = Bahía cerrada
tokyo-picture-king = Corona de Tokio: { $seats }
tokyo-picture-out = Eliminado

tokyo-about-card =
    Carta de tipo **{ $kind }** · cuesta { $cost } de energía
    { $text }
tokyo-priced = { $card } ({ $price } de energía)
tokyo-cards-title = Cartas en juego
tokyo-cards-more = `/tokyo card` explica los detalles de cualquier carta.
tokyo-cards-of = { $seat }
tokyo-cards-line = **{ $card }**: { $text }

tokyo-would-score = { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    } (total: { $total })
tokyo-would-charge = { $count } de energía
tokyo-would-heal = { $count ->
        [0] sin curación (vida completa)
        [one] { $count } corazón recuperado
       *[other] { $count } corazones recuperados
    }
tokyo-would-not-heal = sin curación (en Tokio)
tokyo-would-cure = { $count ->
        [one] { $count } corazón para curarse o quitar una ficha
       *[other] { $count } corazones para curarse o quitar fichas
    }
tokyo-would-hit = { $count } de daño a { $seats }
tokyo-would-knock-out = { $count } de daño letal a { $seats }
tokyo-would-miss = sin daño (nadie a quien golpear)
tokyo-would-freeze = un turno extra
tokyo-would-enter = { $place ->
        [bay] entrada en la Bahía de Tokio
       *[city] entrada en la Ciudad de Tokio
    }
tokyo-would-nothing = nada

tokyo-ask-roll =
    {""}**{ $seat }** saca { $dice }
    Tal como están: { $outcome }.
    { $next ->
        [change] Aún puedes cambiar dados con tus cartas.
       *[reroll] { $rerolls ->
            [0] No te quedan tiradas gratis, pero una carta puede darte otra. Toca los dados que quieras guardar.
            [one] Toca los dados que quieras guardar. Te queda una tirada.
           *[other] Toca los dados que quieras guardar. Te quedan { $rerolls } tiradas.
        }
    }
tokyo-ask-shop = **{ $seat }**, tienes { $energy } de energía. Compra algo o guárdala para después.
tokyo-ask-sell = **{ $seat }**, tienes { $energy } de energía. Canjea otra carta o termina tu turno.
tokyo-ask-yield = **{ $seat }**, { $active_seat } te hace { $damage } de daño y te deja con { tokyo-hearts }. ¿Te quedas en Tokio o lo cedes?
tokyo-ask-defend = { $by ->
        [claws] **{ $seat }**, { $active_seat } te ataca con { $damage } de daño, y tienes { tokyo-hearts }. ¿Qué haces?
        [poison] **{ $seat }**, el veneno va a hacerte { $damage } de daño, y tienes { tokyo-hearts }. ¿Qué haces?
       *[card] **{ $seat }**, { $card } va a hacerte { $damage } de daño, y tienes { tokyo-hearts }. ¿Qué haces?
    }
tokyo-ask-jets = **{ $seat }**, { $active_seat } te ataca con { $damage } de daño, y tienes { tokyo-hearts }. ¿Escapas con Jets? Si te quedas, Camouflage puede suavizar el golpe.
tokyo-ask-hearts = **{ $seat }**, cada dado de corazón puede curarte o quitarte una ficha. Tienes { tokyo-hearts }; fichas de veneno: { $poison }; fichas de reducción: { $shrink }.
tokyo-ask-ray = **{ $seat }**, Healing Ray puede curar a otro monstruo, que te paga 2 de energía por corazón. Dados de corazón restantes: { $hearts }.
tokyo-ask-mimic = { $fee ->
        [0] **{ $seat }**, ¿qué carta quieres que copie Mimic?
       *[other] **{ $seat }**, antes de tirar: ¿pagas { $fee } de energía para que Mimic copie otra carta?
    }
tokyo-ask-probe =
    {""}**{ $seat }**, { $active_seat } termina con { $dice }
    Tal como están: { $outcome }.
    ¿Vuelves a tirar uno con Psychic Probe? Si sale un corazón, pierdes la carta.
tokyo-ask-probe-again =
    {""}**{ $seat }**, tu Psychic Probe saca un tres y deja { $dice }
    Tal como están: { $outcome }.
    ¿Vuelves a tirarlo con Background Dweller?
    .yes = Tirarlo de nuevo
    .no = Dejarlo
tokyo-ask-opportunist = **{ $seat }**, con Opportunist puedes comprar una carta nueva antes que nadie. Tienes { $energy } de energía.
tokyo-ask-lab =
    La primera carta es **{ $card }**: { $text }
    Te cuesta { $price } de energía, y tienes { $energy }.
tokyo-ask-freeze-time = **{ $seat }**, tus unos te permiten congelar el tiempo. ¿Juegas otro turno con un dado menos?
    .yes = Jugar otro turno
    .no = Pasar los dados

tokyo-warn-rerolls = Si cambias un dado, ya no puedes volver a tirar, y aún { $count ->
        [one] te queda una tirada
       *[other] te quedan { $count } tiradas
    }. ¿Lo cambias de todos modos?
tokyo-warn-last-heart = Así pierdes tu último corazón, aunque una de tus cartas podría salvarte. ¿Lo confirmas?
tokyo-warn-fatal = { $poison ->
        [0] { $card } te hace { $damage } de daño, y solo tienes { tokyo-hearts }. Si ninguna carta te salva, quedarás fuera de combate. ¿La compras de todos modos?
       *[other] { $card } te hace { $damage } de daño, y el veneno, { $poison } más; solo tienes { tokyo-hearts }. Si ninguna carta te salva, quedarás fuera de combate. ¿La compras de todos modos?
    }

tokyo-die = { $face }
tokyo-die-kept = { $face } ✓
tokyo-keep = Guardar { $kept } y volver a tirar
tokyo-keep-with = Guardar { $kept } y volver a tirar con { $card }
tokyo-do-reroll = { $count ->
        [0] Todos guardados
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
tokyo-do-resolve = Resolver
tokyo-do-smoke-cloud = Tirar { $count } con { $card } ({ $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    })
tokyo-do-energy-drink = Tirar { $count } por 1 ⚡
tokyo-do-background-dweller = Repetir un tres gratis
tokyo-do-herd-culler = { $card }: cambiar a uno…
tokyo-do-plot-twist = { $card }: cambiar un dado…
tokyo-do-stretchy = { $card }: cambiar un dado por 2 ⚡…
tokyo-do-change = Cambiar: { $old }…
tokyo-do-change-to = { $card }: { $old } → { $new }
tokyo-do-buy = Comprar { $card } ({ $price } ⚡)
tokyo-do-buy-from = Comprar { $card } a { $seat } ({ $price } ⚡)
tokyo-do-sweep = Renovar mercado ({ $price } ⚡)
tokyo-do-peek = Mirar la primera carta
tokyo-do-leave = Dejarla ahí
tokyo-do-tentacles = Comprar a un rival…
tokyo-do-metamorph = Canjear cartas…
tokyo-do-sell = Canjear { $card } (+{ $price } ⚡)
tokyo-do-end = Terminar turno
tokyo-do-pass = Pasar
tokyo-do-stay = Quedarse: { tokyo-hearts }
tokyo-do-yield = Ceder: { tokyo-hearts }
tokyo-do-jets = Jets: { tokyo-hearts }, fuera
tokyo-do-take = Aguantar: { tokyo-hearts }
tokyo-do-fall = Caer: 0 corazones
tokyo-do-wings = Wings: { tokyo-hearts }, { $energy } ⚡
tokyo-do-wings-stay = Wings: { tokyo-hearts }, { $energy } ⚡, sin ceder
tokyo-do-heal = Curarse: { tokyo-hearts }, { $energy } ⚡
tokyo-do-heal-stay = Curarse y quedarse: { tokyo-hearts }, { $energy } ⚡
tokyo-do-heal-yield = Curarse y ceder: { tokyo-hearts }, { $energy } ⚡
tokyo-spend-heal = curar { $count }
tokyo-spend-poison = quitar { $count } de veneno
tokyo-spend-shrink = quitar { $count } de reducción
tokyo-do-no-ray = No curar a nadie más
tokyo-do-ray-whom = Curar a { $seat }…
tokyo-do-ray = Curar { $count } a { $seat } por { $fee } ⚡
tokyo-do-leave-mimic = Dejar Mimic y tirar
tokyo-do-mimic-of = { $card }, de { $seat }
tokyo-do-probe = Repetir: { $face }
tokyo-do-probe-with-mimic = Repetir con Mimic: { $face }
tokyo-button-heal = Rapid Healing ({ $price } ⚡)
tokyo-button-queue = { $seat }: planear
tokyo-button-cards = Cartas
tokyo-queue = Di ahora qué hacer cuando se resuelva el ataque, y no tendrás que volver. La compra se anula si antes cambian el mercado, su precio o los corazones de alguien.
tokyo-queued = Anotado. Lo haré en cuanto se resuelva el ataque.
tokyo-queue-cleared = Anotado. Te avisaré cuando puedas comprar.

tokyo-hint =
    { $reason }
    _Calculo que tienes un { $percent }% de probabilidad de ganar la partida._
tokyo-hint-certain = Seguro: { $outcome }.
tokyo-hint-stars = { $percent }% de llegar a 20 estrellas con estos dados.
tokyo-hint-knockout = { $percent }% de eliminar a { $seat }, salvo que una carta lo impida.
tokyo-hint-set = { $percent }% de terminar con { $count } o más dados con un { $number }.
tokyo-hint-average = { $face ->
        [c] Buscar garras desde aquí da { $mean } en promedio.
        [e] Buscar energía desde aquí da { $mean } en promedio.
       *[h] Buscar corazones desde aquí cura { $mean } en promedio.
    }
tokyo-hint-fresh = Ninguno de estos dados vale tanto como una tirada nueva.
tokyo-hint-dweller = Es gratis y no gasta ninguna tirada.
tokyo-hint-hold = Resistir hasta tu turno te da 2 estrellas.
tokyo-hint-hold-duel = Resistir hasta tu turno te da 1 de energía.
tokyo-hint-stay = { $percent ->
        [0] { $prize } Seis garras no bastarían para eliminarte.
       *[other] { $prize } Seis dados que busquen garras tienen un { $percent }% de probabilidad de eliminarte.
    }
tokyo-hint-yield = Sales con { tokyo-hearts }. Fuera puedes curarte, y solo te atacan los monstruos de Tokio.
tokyo-hint-wings = Sigues con { tokyo-hearts }, y nada puede dañarte durante el resto de este turno.
tokyo-hint-survive = Te quedas con { tokyo-hearts }.
tokyo-hint-fatal = Esto te quita tu último corazón.
tokyo-hint-sweep = Tres cartas nuevas quizá te convengan más, y tus rivales se quedan sin estas.
tokyo-hint-peek = Mirar es gratis.
tokyo-hint-sell = Te da { $energy } de energía para los próximos turnos.
tokyo-hint-save = Guardas { $energy } de energía para una carta mejor.
tokyo-hint-probe = Así, a { $seat } le queda seguro: { $outcome }.
tokyo-hint-probe-again-yes = Es probable que el nuevo tres se convierta en otra cosa.
tokyo-hint-probe-again-no = Los dados se quedan como están.
tokyo-hint-leave-mimic = Te ahorras la energía.
tokyo-hint-poison = Cada ficha de veneno te costaría un corazón por turno.
tokyo-hint-shrink = Cada ficha de reducción te costaría un dado por turno.
tokyo-hint-healing = Los corazones te mantienen con vida ahora, y las fichas pueden esperar.
tokyo-hint-ray = Ganas 2 de energía por corazón, si la tiene.
tokyo-hint-no-ray = Tus rivales siguen heridos, y conservas los dados de corazón.
tokyo-hint-freeze-time-yes = Ganas un turno extra completo.
tokyo-hint-freeze-time-no = Evitas los riesgos de otro turno, como el veneno.
