"""A table's rules and seating, and the numbers that follow from the two."""

from dataclasses import dataclass

from handfoot.engine.cards import DECK, Cards
from handfoot.engine.errors import SetupError
from handfoot.engine.rules import CALIFORNIA, Piles, Rules

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
_FEWEST_TURNS = 5


@dataclass(frozen=True, slots=True)
class Setup:
    """Who plays, in how many sides, by which rules. An impossible table is a `SetupError`."""

    players: int = 4
    sides: int = 2
    rules: Rules = CALIFORNIA

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise SetupError(
                f"A table seats {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {self.players}."
            )
        if self.sides not in side_counts(self.players):
            choices = " or ".join(map(str, side_counts(self.players)))
            raise SetupError(
                f"{self.players} players make {choices} equal sides, not {self.sides}."
            )
        rules = self.rules
        dealt = self.players * (rules.hand_size + rules.foot_size)
        stock, needed = self.decks * len(DECK) - dealt, _FEWEST_TURNS * self.players * rules.draw
        if rules.extra_decks < 0 and stock < needed:
            raise SetupError(
                f"extra_decks = {rules.extra_decks} leaves a stock of {stock} cards, and "
                f"{_FEWEST_TURNS} turns each at draw = {rules.draw} need {needed}."
            )

    @property
    def decks(self) -> int:
        return self.players + 1 + self.rules.extra_decks

    @property
    def shoe(self) -> Cards:
        """Every card in play, unshuffled."""
        return DECK * self.decks

    @property
    def team_size(self) -> int:
        return self.players // self.sides

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def members(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partners(self, seat: int) -> tuple[int, ...]:
        """The rest of a seat's team, clockwise from it."""
        return tuple((seat + step) % self.players for step in self.members(0)[1:])

    def starter(self, first_starter: int, round_number: int) -> int:
        """The seat that starts a round. Rounds count from 1."""
        return (first_starter + round_number - 1) % self.players

    @property
    def must_ask(self) -> bool:
        """Whether going out needs the partners' permission."""
        return self.rules.ask_partner and self.team_size > 1

    @property
    def piles_to_go_out(self) -> Piles:
        fixed = self.rules.piles_to_go_out
        return Piles(clean=self.team_size, dirty=self.team_size) if fixed is None else fixed

    @property
    def take_count(self) -> int | None:
        """How many cards a take gives. None is the whole pile."""
        count = self.rules.take_count
        if count == "all":
            return None
        return self.players + 1 if count == "players+1" else count

    def cards_taken(self, pile_size: int) -> int:
        """How many cards a take gives from a pile of this size, if it is allowed."""
        return min(self.take_count or pile_size, pile_size)

    @property
    def target(self) -> int:
        """The total that ends a game to points."""
        return self.rules.target or (10_000 if self.team_size > 1 else 5_000)

    def minimum(self, round_number: int, total: int) -> int:
        """What a side with this total needs to go down in this round."""
        minimums = self.rules.minimums
        if self.rules.length == "rounds":
            return minimums[round_number - 1]
        bands = len(minimums)
        return minimums[sum(total * bands > self.target * k for k in range(1, bands))]

    def winners(self, rounds_played: int, totals: tuple[int, ...]) -> tuple[int, ...]:
        """The sides that have won. Empty while the game goes on."""
        best = max(totals)
        if self.rules.length == "rounds":
            over = rounds_played >= len(self.rules.minimums)
        else:
            over = best >= self.target
        return tuple(side for side, total in enumerate(totals) if over and total == best)


def side_counts(players: int) -> tuple[int, ...]:
    """The numbers of equal sides into which this many players divide."""
    return tuple(sides for sides in range(2, players + 1) if players % sides == 0)


def usual_sides(players: int) -> int:
    """Two teams at an even table, and individuals at an odd one."""
    return players if players % 2 else 2
