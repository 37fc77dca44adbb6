"""Finding species, moves, items and abilities by name, a server's homebrew first."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from rapidfuzz import fuzz

from bot.engine.names import Names, fold
from bot.engine.phrases import Refusal
from cogs.rpg.rules.dex import Move, dex
from cogs.rpg.rules.naming import Kind, made_up, names, spellings
from cogs.rpg.rules.sheets import Sheet, default_sheet

_QUOTED = re.compile(r"""["“„«'‘](.+)["”“»'’]""")


@dataclass(frozen=True)
class Library:
    moves: dict[str, Move] = field(default_factory=dict)
    species: dict[str, Sheet] = field(default_factory=dict)

    @cached_property
    def _own(self) -> dict[Kind, Names[str]]:
        return {
            "move": Names((spellings("move", id)[0], id) for id in self.moves),
            "species": Names((spellings("species", id)[0], id) for id in self.species),
        }

    def get(self, kind: Kind, typed: str) -> str | None:
        own = self._own[kind].get(typed) if kind in self._own else None
        return own or names(kind).get(typed)

    def search(self, kind: Kind, typed: str, most: int = 25) -> list[tuple[str, str]]:
        own = self._own[kind].search(typed, most) if kind in self._own else []
        found = {id: name for name, id in reversed([*own, *names(kind).search(typed, most)])}
        return [(name, id) for id, name in reversed(found.items())][:most]

    def near(self, typed: str, *kinds: Kind) -> list[str]:
        """The three names that look most like it."""
        found = {name for kind in kinds for name, _ in self.search(kind, typed, 10)} if fold(typed) else ()
        return sorted(found, key=lambda name: (-fuzz.ratio(fold(typed), fold(name)), name))[:3]

    def find(self, kind: Kind, typed: str) -> str:
        """The id, or a refusal with near matches. An item or ability in quotes is one's own invention."""
        if id := self.get(kind, typed):
            return id
        if kind in ("item", "ability") and (quoted := _QUOTED.fullmatch(typed.strip())):
            return made_up(quoted[1])
        raise unknown(kind, typed, self.near(typed, kind))

    def move(self, id: str) -> Move:
        return self.moves.get(id) or dex().moves[id]

    def sheet(self, species: str) -> Sheet:
        return self.refreshed(self.species.get(species) or default_sheet(species))

    def refreshed(self, sheet: Sheet) -> Sheet:
        """With today's homebrew. An invented move that has since been deleted stays as it was."""
        kept = {id: move for id, move in sheet.homebrew.items() if id not in dex().moves}
        known = kept | self.moves
        return replace(sheet, homebrew={id: known[id] for id in sheet.moves if id in known})


def unknown(kind: str, typed: str, near: list[str]) -> Refusal:
    return Refusal("rpg-unknown", kind=kind, name=typed.strip()[:60], near=near, count=len(near))
