tcg-title = Pokémon Trading Card Game
tcg-blurb = The 1999 game, with every card of Base Set, Jungle and Fossil. Choose a deck, or be dealt a theme deck.
tcg-option-prizes = Prizes
tcg-button =
    .hand = Hand
    .cards = Cards
    .discards = Discards
    .deck = Choose deck

## Cards

tcg-in-set = { $card } ({ $code })
tcg-copies =
    { $count ->
        [1] { $card }
       *[other] { $count }× { $card }
    }
tcg-units = { $count } { $type }
tcg-kind =
    .trainer = Trainer
    .energy = Energy
tcg-stage =
    { $stage ->
        [0] Basic
       *[other] Stage { $stage }, from { $card }
    }
tcg-card-head = { $stage } · { $hp } HP
tcg-gist = { $stage } · { $hp } HP · { $type } · { $abilities }
tcg-explained = **{ $card }** – { $text }
tcg-figures = Type: { $type }. Weakness: { $weakness }. Resistance: { $resistance }. Retreat cost: { $retreat }.
tcg-no-type = none
tcg-power-line = Power: **{ $power }** – { $text }
tcg-powers-note = *A Power is off while its Pokémon is Asleep, Confused or Paralyzed.*
tcg-attack-line =
    { $damage ->
        [none] { $cost } **{ $attack }**
       *[other] { $cost } **{ $attack }** { $damage }
    }
tcg-attack-spoken =
    { $damage ->
        [none] Attack: **{ $attack }**, for { $cost } Energy.
       *[other] Attack: **{ $attack }**, { $damage } damage for { $cost } Energy.
    }
tcg-picture =
    .weakness = Weakness
    .resistance = Resistance
    .retreat = Retreat

## The table

tcg-setting-up = { tcg-title } · setting up
tcg-turn = { tcg-title } · turn { $turn }
tcg-side =
    { $prizes ->
        [one] { $seat } · { $prizes } Prize left
       *[other] { $seat } · { $prizes } Prizes left
    }
tcg-piles = Hand { $hand } · Deck { $deck } · Discard { $discard }
tcg-active = Active: { $pokemon }
tcg-benched = Bench { $place }: { $pokemon }
tcg-health = **{ $card }** { $left }/{ $hp } HP
tcg-has-energy = Energy: { $energy }
tcg-transformed = { $card } as { $form }
tcg-spot =
    { $place ->
        [0] { $card } (Active)
       *[other] { $card } (Bench { $place })
    }
tcg-headache = Headache: no Trainers for a turn.
tcg-known-top = Top of the deck: { $cards }
tcg-known-prizes = Among the Prizes: { $cards }
tcg-unseen-card = an unseen card
tcg-own-hand = Your hand ({ $count })
tcg-open-hand = { $seat }'s hand ({ $count })
tcg-alt-table =
    { $count ->
        [0] The card table, before the first turn.
       *[other] The card table: { $actives }.
    }
tcg-alt-active = { $seat }'s { $card } is Active with { $left } HP
tcg-condition =
    .asleep = Asleep
    .confused = Confused
    .paralyzed = Paralyzed
    .poisoned =
        { $amount ->
            [10] Poisoned
           *[other] Poisoned ({ $amount })
        }
tcg-mark =
    .blind = needs heads to attack
    .bond = takes its attacker along if Knocked Out
    .dodge = safe from attacks
    .no-attack = can't use { $attack }
    .no-attacks = can't attack
    .no-retreat = can't retreat
    .resistance = resists { $type }
    .sharpened = { $attack } does { $amount }
    .shield =
        { $amount ->
            [0] takes no damage
           *[other] ignores hits of { $amount } or less
        }
    .soften = takes { $amount } less
    .spent = { $attack } used up
    .stumbled = failed to retreat
    .type = is { $type } type
    .weakness = weak to { $type }
tcg-browse =
    .hint = Pick a card to read it.
    .play = { $seat }'s cards
    .discard = { $seat }'s discard pile ({ $count })

## Moves

tcg-choose-card = Play a card or use a Power…
tcg-move =
    .bench = Bench { $card }
    .evolve = Evolve: { $card }
    .attach = Attach { $card }
    .play = { $card }
    .power = { $power }: { $pokemon }
    .discard = Discard { $pokemon }
    .retreat =
        { $cost ->
            [0] Retreat (free)
           *[other] Retreat (costs { $cost })
        }
    .end = End turn
tcg-damage =
    .exact = { $attack }: { $least }
    .range = { $attack }: { $least }–{ $most }
    .endless = { $attack }: { $least } or more
    .lethal = { $attack }: { $least }, Knock Out
tcg-target = { $pokemon } { $left } HP
tcg-aim =
    .none = Nothing
    .unseen = An unseen Prize
    .damage = { $amount } damage
    .cards =
        { $count ->
            [one] { $count } card
           *[other] { $count } cards
        }
    .own-deck = Your deck
    .their-deck = Their deck
    .their-hand = Their hand
    .own-prize = Your Prizes
    .their-prize = Their Prizes
tcg-so-far = **{ $move }**
# The number is the step of the move that is being chosen.
tcg-step =
    .other = Choose a target.
    .attach-1 = Which Pokémon gets it?
    .evolve-1 = Which Pokémon evolves?
    .retreat-1 = Which Pokémon takes over?
    .retreat-2 = Which Energy do you discard?
    .recover-1 = What do you take from your discard pile?
    .trade-1 = Which Pokémon do you give up?
    .remove-energy-1 = Which opposing Pokémon loses Energy?
    .remove-energy-2 = Which Energy does it lose?
    .move-counters-1 = Take damage from which Pokémon?
    .move-counters-2 = Onto which Pokémon?
    .move-counters-3 = How much?
    .move-energy-1 = Take Energy from which Pokémon?
    .move-energy-2 = Onto which Pokémon?
    .move-energy-3 = Which Energy?
    .move-energy-4 = How many?
    .attach-energy-1 = Which Pokémon gets the Energy?
    .attach-energy-2 = How many?
    .breed-1 = Which Stage 2 card?
    .breed-2 = Which Pokémon evolves?
    .devolve-1 = Which Pokémon?
    .devolve-2 = Which card goes, with all above it?
    .buzzap-1 = Which Pokémon gets the Energy?
    .buzzap-2 = Which type of Energy?
    .convert-1 = Which type?
    .peek-1 = Where do you look?
tcg-warn-losing = ⚠️ This move loses you the game on the spot. Make it anyway?
tcg-warn-end =
    { $unused ->
        [attach] You can still attach an Energy card. End your turn anyway?
        [attack] You can still attack. End your turn anyway?
       *[attach-attack] You can still attach an Energy card and attack. End your turn anyway?
    }
tcg-choose-first = Answer this first.
tcg-not-on-bench = There is no “{ $name }” on your Bench. Start typing and pick from the list.
tcg-not-energy = { $card } is not an Energy card. `/tcg play` plays the other cards.
tcg-nothing-to =
    { $command ->
        [attach] You have no Energy card in your hand.
       *[power] None of your Pokémon in play has that Power. Start typing and pick from the list.
    }

## Questions

tcg-ask-mulligan = { $seat }, your opponent had no Basic Pokémon and redraws. You may draw extra cards.
    .count =
        { $count ->
            [0] Draw none
           *[other] Draw { $count }
        }
tcg-ask-place =
    { $most ->
        [0] Put your Basic Pokémon into play. It stays face down until you have both chosen.
       *[other] First pick any Pokémon for your **Bench** in the menu. Then press the one that starts **Active**. All stay face down until you have both chosen.
    }
    .start = Start with { $card }
tcg-ask-turn = Play cards in any order, then attack or end your turn.
tcg-ask-turn-stuck = There is nothing more that you can do this turn.
tcg-ask-promote = { $seat }, which Pokémon becomes Active?
tcg-ask-switch-in = { $seat }, your Active Pokémon is driven back. Which one takes over?
tcg-ask-prize = Which Prize do you take?
tcg-ask-pay-energy = { $seat }, which Energy do you discard for { $source }?
tcg-ask-pay-cards =
    { $to ->
        [deck] Pick { $least } from your hand to shuffle into your deck for { $source }.
       *[discard] Pick { $least } from your hand to discard for { $source }.
    }
tcg-ask-search = Which card do you take?
    .none = Take nothing
tcg-ask-call = Which Pokémon goes onto your Bench?
    .none = None
tcg-whole-deck = **Your deck ({ $count })**
tcg-ask-recover = { $seat }, what do you take from your discard pile?
tcg-ask-remove-energy = { $seat }, which Energy does the Defending Pokémon lose?
tcg-ask-lure = { $seat }, which opposing Pokémon becomes Active?
tcg-ask-teleport = { $seat }, which of your Pokémon becomes Active?
tcg-ask-snipe = { $seat }, which opposing Benched Pokémon takes { $amount } damage?
tcg-ask-snipe-many = { $seat }, pick { $least } opposing Benched Pokémon to hit.
tcg-ask-leech = { $seat }, does your Pokémon heal { $amount } damage?
tcg-ask-heal = { $seat }, how much damage do you heal? This Pokémon may hit harder while it is damaged.
    .count = Heal { $count }
tcg-ask-copy-attack = { $seat }, which attack of { $card } do you copy?
tcg-ask-bar-attack = { $seat }, which attack may { $card } not use next turn?
tcg-ask-weakness = { $seat }, which type becomes the Defending Pokémon's Weakness?
    .none = Leave it
tcg-ask-resistance = { $seat }, which type does your Pokémon resist?
tcg-ask-foresee = { $seat }, whose deck do you look at?
tcg-ask-arrange =
    { $count ->
        [0] Which card goes on top of { $owner_seat }'s deck?
       *[other] From the top: { $cards }. Which card comes next?
    }
tcg-ask-burn = { $seat }, how many Energy cards do you discard? Your opponent's deck loses as many cards.
    .count = Discard { $count }
tcg-ask-fuel = { $seat }, pick the Energy cards to discard: { $least }.

## Standing orders

tcg-order =
    .rank = Next Active Pokémon, choice { $rank }
    .nobody = No preference
    .otherwise = If I have named nobody who is on my Bench
    .ask = Ask me
    .fittest = Send one that can attack, or the healthiest
    .forced = When an attack forces me to switch
    .same = Use the same order
tcg-order-gone = None of the Pokémon in your promotion order is on your Bench any more.

## Decks

tcg-joined = You have a seat. Choose your deck, or leave it and be dealt a theme deck. `/deck import` adds your own.
tcg-pick-deck = Choose your deck. Your opponent won't see which. `/deck import` adds your own.
tcg-deck-taken = You are seated with that deck.
tcg-deck-chosen = deck chosen
tcg-decks =
    .title = Decks
    .how = Play one with `/tcg new`, or with **Choose deck** in a lobby. Add your own with `/deck import`.
    .own = Your decks
    .ready = Ready decks
tcg-deck-summary =
    { $kind ->
        [theme] Theme deck: { $cards }
        [famous] Famous deck: { $cards }
       *[own] Built around { $cards }
    }
tcg-deck-part =
    .pokemon = Pokémon ({ $count })
    .trainer = Trainers ({ $count })
    .energy = Energy ({ $count })
tcg-deck-legal = The deck is legal. Pokémon: { $pokemon }. Trainers: { $trainers }. Energy: { $energy }.
tcg-deck-saved = Saved as **{ $name }**. Play it with `/tcg new`, or with **Choose deck** in a lobby.
tcg-deck-replaced = **{ $name }** has been replaced, and its old list is attached. Running games keep the old one.
tcg-deck-deleted = **{ $name }** is deleted. Its list is attached, in case you want it back.
tcg-deck-not-own = { $name } is a ready deck, which can't be deleted.
tcg-import =
    .title = Import a deck
    .name = Name (optional)
    .list = Deck list
    .example =
        4 Bill
        3 Scyther JU 10
        9 Grass Energy
    .problems =
        { $count ->
            [one] Not saved yet: { $count } problem
           *[other] Not saved yet: { $count } problems
        }
    .more = The file lists them all.
    .edit = Correct the list
    .which = Line { $line }: two different cards are called { $card }. Which do you mean?
tcg-import-over = That import is finished. Start another with `/deck import`.
