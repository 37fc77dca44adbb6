tokyo-no-rerolls = You have no rerolls left. Resolve your dice, or use a card.
tokyo-shop-closed = You have used Metamorph, so your shopping is over for this turn.
tokyo-not-for-sale = { $card } is not for sale. The market has { $market }.
tokyo-cannot-pay = { $card } costs you { $price } energy, and you have { $energy }.
tokyo-not-new = Opportunist only lets you buy a card that has just been turned up, and { $card } was there before.
tokyo-no-sweeping = This table plays without sweeping the market.
tokyo-cannot-pay-sweep = Sweeping the market costs { $price } energy, and you have { $energy }.
tokyo-no-rapid-healing = Only a monster with Rapid Healing can pay for hearts.
tokyo-unhurt = You already have all your hearts.
tokyo-cannot-pay-healing = Rapid Healing costs { $price } energy, and you have { $energy }.
tokyo-not-now = { $kind ->
        [roll] You can't do that now: your dice are still on the table. Roll again or resolve them first.
        [shop] You can't do that now: your dice are resolved. Buy a card or end your turn.
        [yield] You can't do that now: first choose whether to stay in Tokyo or yield.
        [defend] You can't do that now: first choose how to meet the damage.
       *[other] You can't do that now: first answer the question on the board.
    }
