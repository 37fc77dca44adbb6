command-help = help
    .about = What Turnkeeper does, and how to start playing
