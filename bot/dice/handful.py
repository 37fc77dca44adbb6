"""Throwing one dice term, stage by stage."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.dice import limits
from bot.dice.checks import acting_rerolls, resting_faces
from bot.dice.tree import Dice, Explosion, kept_ranks

Luck = Callable[[int], int]
"""Given a number of sides, a face from 1 to that number."""


@dataclass(slots=True)
class Die:
    """One die and what became of it. `face` is as thrown, and `value` is what it counts as."""

    face: int
    value: int
    rerolled: tuple[int, ...] = ()
    compounded: tuple[int, ...] = ()
    exploded: bool = False
    kept: bool = True


class Handful:
    """The dice of one term, in the order thrown. An explosion's new die follows the die that made it."""

    __slots__ = ("_faces", "_luck", "cut_short", "dice", "term")

    def __init__(self, term: Dice, faces: range, thrown: list[int], luck: Luck) -> None:
        """`thrown` has the first faces, and `luck` gives any more."""
        self.term, self._faces, self._luck = term, faces, luck
        self.cut_short = False
        self.dice = list(map(Die, thrown, thrown))
        if term.rerolls:
            self._reroll()
        for explosion in term.explosions:
            self.dice = [new for die in self.dice for new in self._explode(die, explosion)]
        if term.clamps:
            for die in self.dice:
                die.value = term.clamped(die.value)
        if term.keeps:
            kept = kept_ranks(term.keeps, len(self.dice))
            for rank, die in enumerate(sorted(self.dice, key=lambda die: die.value)):
                die.kept = rank in kept

    @property
    def sum(self) -> int:
        return sum([die.value for die in self.dice if die.kept])

    @property
    def value(self) -> int:
        if self.term.success is None:
            return self.sum
        return sum([self.term.score(die.value) for die in self.dice if die.kept])

    def _throw(self) -> int:
        return self._faces[self._luck(len(self._faces)) - 1]

    def _reroll(self) -> None:
        for reroll in acting_rerolls(self.term):
            if reroll.once:
                matching = reroll.on(self._faces)
                for die in self.dice:
                    if die.face in matching:
                        _replace(die, self._throw())
            else:
                resting = resting_faces(self.term, self._faces)
                for die in self.dice:
                    self._reroll_until(die, resting)

    def _reroll_until(self, die: Die, resting: list[range]) -> None:
        thrown = 0
        while not any(die.face in run for run in resting):
            thrown += 1
            _replace(die, self._throw() if thrown < limits.CHAIN else self._settle(resting))

    def _settle(self, resting: list[range]) -> int:
        """A long chain's last throw is among the faces that end it, which leaves the odds as they were."""
        self.cut_short = True
        position = self._luck(sum(map(len, resting))) - 1
        for run in resting:
            if position < len(run):
                break
            position -= len(run)
        return run[position]

    def _explode(self, die: Die, explosion: Explosion) -> list[Die]:
        matching, kind = explosion.on(self._faces), explosion.kind
        if die.exploded or die.face not in matching:
            return [die]
        extra = [self._throw()]
        while kind != "xo" and extra[-1] in matching:
            if len(extra) == limits.CHAIN:
                self.cut_short = True
                break
            extra.append(self._throw())
        die.exploded = True
        if kind == "!!":
            die.compounded, die.value = tuple(extra), die.value + sum(extra)
            return [die]
        new = [Die(face, face - (kind == "!p"), exploded=True) for face in extra]
        new[-1].exploded = False
        return [die, *new]


def _replace(die: Die, face: int) -> None:
    die.rerolled += (die.face,)
    die.face = die.value = face
