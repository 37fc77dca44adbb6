"""What is different at a table with a GM."""

import pytest

from bot.tables import privacy


@pytest.fixture
async def fight(club):
    """Ann is the GM, Bob has joined, and the fight has not begun."""
    await club.slash(club.ann, "rpg new")
    await club.slash(club.bob, "rpg join", pokemon="Charmander")
    return club


async def test_a_player_with_the_role_takes_an_absent_gms_seat(fight):
    role = fight.guild.create_role("GM")
    await fight.slash(fight.mod, "settings server", gm_role=role)
    heir = fight.member("Heir", roles=[role])
    await fight.slash(heir, "rpg join", pokemon="Pidgey")
    await fight.wait(hours=25)
    assert (
        "cannot start a fight" in (await fight.press(fight.bob, "takes the seat", fight.messages()[-1])).text
    )
    await fight.press(fight.bob, "Offer the seat", fight.messages()[-1])
    offer = fight.messages()[-1]
    assert "needs the role" in (await fight.press(fight.dee, "Take the seat", offer)).text

    await fight.press(heir, "Take the seat", offer)
    await fight.slash(heir, "gm add", species="Rattata")
    await fight.slash(heir, "table start")

    assert "round 1" in fight.board.text.lower()


async def test_only_the_gm_opens_a_rematch_and_the_players_join_it(fight):
    await fight.slash(fight.ann, "gm add", species="Rattata")
    await fight.slash(fight.ann, "table start")
    await fight.play_to_the_end()
    result = fight.board
    assert "Only the GM" in (await fight.press(fight.bob, "Rematch", result)).text

    await fight.press(fight.ann, "Rematch", result)

    assert (await fight.seen()).table.is_referee(fight.ann.id)


async def test_a_fight_that_only_a_computer_could_start_is_put_away(fight):
    with fight.env._bot_scope():
        await privacy.delete_user(fight.bot.keeper, fight.ann.id)
    await fight.env.settle()

    assert (await fight.seen()).table.status == "shelved"
