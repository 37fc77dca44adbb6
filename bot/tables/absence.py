"""What the others can do about a player who does not answer. A missed deadline never forfeits."""

from typing import Literal, TypeAlias

from bot.engine.phrases import Phrase, Refusal, moment
from bot.engine.questions import Seat
from bot.engine.rules import REFEREE
from bot.store.database import Database
from bot.tables import clocks, moves, preferences
from bot.tables.change import Change
from bot.tables.table import Person, Player

Remedy: TypeAlias = Literal["wait", "turn", "computer", "offer"]

NUDGE_EVERY = 6 * clocks.HOUR
NUDGE_EVERY_LIVE = 2 * clocks.MINUTE


def replace(change: Change, person: Person, seat: Seat, remedy: Remedy) -> None:
    """For one's own seat at any time; for another's once it is overdue, or as a GM or moderator."""
    table = change.table
    table.require_live()
    player, wait = table.players[seat], table.wait_for(seat)
    if player.resigned:
        raise Refusal("table-already-out")
    if not (person.id == player.user_id or person.moderator or table.is_referee(person.id)):
        table.require_seat(person.id)
        if player.present and not (wait and clocks.is_overdue(table, wait, change.now)):
            raise Refusal("table-not-overdue", seat=seat)
    change.touch()
    if remedy == "offer":
        player.offered = True
        change.announce(Phrase("table-seat-offered", seat=seat), offer="seat", about=seat)
        return
    if remedy != "computer" and not (wait and player.present):
        raise Refusal("table-not-awaited", seat=seat)
    if remedy == "wait" and wait:
        wait.clock_from, wait.reminders = change.now, 0
    else:
        player.level, player.for_one_turn, table.stood_in = player.level or "normal", remedy == "turn", True
        change.show()
    change.announce(Phrase(f"table-remedy-{remedy}", seat=seat, by=person.name))


def take_seat(change: Change, person: Person, seat: Seat | None = None) -> None:
    """Take one's seat back from the computer, or take over one that is on offer."""
    table = change.table
    table.require_live()
    own = table.seat_of(person.id)
    if own is not None:
        if seat not in (None, own) or not (table.players[own].level or table.players[own].offered):
            raise Refusal("table-already-seated")
        moves.appear(change, person)
        change.announce(Phrase("table-seat-back", seat=own))
        seat = own
    else:
        offered = [number for number, player in enumerate(table.players) if player.offered]
        seat = offered[0] if seat is None and offered else seat
        if seat is None or seat not in offered:
            raise Refusal("table-no-seat-offered")
        hand_over(change, seat, person)
        table.players[seat].took_over = True
    if wait := table.wait_for(seat):
        wait.clock_from, wait.reminders = change.now, 0
    change.show()


def has_seat_for(change: Change, person: Person) -> bool:
    """Whether joining would take over a seat, in place of adding one."""
    table = change.table
    own = table.seat_of(person.id)
    if own is not None:
        return table.players[own].level is not None or table.players[own].offered
    return not table.rules.refereed and any(player.offered for player in table.players)


def hand_over(change: Change, seat: Seat, person: Person) -> None:
    """Give a seat to a person. One who already has a seat swaps it."""
    table = change.table
    leaving, own = table.players[seat], table.seat_of(person.id)
    if own is not None:
        table.players[own] = Player(user_id=leaving.user_id, name=leaving.name, level=leaving.level)
    table.players[seat] = Player(user_id=person.id, name=person.name, brings=leaving.brings)
    if leaving.user_id == table.host_id or (table.rules.refereed and seat == REFEREE):
        table.host_id = person.id
    table.stood_in, table.vote = True, None
    # A swap is followed by an intervention that tells the rules about it.
    table.undo_floor = table.step + (own is not None)
    change.announce(Phrase("table-seat-taken", seat=seat, before=leaving.name or "🤖"))
    change.touch()
    change.show()


def tell_away(change: Change, user_id: int, until: float | None) -> None:
    """Tell the others that a player is away, or back early. `None` is no news."""
    seat = change.table.require_seat(user_id)
    if until is not None and sum(player.present for player in change.table.players) > 1:
        key = "table-away" if until > change.now else "table-back-early"
        change.announce(Phrase(key, seat=seat, until=moment(until)))


async def nudge(change: Change, person: Person, database: Database) -> None:
    table = change.table
    table.require_live()
    seat = table.require_seat(person.id)
    awaited = [(user_id, wait.seat) for user_id, wait in table.awaited() if user_id != person.id]
    if not awaited:
        raise Refusal("table-nudge-nobody")
    every = NUDGE_EVERY_LIVE if table.pace == "live" else NUDGE_EVERY
    if table.nudged_at is not None and change.now < table.nudged_at + every:
        raise Refusal("table-nudge-too-soon", minutes=int(table.nudged_at + every - change.now) // 60 + 1)
    awake = [
        user_id
        for user_id, _ in awaited
        if not clocks.is_resting(change.now, await preferences.of_user(database, user_id))
    ]
    if not awake:
        raise Refusal("table-nudge-resting", seats=[other for _, other in awaited])
    table.nudged_at = change.now
    change.touch()
    change.announce(Phrase("table-nudged", seat=seat), ping=awake)
