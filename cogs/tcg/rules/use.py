"""One use of an attack, a Trainer or a Power, and the ways in which it touches Pokémon."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine.questions import Question
from cogs.tcg.rules.aims import aims
from cogs.tcg.rules.blocks import Block
from cogs.tcg.rules.cards import Attack
from cogs.tcg.rules.damage import defended
from cogs.tcg.rules.events import Afflicted, Cause, Damaged, Healed, Marked, NoDamage, Unharmed
from cogs.tcg.rules.piles import Match, flip
from cogs.tcg.rules.state import Blow, Mark, Pokemon, Side, State
from cogs.tcg.rules.stats import has, hp_left, power


def hurt(game: Match, pokemon: Pokemon, amount: int, cause: Cause) -> None:
    """Put damage on a Pokémon as it stands, with nothing to modify it."""
    pokemon.damage += amount
    game.emit(Damaged(pokemon.seat, pokemon.cards[-1], amount, hp_left(game.state, pokemon), cause))


def heal(game: Match, pokemon: Pokemon, amount: int) -> None:
    if amount := min(amount, pokemon.damage):
        pokemon.damage -= amount
        game.emit(Healed(pokemon.seat, pokemon.cards[-1], amount, hp_left(game.state, pokemon)))


@dataclass(slots=True)
class Use:
    game: Match
    state: State
    side: Side
    opponent: Side
    user: Pokemon
    """Whose attack or Power it is. For a Trainer, the Active Pokémon."""
    source: str
    """The card on which the effects are printed."""
    aim: str = ""
    """The target that was chosen along with the move."""

    attack: Attack | None = None
    cost: str = ""
    copied: bool = False
    damage: int = 0
    """The base damage."""
    typed: bool = True
    dealt: int = 0
    """What the Defending Pokémon took in the end."""
    coins: str = ""
    struck_back: int = 0
    reached: dict[str, bool] = field(default_factory=dict)

    @classmethod
    def by(cls, game: Match, user: Pokemon, source: str, aim: str = "") -> "Use":
        state = game.state
        return cls(game, state, state.sides[user.seat], state.sides[1 - user.seat], user, source, aim)

    @property
    def defender(self) -> Pokemon:
        return self.state.active(self.opponent.seat)

    def choose(self, kind: str, options: Sequence[str], *, secret: bool = False, **facts: int | str) -> str:
        """Ask the user's player. If the options are `secret`, not even their number is given away."""
        facts["source"] = self.source
        question = Question(self.side.seat, kind, options, facts=facts, private=secret, always=secret)
        return self.game.ask(question)[0]

    def target(self, block: Block, kind: str) -> list[str]:
        """The steps of the block's aim, or none if it has nothing to aim at. An attack asks only now."""
        if self.aim:
            return self.aim.split("/")
        options = aims(block, self.state, self.user)
        return self.choose(kind, options).split("/") if options else []

    def reaches(self, target: Pokemon) -> bool:
        """Whether this may do anything to the target. Transparency gets one coin for a whole attack."""
        if self.attack is None:
            return True
        if target.id not in self.reached:
            escapes = bool(target.mark("dodge")) or (
                has(self.state, target, "transparent")
                and flip(self.game, target.seat, target.cards[-1], "transparency")
            )
            self.reached[target.id] = not escapes
            if escapes:
                self.game.emit(Unharmed(target.seat, target.cards[-1]))
        return self.reached[target.id]

    def record(self, target: Pokemon) -> Blow:
        """Where to note what is being done to the target. Only an opponent's attack is remembered."""
        if self.attack is None or target.seat == self.side.seat:
            return Blow(self.state.turn)
        if target.blow is None or target.blow.turn != self.state.turn:
            target.blow = Blow(self.state.turn)
        return target.blow

    def strike(self, target: Pokemon, amount: int, cause: Cause = "attack") -> int:
        """Do an attack's damage, less the target's defences, and return how much it took."""
        amount = defended(self.state, target, amount)
        if not amount and not target.mark("dodge"):
            self.game.emit(NoDamage(target.seat, target.cards[-1]))
            return 0
        if not self.reaches(target):
            return 0
        hurt(self.game, target, amount, cause)
        self.record(target).damage += amount
        working = power(self.state, target)
        if working and working.passive == "strike-back" and target.seat != self.side.seat:
            self.struck_back += working.amount
        return amount

    def inflict(self, target: Pokemon, condition: str, poison: int = 0) -> None:
        if target.card.kind != "pokemon" or has(self.state, target, "immune") or not self.reaches(target):
            return
        if condition == "poisoned":
            target.poison = self.record(target).poison = poison
        else:
            target.condition = self.record(target).condition = condition
        self.game.emit(Afflicted(target.seat, target.cards[-1], condition))

    def mark(self, target: Pokemon, mark: Mark) -> None:
        if target is self.user or self.reaches(target):
            target.add(mark)
            self.record(target).marks += (mark,)
            self.game.emit(Marked(target.seat, target.cards[-1], mark))
