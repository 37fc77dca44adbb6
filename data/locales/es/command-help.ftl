# Model-written translation.

command-help = help
    .about = Qué hace Turnkeeper y cómo empezar a jugar
