import json

import pytest

from bot.cli import main


def run(capsys, line):
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    return stop.value.code, *capsys.readouterr()


def simulate(capsys, line):
    code, out, _ = run(capsys, f"simulate {line} --json")
    assert code == 0
    return json.loads(out)


@pytest.mark.parametrize("game", ["tokyo", "tcg", "chess", "rpg"])
def test_every_game_can_be_simulated(capsys, game):
    report = simulate(capsys, f"{game} --games 4 --seed 1 --players random,normal --jobs 1")

    assert report["games"] == report["finished"] == 4 and report["decisions"] > 0 and report["seconds"] > 0
    assert report["wins"][1] > report["wins"][0]


def test_a_seed_gives_the_same_games_on_any_number_of_cores(capsys):
    one, two = (simulate(capsys, f"tokyo --games 30 --seed 5 --jobs {jobs}") for jobs in (1, 2))

    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert simulate(capsys, "tokyo --games 30 --seed 6 --jobs 1")["decisions"] != one["decisions"]


def test_the_report_has_intervals(capsys):
    assert "95% interval" in run(capsys, "simulate TOKYO --games 3 --jobs 1 --players random,random,easy")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate poker", "chess, rpg, tcg, tokyo"),
        ("simulate chess --players random,genius", "genius"),
        ("simulate chess --players hard", "at least 2"),
        ("simulate tokyo --games 0", "--games"),
        ("simulate tcg --deck one.txt", "one file for each"),
        ("simulate tcg --deck no.txt --deck no.txt", "Cannot read no.txt"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(capsys, line, cause):
    code, out, error = run(capsys, line)

    assert (code, out) == (2, "") and cause in error
