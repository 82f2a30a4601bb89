"""Playing a record through the engine."""

from collections.abc import Iterator
from dataclasses import replace

from handfoot.engine.cards import Cards
from handfoot.engine.errors import IllegalMoveError, Refusal, SetupError
from handfoot.engine.game import GameState
from handfoot.engine.play import play
from handfoot.engine.round import Round
from handfoot.engine.shuffling import Shuffle
from handfoot.records.notation import NotationError, read_move
from handfoot.records.record import Record, RecordError, RoundRecord


class IllegalRecordError(IllegalMoveError):
    """A record's first illegal move. Both numbers count from 1; move 0 is the deal."""

    def __init__(self, refusal: Refusal, round_number: int, move_number: int) -> None:
        super().__init__(refusal)
        self.args = (refusal, round_number, move_number)  # so that it survives pickling
        self.round_number = round_number
        self.move_number = move_number

    def __str__(self) -> str:
        return f"round {self.round_number}, move {self.move_number}: {self.refusal}"


def replay(record: Record) -> GameState:
    """The game that a record holds. Raises `IllegalRecordError` or `RecordError`."""
    latest = {position.number: position for position in positions(record)}
    return GameState(record.setup, record.starter, tuple(latest.values()))


def positions(record: Record) -> Iterator[Round]:
    """The round in play after each deal and after each move."""
    game = GameState(record.setup, record.starter)
    for round_number, played in enumerate(record.rounds, 1):
        move_number, shuffle = 0, _recorded_shuffle(played)
        try:
            position = game.deal(played.deck).round
            yield position
            for text in played.moves:
                move_number += 1
                position = play(position, read_move(text), shuffle)
                yield position
        except NotationError as error:
            refusal = Refusal("not_a_move", 4, str(error))
            raise IllegalRecordError(refusal, round_number, move_number) from None
        except IllegalMoveError as error:
            raise IllegalRecordError(error.refusal, round_number, move_number) from None
        except SetupError as error:
            raise RecordError(f"round {round_number}, move {move_number}: {error}") from None
        # Not after each move, since it copies the list of rounds and there may be thousands.
        game = replace(game, rounds=(*game.rounds, position))


def _recorded_shuffle(played: RoundRecord) -> Shuffle:
    def shuffle(_: Cards) -> Cards:
        if played.reshuffle is None:
            raise SetupError('The discards are reshuffled here, but the round has no "reshuffle".')
        return played.reshuffle

    return shuffle
