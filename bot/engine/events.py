"""What happened in a game, and who may know."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from bot.engine.questions import Seat

Viewer: TypeAlias = Seat | None
"""A seat, `None` for the public, or `ALL_SEEING`."""

ALL_SEEING = -1
"""The viewer of a finished game, from whom nothing is hidden."""


@dataclass(slots=True)
class Event:
    """The base of a game's events. They are stored by class name and field, so both are permanent."""

    reveals: ClassVar[bool] = False
    """It shows everyone something that was hidden, so the move that caused it is not free to take back."""


@dataclass(slots=True)
class Told:
    """An event with its audience: everyone, or the seats in `to` while the rest are told `others`."""

    event: Event
    to: tuple[Seat, ...] | None = None
    others: Event | None = None

    def seen_by(self, viewer: Viewer) -> Event | None:
        if self.to is None or viewer == ALL_SEEING or viewer in self.to:
            return self.event
        return self.others
