from cogs.tcg.rules.decklist import read_file
from cogs.tcg.rules.decks import READY
from tests.tcg.table import card

BUGS = "4 Scyther\n4 Bill\n52 Grass Energy"


async def paste(club, member, text, name=""):
    await club.slash(member, "deck import")
    return await club.fill(member, name=name, list=text)


async def upload(club, member, data, filename="my_list.txt"):
    return await club.slash(member, "deck import", file=(filename, data))


async def test_a_pasted_deck_is_listed_shown_exported_and_deleted(club):
    assert "Saved as **Bugs**" in (await paste(club, club.ann, BUGS, "Bugs")).text
    await club.restart()

    assert "Bugs" in (await club.slash(club.ann, "deck list")).text
    assert "Bugs" not in (await club.slash(club.bob, "deck list")).text
    assert "4× Scyther" in (await club.slash(club.ann, "deck show", deck="bugs")).text
    exported = (await club.slash(club.ann, "deck export", deck="Bugs")).files["bugs.txt"]
    assert read_file(exported).legal_cards() == {card("Scyther"): 4, card("Bill"): 4, card("G"): 52}

    assert (await club.slash(club.ann, "deck delete", deck="Bugs")).files == {"bugs.txt": exported}
    assert await club.suggest(club.ann, "deck delete", "deck") == {}
    assert "can't be deleted" in (await club.slash(club.ann, "deck delete", deck="Haymaker")).text


async def test_a_deck_without_a_name_gets_one_and_replaces_no_other(club):
    await paste(club, club.ann, BUGS)
    await paste(club, club.ann, BUGS)
    await upload(club, club.ann, BUGS.encode("utf-16"))
    assert list(await club.suggest(club.ann, "deck delete", "deck")) == ["my list", "Scyther", "Scyther 2"]
    assert len(await club.suggest(club.ann, "tcg new", "deck")) == 3 + len(READY)


async def test_an_ambiguous_card_is_asked_about_even_across_a_restart(club):
    asked = await paste(club, club.ann, "4 Magmar\n4 Zapdos\n52 Fire Energy", "Hot")
    await club.restart()
    asked = await club.press(club.ann, "Magmar FO 39", asked)
    saved = await club.press(club.ann, "Zapdos BS 16", asked)
    assert "4× Magmar (FO)" in saved.text and "4× Zapdos (BS)" in saved.text


async def test_a_bad_list_is_kept_for_correcting(club):
    refused = await paste(club, club.ann, BUGS.replace("Bill", "Bil"), "Bugs")
    assert "Line 2" in refused.text and "Did you mean: Bill" in refused.text

    await club.press(club.ann, "Correct the list", refused)
    assert "4 Bil" in str(club.last.modal)
    assert "Saved" in (await club.fill(club.ann, name="Bugs", list=BUGS)).text


async def test_a_file_with_many_problems_or_over_the_limit_is_refused(club):
    refused = await upload(club, club.ann, b"1 Dark Blastoise TR 3\n" * 150)
    assert len(refused.files["problems.txt"].splitlines()) == 151
    assert "64 KB" in (await upload(club, club.ann, b"#" * 70_000)).text


async def test_a_deck_follows_its_player_and_a_running_game_keeps_its_own_copy(club):
    await paste(club, club.ann, BUGS, "@everyone **Bugs**")
    elsewhere = club.env.create_guild()
    channel, ann = elsewhere.create_text_channel("cards"), elsewhere.add_member(club.ann.user)
    assert "Scyther" in (await club.slash(ann, "deck show", channel, deck="everyone bugs")).text

    await club.open("tcg", club.bob, deck="everyone bugs")
    replaced = await paste(club, club.ann, "4 Abra\n56 Psychic Energy", "Everyone Bugs")
    assert b"Scyther" in replaced.files["everyonebugs.txt"]
    assert (await club.seen()).position.state.sides[0].all_cards().count(card("Scyther")) == 4
