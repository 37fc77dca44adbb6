## Standing orders

rpg-order-priority = { $who }: priority moves and Pursuit
rpg-order-priority-for-all = All my Pokémon: priority moves and Pursuit
rpg-order-priority-ask = Ask me
rpg-order-priority-never = Don't ask me (I can still declare)
rpg-order-stunt = { $who }: stunt points
rpg-order-stunt-for-all = All my Pokémon: stunt points
rpg-order-stunt-ask = Ask me
rpg-order-stunt-damage = Always extra damage
rpg-order-stunt-effect = The added effect, if it can take hold

## Hints

rpg-hint-plan =
    { $way ->
        [before] From { $square }: { $gain }.
        [after] { $gain }, then walk to { $square }.
       *[here] { $gain }.
    }
rpg-hint-plan-safe =
    { $way ->
        [before] From { $square }, out of the foes' reach: { $gain }.
        [after] { $gain }, then walk to { $square }, out of the foes' reach.
       *[here] { $gain }, and no foe can reach you here.
    }
rpg-hint-knockout = { $move } has a { $percent }% chance to knock out { $target }
rpg-hint-damage = { $move } has a { $percent }% chance to hit { $target } for { $damage } or more
rpg-hint-status = { $move } has a { $percent }% chance to hinder { $target }
rpg-hint-guess = { $gain } (if it is an ordinary one of its kind)
rpg-hint-spread = { $move } reaches every foe in range
rpg-hint-prepare = { $move } strengthens your side
rpg-hint-item = The item does more for your side than a move would.
rpg-hint-retreat = A retreat sheds the statuses that are wearing you down.
rpg-hint-safe = No foe can reach you there, and you can strike first when one comes.
rpg-hint-position = It is the best square from which to fight next round.
rpg-hint-break = You can reach nobody while you are bound.
rpg-hint-struggle = None of your moves can hurt these foes. Once the AP are gone, Struggle can.
rpg-hint-dash = The foes can do you the least harm there.
rpg-hint-stunt = It is worth about { $worth } HP.
rpg-hint-wait = Your normal turn can do more.
rpg-hint-early = It does about as much as your normal turn would, and comes first.
rpg-hint-friendly-fire = Go ahead only if it harms the foes more than your allies.
rpg-hint-start = Start once everyone has joined and the foes are in place.
rpg-hint-finish = End the fight unless more combatants are coming.
