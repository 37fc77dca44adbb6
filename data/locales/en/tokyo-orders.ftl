tokyo-order-yield = When to yield Tokyo
tokyo-order-yield-ask = Never yield without asking me
tokyo-order-yield-at = { $count ->
        [one] Yield if a hit leaves me 1 heart
       *[other] Yield if a hit leaves me { $count } hearts or fewer
    }
tokyo-order-stay = When to stay in Tokyo
tokyo-order-stay-ask = Never stay without asking me
tokyo-order-stay-at = { $count ->
        [one] Stay whenever I survive the hit
       *[other] Stay if a hit leaves me { $count } hearts or more
    }
tokyo-order-overlap = You can't both yield at { $low } or fewer and stay at { $high } or more. The hearts for staying must be more than those for yielding, so change the other order first.

tokyo-order-sweep = When I can't afford any card
tokyo-order-sweep-ask = Ask me whether to sweep the market
tokyo-order-sweep-skip = End my turn without asking

tokyo-order-jets = Jets
tokyo-order-jets-lethal = Yield with Jets if a hit would be lethal
tokyo-order-jets-ask = Ask me about Jets even if a hit would be lethal

tokyo-order-wings = Wings
tokyo-order-wings-lethal-else-ask = Use Wings if a hit would be lethal, otherwise ask me
tokyo-order-wings-only-lethal = Use Wings only if a hit would be lethal
tokyo-order-wings-ask = Always ask me about Wings
tokyo-order-wings-at = Use Wings against { $count } or more damage, or a lethal hit

tokyo-order-rapid-healing = Rapid Healing
tokyo-order-rapid-healing-lethal = Buy just enough hearts to survive a lethal hit
tokyo-order-rapid-healing-ask = Always ask me about Rapid Healing

tokyo-order-psychic-probe = Psychic Probe
tokyo-order-psychic-probe-ask = Ask me about Psychic Probe every turn
tokyo-order-psychic-probe-threats = Ask me only if the roll would hurt me or reach 20 stars
tokyo-order-psychic-probe-never = Never use Psychic Probe

tokyo-order-opportunist = Opportunist
tokyo-order-opportunist-ask = Ask me about every new card that I can afford
tokyo-order-opportunist-list = Ask me only about the cards on my wish list
tokyo-order-opportunist-pause = Pass on new cards until my next turn
tokyo-order-opportunist-never = Never use Opportunist
tokyo-order-wishes = Wish list for Opportunist
tokyo-order-wishes-example = Extra Head, Wings, Skyscraper

tokyo-order-queue = The rest of this turn
tokyo-order-queue-ask = Call me back to shop
tokyo-order-queue-end = End my turn without buying
tokyo-order-queue-last = Buy { $card } for { $price }, then end my turn
tokyo-order-queue-buy = Buy { $card } for { $price }, then call me back
tokyo-order-queue-dropped = I didn't buy { $card } for you: the market, its price or somebody's hearts have changed since you queued it, or you can't afford it.
