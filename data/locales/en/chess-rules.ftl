chess-title = Pokémon Battle Chess
chess-blurb = A duel on a small board: break the other side's Egg, and defeat the Victini inside.

chess-rules =
    To win, **break the enemy's Egg** with three hits, then **remove the Victini** that hatches with two more.

    In your turn, do one of these:
    - **move** a piece along one of its arrows,
    - **attack** an enemy on the next square along one of its arrows,
    - **move and then attack** with the same piece, or
    - **summon** a legend.

    The higher power wins an attack. If yours is not higher, you draw a Plus Power card (+0 to +70) and add it: then you deal damage, are blocked, or take a counter-blow.

    A damaged piece flips to its other face, with another power and other arrows. Damaged again, it is removed, and gives its owner one **charge**. Zekrom costs 3 charge and Reshiram 4.

    To play, press a piece under the board. Nothing happens until you confirm, and you see your chances first. `/chess piece` shows both faces of any piece.

    The starting position and many of the pieces' values are house rules, so this is not an exact copy of the boxed game.

chess-rules-moving =
    A piece moves in a straight line along one of the arrows on its tile:
    - a **single** arrow goes one square,
    - a **double** arrow goes one or two squares,
    - a **red** arrow goes any distance.

    Nothing jumps, and nothing captures by moving: every square on the way must be empty. You can't pass. There is no check and no promotion.

    South (orange) starts on ranks 1 and 2 and goes first. North (blue) faces it from ranks 5 and 6. A solid tile is a front face, and a dark tile is a damaged one.
    .title = Moving

chess-rules-attacking =
    A piece attacks an enemy on the **next** square along any of its arrows, whatever the arrow's range. It may move first, but not afterwards, and it stays where it is even if the enemy is removed.

    If your power is **higher**, the enemy is damaged. Otherwise you draw a Plus Power card and add it, for this attack only:
    - a higher total **damages** the enemy,
    - an equal total is a **block**, and nothing happens,
    - a lower total is a **counter-blow**: your own piece is damaged, wherever the enemy's arrows point.

    Both players draw from one deck: +0, +0, +20, +30, +40 and +70. A drawn card stays out until +70 comes up, which brings all six back. So the cards that are left tell you your exact chances.
    .title = Attacking and the cards

chess-rules-egg =
    A damaged piece **flips** to its other face. Most grow weaker, but Emboar and Victini grow stronger. Damaged again, it goes to its owner's charge zone, where it counts as one **charge**.

    The **Egg** never moves, attacks or strikes back. Each damage sends one of its three tokens to its owner's charge zone. After the third, **Victini** hatches unhurt on the same square, and moves and fights like any other piece.

    So every hit on the Egg brings you nearer to the win, and your opponent nearer to a legend.
    .title = Damage, the Egg and charge

chess-rules-legends =
    Each side has one **Zekrom** (3 charge) and one **Reshiram** (4 charge). Summoning takes your whole turn, and puts the legend on any 2 by 2 empty squares. Its place is named by its square nearest to a1.

    A legend moves as a block, and can be attacked through any of its squares.

    It attacks **both** squares that touch one of its sides, never a corner, and spares no enemy there. Unless its power is above every target's, one card is drawn, and the same total meets each target. However many strike back, the legend is damaged only once.

    A removed legend gives no charge, and is gone for good.
    .title = Legends

chess-rules-ending =
    You **lose** if your Victini is removed, even by a counter-blow, or if it is your turn and you have no legal action.

    The game is **drawn** after 40 turns in a row (20 each) without damage or a summon.

    You can offer a draw with the button or `/chess draw`. The offer stands until your opponent answers it or takes a turn. `/table resign` gives up.
    .title = Winning and draws

chess-rules-typing =
    Typing is the short cut. A typed action is played at once, and the suggestions list the legal ones with their chances.
    - `/chess move b1-b3` moves. `B1 b3` and `b1b3` work too.
    - `/chess move a1-a5 x b5` moves and then attacks.
    - `/chess attack c3 x c4` attacks without moving.
    - `/chess summon` takes a legend and its square nearest to a1.

    If any part of an action is illegal, nothing moves and no card is drawn.

    The button **My side** under the board shows it to you from your own seat.
    .title = Typing moves

chess-rules-orders =
    While your opponent is to act, `/table orders` takes lines of the kind “if they play this, I play that”. Write their move, your reply, their next move, your next reply and so on, with commas between. Start a new line for each plan:
    `c5-c4, b1-b3, c4-c3, d2 x c3`
    `*, e2-e3`

    `*` stands for any move that has no line of its own. You can keep 10 lines of up to 10 moves, and only you can see them.

    A reply is played whichever card was drawn, as long as it is legal. If it is not, or your opponent plays something else, your lines are dropped and you are asked as usual.
    .title = Planning ahead

chess-rules-house =
    The rulebook of the 2011 BW version leaves much unsaid, so these are **house rules**:
    - the starting squares, and most powers and arrows,
    - that a double arrow may also go one square, and that nothing jumps,
    - that the Egg is damaged without a card and never strikes back,
    - how a legend moves, and how its double attack is settled,
    - losing when you have no legal action, and all draws.

    Whoever hosts this bot can correct the pieces and the starting squares with a file. A running game keeps the values that it began with, and `/chess piece` shows them.
    .title = House rules

## The guided game

chess-lesson-turn = Your goal is to hit the enemy's **Egg** three times, and then the Victini inside twice. The number on a piece is its power. Its arrows show where it goes: single for one square, double for up to two, red for any distance. Press a piece to see its squares; nothing moves until you confirm.
chess-lesson-attack = You can **attack** now. A piece attacks the next square along any of its arrows, and may move first. If its power is higher than the enemy's, the damage is certain.
chess-lesson-card = Against equal or higher power you draw a **Plus Power card** and add it. A higher total deals damage, an equal one is blocked, and a lower one damages your own piece. You see the chances before you decide.
chess-lesson-damage = A dark tile is a **damaged** piece, with a new power and new arrows. One more damage removes it, and gives its owner one charge towards a legend.
chess-lesson-summon = You have enough charge to **summon a legend**. It takes your turn, and the legend can appear on any 2 by 2 empty squares, even beside the enemy's Egg.
chess-lesson-legend = Your **legend** moves as a block, and attacks both squares that touch one of its sides, so it can damage two enemies at once.
chess-lesson-victini = **Victini** has hatched. It moves and fights like any other piece, but whoever loses theirs loses the game, even to a counter-blow.
