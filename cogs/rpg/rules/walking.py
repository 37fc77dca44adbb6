"""Movement. The player names a square, and the path through the fewest hazards is taken."""

from typing import NamedTuple

from cogs.rpg.rules.areas import HAZARDS, touch_ground
from cogs.rpg.rules.events import Walked
from cogs.rpg.rules.grid import Square, crow_flight, distance, neighbours
from cogs.rpg.rules.state import Combat, Fight, Fighter


class Route(NamedTuple):
    hazards: int
    cost: int
    path: tuple[Square, ...]


def routes(fight: Fight, fighter: Fighter, steps: int) -> dict[Square, Route]:
    """The best way to each square on which it could stop, its own included."""
    start, terrain = fighter.square, fight.terrain
    others = [other for other in fight.standing() if other is not fighter]
    foes = {other.square for other in others if other.side != fighter.side}
    mines = (
        []
        if fighter.airborne
        else [a for a in fight.areas if a.move in HAZARDS and fighter.id not in a.struck]
    )
    best = {start: Route(0, 0, ())}
    by_cost: list[list[Route]] = [[best[start]], *([] for _ in range(steps))]
    for spent in range(steps):
        for hazards, _, path in by_cost[spent]:
            here = path[-1] if path else start
            for square in neighbours(here, fight.size):
                known = best.get(square)
                if (known and known.hazards <= hazards) or square in foes:
                    continue
                ground = terrain.get(square)
                cost = spent + (2 if ground == "rough" else 1)
                met = (
                    hazards + sum(square in a.squares and here not in a.squares for a in mines)
                    if mines
                    else 0
                )
                if ground != "obstacle" and cost <= steps and not (known and known.hazards <= met):
                    best[square] = route = Route(met, cost, (*path, square))
                    by_cost[cost].append(route)
    for other in others:
        best.pop(other.square, None)
    return best


def approach(ways: dict[Square, Route], target: Square, reach: int) -> Square | None:
    """Where to stand for a move: here if the target is in range, or else the safest, nearest square."""
    near = [square for square in ways if distance(square, target) <= reach]
    return min(near, key=lambda square: (*ways[square][:2], crow_flight(square, target)), default=None)


def walk(game: Combat, fighter: Fighter, route: Route) -> None:
    if route.path:
        fighter.walked = True
        game.emit(Walked(fighter.tag, route.path[-1]))
    for square in route.path:
        if fighter.standing:
            before, fighter.square = fighter.square, square
            touch_ground(game, fighter, before)


def free_square_near(fight: Fight, wanted: Square) -> Square | None:
    taken = {fighter.square for fighter in fight.standing()}
    seen, ring = {wanted}, [wanted]
    for square in ring:
        if square not in taken and fight.terrain.get(square) != "obstacle":
            return square
        fresh = [next_to for next_to in neighbours(square, fight.size) if next_to not in seen]
        seen.update(fresh)
        ring += fresh
    return None
