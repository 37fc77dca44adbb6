command-bids = bids
    .about = A game for tests
command-bids-say = say
    .about = Answer
    .answer = answer
    .answer-about = The answer
