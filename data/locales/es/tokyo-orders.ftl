# Model-written translation.

tokyo-order-yield = Cuándo ceder Tokio
tokyo-order-yield-ask = No ceder nunca sin preguntarme
tokyo-order-yield-at = { $count ->
        [one] Ceder si un golpe me deja con 1 corazón
       *[other] Ceder si un golpe me deja con { $count } corazones o menos
    }
tokyo-order-stay = Cuándo quedarme en Tokio
tokyo-order-stay-ask = No quedarme nunca sin preguntarme
tokyo-order-stay-at = { $count ->
        [one] Quedarme siempre que sobreviva al golpe
       *[other] Quedarme si un golpe me deja con { $count } corazones o más
    }
tokyo-order-overlap = No puedes ceder con { $low } o menos y a la vez quedarte con { $high } o más. Los corazones para quedarte deben ser más que los de ceder, así que cambia primero la otra orden.

tokyo-order-sweep = Cuando no pueda pagar ninguna carta
tokyo-order-sweep-ask = Preguntarme si renuevo el mercado
tokyo-order-sweep-skip = Terminar mi turno sin preguntar

tokyo-order-jets = Jets
tokyo-order-jets-lethal = Ceder con Jets si un golpe sería letal
tokyo-order-jets-ask = Preguntarme por Jets incluso ante un golpe letal

tokyo-order-wings = Wings
tokyo-order-wings-lethal-else-ask = Usar Wings ante un golpe letal; si no lo es, preguntarme
tokyo-order-wings-only-lethal = Usar Wings solo ante un golpe letal
tokyo-order-wings-ask = Preguntarme siempre por Wings
tokyo-order-wings-at = Usar Wings ante { $count } o más de daño, o un golpe letal

tokyo-order-rapid-healing = Rapid Healing
tokyo-order-rapid-healing-lethal = Comprar los corazones justos para sobrevivir a un golpe letal
tokyo-order-rapid-healing-ask = Preguntarme siempre por Rapid Healing

tokyo-order-psychic-probe = Psychic Probe
tokyo-order-psychic-probe-ask = Preguntarme por Psychic Probe en cada turno
tokyo-order-psychic-probe-threats = Preguntarme solo si la tirada me daña o llega a 20 estrellas
tokyo-order-psychic-probe-never = No usar nunca Psychic Probe

tokyo-order-opportunist = Opportunist
tokyo-order-opportunist-ask = Preguntarme por cada carta nueva que pueda pagar
tokyo-order-opportunist-list = Preguntarme solo por las cartas de mi lista de deseos
tokyo-order-opportunist-pause = Dejar pasar las cartas nuevas hasta mi próximo turno
tokyo-order-opportunist-never = No usar nunca Opportunist
tokyo-order-wishes = Lista de deseos para Opportunist
tokyo-order-wishes-example = Extra Head, Wings, Skyscraper

tokyo-order-queue = El resto de este turno
tokyo-order-queue-ask = Avisarme cuando pueda comprar
tokyo-order-queue-end = Terminar mi turno sin comprar
tokyo-order-queue-last = Comprar { $card } por { $price } y terminar mi turno
tokyo-order-queue-buy = Comprar { $card } por { $price } y luego avisarme
tokyo-order-queue-dropped = No te compré { $card }: desde que la encargaste cambiaron el mercado, su precio o los corazones de alguien, o no puedes pagarla.
