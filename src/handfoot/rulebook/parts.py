"""What a section of the rules is made of. `house` marks what differs from California."""

from dataclasses import dataclass

from handfoot.engine.cards import Cards


@dataclass(frozen=True, slots=True)
class Point:
    """One rule. A ruling settles something that the published rules leave open."""

    text: str
    ruling: bool = False
    house: bool = False


@dataclass(frozen=True, slots=True)
class Figure:
    """A row of a small table."""

    label: str
    amount: str
    house: bool = False


@dataclass(frozen=True, slots=True)
class Picture:
    """Cards as they would lie. A picture of what the rules refuse is not `allowed`."""

    caption: str
    cards: Cards
    allowed: bool = True


@dataclass(frozen=True, slots=True)
class Section:
    """`number` is the one that refusals and options cite."""

    number: int
    title: str
    points: tuple[Point, ...]
    figures: tuple[Figure, ...]
    pictures: tuple[Picture, ...]
