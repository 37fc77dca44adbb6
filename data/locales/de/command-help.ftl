# Model-written translation.

command-help = help
    .about = Hilfe: was Turnkeeper kann und wie du losspielst
