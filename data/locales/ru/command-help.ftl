# Model-written translation.

command-help = help
    .about = Что умеет Turnkeeper и как начать играть
