"""Rolling with scripted faces, and dice expressions made up at random."""

import pytest
from hypothesis import strategies as st

from bot.dice.notation import read
from bot.dice.odds import exact_odds
from bot.dice.roller import roll
from bot.dice.spelling import notation
from bot.engine.phrases import Refusal


def thrown(typed, *faces, macros=None):
    """A request and its results, when the dice show exactly these faces."""
    left = list(faces)

    def die(sides):
        assert 1 <= left[0] <= sides
        return left.pop(0)

    request = read(typed, macros)
    results = roll(request, die)
    assert not left, "some faces were never thrown"
    return request, results


def result(typed, *faces, macros=None):
    return thrown(typed, *faces, macros=macros)[1][0][0]


def total(typed, *faces, macros=None):
    return result(typed, *faces, macros=macros).total


def reading(typed, macros=None):
    rolls = read(typed, macros).rolls
    return "; ".join(f"{each.times}#" * (each.times > 1) + notation(each.tree) for each in rolls)


def refusal(typed, macros=None, die=lambda sides: sides):
    with pytest.raises(Refusal) as caught:
        roll(read(typed, macros), die)
    return caught.value


def odds(typed):
    return exact_odds(read(typed).rolls[0])


def _one_of(text):
    return st.sampled_from(text.split("|"))


terms = st.tuples(
    _one_of("|1|2|3|4|0|(1d3)"),
    _one_of("d4|d6|d3|dF|d8|d(1d3+3)"),
    _one_of("||||r|ro<3|rr1|ir2|r1r2|rr1rr3|r3rr1"),
    _one_of("||||!|!!|!p|xo|e1|!>2|xo<3|!!1|!1xo2"),
    _one_of("||||mi2|ma3|mi2ma5"),
    _one_of("||||kh1|kl1|k2|dl1|dh1|kh3dl1"),
    _one_of("||||t3|tl2|cs=1|t3f1"),
).map("".join)

expressions = st.recursive(
    st.one_of(terms, terms, terms, _one_of("1|2|7|1.5|stunt")),
    lambda inner: st.one_of(
        st.builds("{} {} {}".format, inner, _one_of("+|-|*|/|//|%|+|-"), inner),
        st.builds("({} {} {})".format, inner, _one_of("<|<=|>|>=|=|!="), inner),
        st.builds("{}({})".format, _one_of("floor|ceil|round|abs|-|"), inner),
        st.builds("{}({},{})".format, _one_of("min|max"), inner, inner),
        st.builds("{{{},{},{}}}{}".format, inner, inner, inner, _one_of("|kh1|kl2|dl1")),
    ),
    max_leaves=3,
)

PIECES = (
    "1|2|6|20|100|1000|999999999|0|1.5|d|d6|d20|1d20|4d6|dF|d%|w|д|к|k|kh|kl|dl|r|rr|ro|!|!!|!p|x|xo|e"
    "|mi|ma|t|tl|cs|f|+|-|*|/|//|%|<|>|>=|<=|=|!=|≥|(|)|{|}|[|]|[fire]|,|;|#| | | |adv|dis"
    "|stunt|age|min(|floor(|stab|loop|both|(Title) |20#|@everyone"
    "|`|**|~~|\\|\n|🎲|İ|ß|²|٣|１|\0|\u200b|\ud800|<@1>"
)
MACROS = {"stab": "1d4+3", "loop": "loop+1", "both": "1d20; 2#2d6 # hit"}
any_text = st.one_of(
    st.text(max_size=30),
    st.lists(_one_of(PIECES), max_size=12).map("".join),
    st.builds(str.__add__, expressions, st.lists(_one_of(PIECES), max_size=3).map("".join)),
    st.builds(
        lambda text, times: (text * times)[:500],
        st.lists(_one_of(PIECES), max_size=4).map("".join),
        st.integers(1, 250),
    ),
)
