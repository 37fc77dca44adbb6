## The Rules button

tokyo-rules =
    You are a giant monster with 10 hearts. **Win with 20 stars, or as the last monster alive.**

    {""}**1. Roll** six dice. Twice more, keep any you like and roll the rest.
    {""}**2. Resolve** them all:
    1️⃣ 2️⃣ 3️⃣ Three of a number score that many stars, and each extra die one more.
    🐾 Claws hit the monsters on the other side: from outside you hit Tokyo, from Tokyo everyone outside.
    ⚡ Energy buys cards.
    ❤️ Hearts heal you, but not in Tokyo.
    {""}**3. Enter Tokyo** if it is empty. You must, and you gain 1 star.
    {""}**4. Buy cards** with your energy, or save it.

    Starting your turn in Tokyo gives 2 stars. But everyone attacks you there, and you can leave only by yielding when claws hurt you.

tokyo-rules-dice =
    Your first roll is made for you. Tap the dice to keep, then press **Roll**. One tap keeps every die with that face, and tapping a kept die lets that one go. You have two rerolls, and may let go of a die that you kept before. **Resolve** stops early; after the last reroll the dice resolve by themselves, unless a card could still change them.

    Every die counts, wanted or not, in this order:
    {""}**Numbers.** Three 1s score 1 star, three 2s score 2, and three 3s score 3. Each further die of that number adds 1. A pair scores nothing.
    {""}**Hearts.** Outside Tokyo each heals 1, up to 10, or removes one poison or shrink token.
    {""}**Energy.** Each gives 1 energy, which you keep until you spend it.
    {""}**Claws.** Each does 1 damage to every monster on the other side of the city limits.

    Cards that change a die are used after your rerolls: using one ends your rolling.
    .title = Dice

tokyo-rules-tokyo =
    {""}**Entering.** If you are outside after resolving your dice and Tokyo City is empty, you must enter, claws or not. That gives 1 star.
    {""}**Holding.** Starting your turn in Tokyo gives 2 stars. Your claws hit everyone outside, all of theirs hit you, and your heart dice do nothing. Cards can still heal you.
    {""}**Yielding.** When claws cost you at least one heart, you may yield and go outside. The damage stands, and the attacker has to move in. You can't leave at any other time.

    {""}**Tokyo Bay** is a second place in Tokyo while five or more monsters are alive. You enter it if the City is taken. It follows the same rules, and City and Bay don't hit each other. With four or fewer alive nobody may enter it, but its monster may stay, unless the table's options say otherwise.
    .title = Tokyo and the Bay

tokyo-rules-cards =
    After your dice, buy as many of the three market cards as you can pay for. Each is replaced at once. For 2 energy you may **sweep** all three away and turn up new ones.

    A **Keep** card stays with you and works from then on. A **Discard** card does its work at once and is gone. You may hold any number of cards, and two copies of an effect add up wherever that makes sense.

    If you can't afford anything, your turn ends by itself. **Cards** under the board lists what everyone holds, and `/tokyo card` explains any card.
    .title = Cards and energy

tokyo-rules-damage =
    Only claws are an **attack**. Only an attack lets you yield Tokyo or gives tokens. Damage from cards and poison does neither, but defences work against every kind.

    Defences apply in this order: Jets, Armor Plating, Camouflage, Wings, Rapid Healing. Everyone who is hit is asked at the same time, and then all the damage lands at once.

    {""}**Poison tokens** each do 1 damage as your turn ends. **Shrink tokens** each take away a die. Both stay until you remove them with heart dice outside Tokyo, one die for each token.

    At 0 hearts you are **eliminated**, and your cards and energy are gone.
    .title = Damage and tokens

tokyo-rules-winning =
    The winner is decided only when a turn ends, after poison.

    If one monster is left alive, it wins. Otherwise every living monster with 20 or more stars wins, whoever's turn it was; several share the win. If nobody is alive, everybody loses.

    So reaching 20 stars is not enough: you must also survive that turn.

    If you resign, the others play on without you.
    .title = Winning

tokyo-rules-orders =
    Some choices fall in other players' turns. `/table orders` lets you make them in advance, in private, so that nobody waits for you:
    - Yield at so many hearts or fewer, and stay at so many or more.
    - End your turn when you could only sweep.
    - When to use Jets, Wings and Rapid Healing. Unless you say otherwise, they save you from a lethal hit by themselves.
    - When Psychic Probe and Opportunist should ask you at all.

    While your victim decides whether to yield, **plan ahead** queues a purchase or the end of your turn.

    If you miss a deadline in someone else's turn, you yield with 5 hearts or fewer and otherwise stay, spend energy only to survive, and pass on everything else.
    .title = Playing slowly

tokyo-rules-options =
    The host sets these under **Options** before the start.

    {""}**When Tokyo Bay closes.** Its monster may stay until it yields, or must leave at once: to the City if that is empty, or else outside.
    {""}**Two-player rule.** In a game of two, entering Tokyo and starting a turn there each give 1 energy and no stars.
    {""}**Sweeping the market.** Turn it off to buy only what is turned up.
    {""}**Psychic Probe and Opportunist.** These two cards can hold up every turn, so a slow table may leave them out.
    .title = Options

## Lessons of the guided game, each shown once

tokyo-lesson-roll = You win with 20 stars, or as the last monster alive. Three of a number score stars, claws attack, energy buys cards, and hearts heal you outside Tokyo. Tap the dice that you want to keep, then press **Roll** for the rest. You get two rerolls, and **Resolve** stops early.
tokyo-lesson-shop = Energy buys cards from the market. A Keep card works for the rest of the game, and a Discard card once, right now. Energy that you don't spend is saved.
tokyo-lesson-shop-sweep = Don't like the market? Sweeping replaces all three cards, and you may go on buying.
tokyo-lesson-yield = You were hit in Tokyo, so you may yield, and the attacker must take your place. If you are still there when your turn starts, you gain 2 stars, but heart dice can't heal you in Tokyo. With 5 hearts or fewer, yielding is usually wise.
tokyo-lesson-defend = One of your cards can soften this blow. Each button shows the hearts that you would have afterwards.
tokyo-lesson-hearts = Poison tokens hurt you every turn, and shrink tokens cost you a die. A heart die can remove one instead of healing, which usually pays.
tokyo-lesson-ray = Healing a rival earns you energy, but undoes damage. It is best with heart dice that you can't use yourself.
tokyo-lesson-mimic = Mimic works like a second copy of any Keep card in play, even your own.
tokyo-lesson-probe = You may make your rival reroll one die. Breaking a set of three, or a lethal claw, hurts them most.
tokyo-lesson-probe-again = Background Dweller lets you reroll a three that your probe rolled.
tokyo-lesson-opportunist = It isn't your turn, but you may buy this new card before anyone else can.
tokyo-lesson-lab = Only you can see this card. If you leave it, it is the next one to enter the market.
tokyo-lesson-freeze-time = An extra turn is nearly always worth it. In Tokyo, it pays its stars again.
