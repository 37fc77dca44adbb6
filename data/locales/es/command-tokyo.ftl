# Model-written translation.

command-tokyo = tokyo
    .about = Jugar a King of Tokyo
command-tokyo-roll = tirar
    .about = Volver a tirar, guardando algunos dados
    .keep = guardar
    .keep-about = Los dados que guardas, como «garra garra 3» o «nada». Si lo omites, los que tocaste
command-tokyo-attack = atacar
    .about = Dejar de tirar y resolver tus dados
command-tokyo-retreat = ceder
    .about = Ceder Tokio tras un ataque
command-tokyo-stay = quedarse
    .about = Quedarte en Tokio tras un ataque
command-tokyo-buy = comprar
    .about = Comprar una carta, o encargarla mientras tu víctima decide
    .card = carta
    .card-about = La carta que quieres comprar
command-tokyo-sweep = renovar
    .about = Pagar 2 de energía por tres cartas nuevas en el mercado
command-tokyo-end = terminar
    .about = Terminar tu turno, ahora o en cuanto tu víctima decida
command-tokyo-heal = curarse
    .about = Usar Rapid Healing: paga 2 de energía por 1 corazón, en cualquier turno
command-tokyo-card = carta
    .about = Explicar cualquier carta
    .card = carta
    .card-about = El nombre de la carta
