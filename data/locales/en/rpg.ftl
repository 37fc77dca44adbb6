## Names

# Names come from the Pokédex. In a translation, change only the quoted code: "de", "es", or "en" for any other language.
rpg-name =
    { "en" ->
        [de] { $de }
        [es] { $es }
       *[en] { $en }
    }

rpg-value-hp = HP
rpg-value-atk = Atk
rpg-value-def = Def
rpg-value-spa = SpA
rpg-value-spd = SpD
rpg-value-init = Init
rpg-value-evasion = Evasion
rpg-value-attack = Attack value
rpg-value-accuracy = Accuracy
rpg-value-initiative = Initiative
rpg-value-attribute = An attribute
rpg-value-strength = Strength

rpg-status-paralysed = paralysed
rpg-status-burned = burned
rpg-status-poisoned = poisoned
rpg-status-asleep = asleep
rpg-status-frozen = frozen
rpg-status-confused = confused
rpg-status-disabled = disabled
rpg-status-trapped = trapped
rpg-status-encore = under Encore
rpg-status-taunted = taunted
rpg-status-heal-blocked = under Heal Block
rpg-status-bound = bound
rpg-status-floating = held up by Telekinesis
rpg-status-flinching = flinching
rpg-status-seeded = seeded
rpg-status-infatuated = infatuated
rpg-status-cursed = cursed
rpg-status-nightmare = having a nightmare
rpg-status-identified = identified
rpg-status-tormented = tormented
rpg-status-protected = protected
rpg-status-enduring = enduring
rpg-status-focusing = focusing
rpg-status-ingrained = ingrained
rpg-status-recharging = recharging
rpg-status-charging = charging
rpg-status-airborne = airborne
rpg-status-retreated = in retreat

rpg-health-healthy = healthy
rpg-health-hurt = hurt
rpg-health-fainted = fainted

rpg-aim-one = one target
rpg-aim-ally = one ally
rpg-aim-self = its user
rpg-aim-team = its user and the allies in range
rpg-aim-foes = everyone in range
rpg-aim-all = everyone in range
rpg-aim-area = an area of 3×3 squares

## Refusals

rpg-name-empty = That name is empty. Use some letters or digits.
rpg-name-long = “{ $name }” is too long. A name has at most { $most } characters.
rpg-line-long = That is too long. A line has at most { $most } characters.
rpg-no-square = There is no square “{ $square }”. The map runs from A1 to { $last }.
rpg-value-range = { $what } must be a whole number from { $least } to { $most }.
rpg-too-many = A fight holds at most { $most } combatants. The GM can make room with `/gm remove`.
rpg-too-many-ever = { $most } combatants have been through this fight, which is the limit. End it and start a new one.
rpg-too-many-moves = A Pokémon has at most { $most } moves.
rpg-too-many-effects = { $who } already has { $most } custom effects. End one first.
rpg-too-many-areas = The map already has { $most } areas. End one first.
rpg-field-full = The map has no free square left. The GM can enlarge it with `/gm grid`.
rpg-grid-size = Each side of the map is { $least } to { $most } squares long.
rpg-gone = That combatant has left the fight.
rpg-not-yours = You do not control { $who }.
rpg-already-in = { $who } is already in this fight.
rpg-need-foes = There is no foe to fight yet. Add one with `/gm add`.
rpg-need-party = Nobody is standing on the party's side yet. Players come in with Join, and the GM can play too with `/rpg join`.
rpg-not-started = The fight has not started yet. The GM starts it with `/table start`.
rpg-fainted = { $who } has fainted.
rpg-not-its-turn = It is not the turn of { $who }.
rpg-no-turn = No turn is under way just now.
rpg-midway = An action is half done. Have its question answered, or close it with `/gm skip`.
rpg-no-area = There is no area called { $area }. To mark one, give its squares too.
rpg-no-ruling = There is no such line on the to-do list.
rpg-no-strength = A strength needs one line of the to-do list, with a damaging move.
rpg-cannot-declare = { $who } can declare only a priority move that has AP left, an item or a retreat.
rpg-hindered = { $who } cannot do that while { $status }.
rpg-walked = { $who } has no movement left in this turn. Movement cannot be split.
rpg-already-there = { $who } cannot do that from where it stands. Choose another square or action.
rpg-square-taken = { $who } is standing on { $square }. Choose a free square.
rpg-obstacle = { $square } is an obstacle. Choose a free square.
rpg-too-far = { $square } is { $distance } squares away, and { $who } can walk { $steps }.
rpg-blocked = Foes, obstacles or rough ground are in the way: no path of { $steps } steps leads to { $square }.
rpg-unknown-move = { $who } cannot use { $move }. Its moves are: { $moves }.
rpg-not-slow = { $move } has no priority below 0, so it cannot wait for the end of the round.
rpg-out-of-range = { $move } has range { $range }, and { $square } is { $distance } squares away. Walk closer first, or choose another move.
rpg-nobody-in-range = No foe is within the range of { $move }, which is { $range }.
rpg-wrong-target = { $move } cannot be aimed there. It affects { $aim }.
rpg-barred-weather = There is no weather in this game, so { $who } cannot use { $move }.
rpg-barred-asleep = { $who } is asleep and cannot use { $move }.
rpg-barred-awake = { $who } can use { $move } only while asleep.
rpg-barred-frozen = { $who } is frozen and cannot use { $move }.
rpg-barred-recharging = { $who } must recharge in this turn and cannot use { $move }.
rpg-barred-flinching = { $who } flinched and cannot use { $move }, or any move, in this round.
rpg-barred-disabled = { $move } is disabled for { $who }.
rpg-barred-encore = { $who } is under Encore: it must repeat its last move, not { $move }.
rpg-barred-tormented = { $who } is tormented and cannot use { $move } two rounds running.
rpg-barred-taunted = { $who } is taunted and cannot use a status move such as { $move }.
rpg-barred-heal-blocked = { $who } is under Heal Block and cannot use { $move }.
rpg-barred-no-ap = { $who } has no AP left for { $move }.
rpg-barred-first-turn = { $who } can use { $move } only on its first turn.
rpg-barred-guarded = { $who } guarded itself last round, so { $move } would fail.
rpg-barred-declare = { $who } must declare { $move } before the round begins, with `/rpg declare`.
rpg-no-item = { $who } has no { $item }.
rpg-item-automatic = { $item } is not used as an action. It acts by itself while { $who } holds it.
rpg-item-far = An item is used on oneself or on an adjacent ally.
rpg-item-useless = { $item } would do nothing for { $who }.
rpg-shadow-tag = { $who } cannot retreat within 3 squares of a foe with Shadow Tag.
rpg-too-close = A retreat needs 3 squares between you and every foe. From { $square } to { $who } there would be { $between }.
rpg-no-refuge = { $who } cannot reach a square that leaves 3 squares between it and every foe.
rpg-retreated = { $who } is already in retreat.

## Advice on sheets

rpg-warn-not-basic = { $species } is not a basic or baby Pokémon that can still evolve.
rpg-warn-strong = The character guide finds { $species } too strong. Ask your GM about lowering its values.
rpg-warn-water = { $species } may not be able to move on land.
rpg-warn-unlearnable = { $species } cannot learn { $moves } in the games.
rpg-warn-moves = It has { $count } moves, and { $usual } are usual.
rpg-warn-weather = There is no weather in this game, so it cannot use { $moves }.
