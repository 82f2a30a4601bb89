"""The loop of a game in a terminal: draw the screen, read a line, make the move."""

import secrets
import time
from contextlib import suppress
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from handfoot.bots.levels import Level
from handfoot.bots.thinker import Thinker
from handfoot.engine.errors import IllegalMoveError
from handfoot.engine.moves import Move
from handfoot.engine.referee import refusal
from handfoot.engine.slips import slip
from handfoot.engine.staging import propose_take
from handfoot.engine.view import View
from handfoot.records.notation import NotationError
from handfoot.records.telling import advise, tell, tell_result
from handfoot.tables import turns
from handfoot.tables.errors import RefusedError
from handfoot.tables.table import Pace
from handfoot.terminal import screen
from handfoot.terminal.saved_game import HOLDER, SavedGame
from handfoot.terminal.shorthand import HELP, read_shorthand

# It gives `input` its arrow keys. Windows has them without it.
with suppress(ImportError):
    import readline  # noqa: F401

_ME = 0


class Prompt:
    """`play` returns when the game ends, and raises `EOFError` if the player stops first."""

    def __init__(self, saved: SavedGame, thinker: Thinker, console: Console, pace: Pace) -> None:
        self._saved, self._thinker, self._console, self._pace = saved, thinker, console, pace
        self._hinted: Move | None = None

    @property
    def _view(self) -> View:
        return turns.view_of(self._saved.table, _ME)

    def play(self, greeting: str) -> None:
        message = greeting
        while not self._saved.table.game.finished:
            table = replace(self._saved.table, pace=self._pace)
            if not table.game.in_round:
                self._show_scores()
                self._read("Press Enter for the next round. ")
                self._saved.next_round()
            elif bot := turns.bot_turn(table, {HOLDER}):
                self._show(Text(f"{table.names[bot.seat]} is playing.", "dim"))
                self._move_for_bot(bot.seat, bot.level, bot.pause)
            else:
                self._show(
                    Text.assemble(message + "\n" * bool(message), (self._next_step(), "bold"))
                )
                message = self._obey(self._read("> "))
        self._show_scores()

    def _move_for_bot(self, seat: int, level: Level, pause: float) -> None:
        view = turns.view_of(self._saved.table, seat)
        thought = self._thinker.submit(level, view, secrets.randbits(32))
        time.sleep(pause)
        self._saved.play(thought.result().move, "bot")

    def _next_step(self) -> str:
        view = self._view
        if view.phase == "answer":
            return f"{self._saved.table.names[view.turn]} asks to go out. Type yes or no."
        if view.phase == "play":
            return "Meld if you like, then discard. Type help or hint at any time."
        take = " or take" if isinstance(propose_take(view), Move) else ""
        return f"Your turn: type draw{take}. Type help or hint at any time."

    def _obey(self, line: str) -> str:
        """Do what a line says, and return what to tell the player."""
        view, names = self._view, self._saved.table.names
        try:
            match line.lower():
                case "":
                    pass
                case "help" | "?":
                    self._page([Text(HELP)])
                case "table":
                    self._page(screen.table(view, names))
                case "log":
                    self._page(screen.log(view, names))
                case "hint" | "h":
                    return self._hint()
                case "do":
                    return self._play(self._hinted) if self._hinted else "Type hint first."
                case "undo":
                    self._saved.take_back()
                    self._hinted = None
                    return "Your last move is taken back."
                case _:
                    move = read_shorthand(line, view)
                    return self._play(move) if self._is_meant(move) else ""
        except IllegalMoveError as error:
            return f"{error} (Rule {error.refusal.section})"
        except (NotationError, RefusedError) as error:
            return str(error)
        return ""

    def _hint(self) -> str:
        hint = self._thinker.submit("expert", self._view, 0).result()
        self._hinted = hint.move
        second = f" Next best: {advise(hint.runner_up)}." if hint.runner_up else ""
        return f"{advise(hint.move)}. {hint.reason}{second} Type do to play it."

    def _is_meant(self, move: Move) -> bool:
        doubt = None if refusal(self._view, move) else slip(self._view, move)
        return not doubt or self._read(f"{doubt} Play it anyway? (y/n) ").lower() in ("y", "yes")

    def _play(self, move: Move) -> str:
        self._saved.play(move, "person")
        self._hinted = None
        return ""

    def _show(self, message: Text) -> None:
        lines = screen.screen(self._view, self._saved.table.names, message, self._console)
        with self._console:
            self._console.clear()
            self._console.print(*lines, sep="\n")

    def _show_scores(self) -> None:
        game, names = self._saved.table.game, self._saved.table.names
        ending = game.round.events[-1]
        self._console.clear()
        self._console.print(Text(tell(ending, names[ending.seat]), "bold"))
        self._console.print(screen.score_sheet(game.round, names))
        if game.finished:
            self._console.print(Text(tell_result(game, names), "bold"))

    def _page(self, lines: list[Text]) -> None:
        console = self._console
        lines = [part for line in lines for part in line.wrap(console, console.width)]
        while True:
            shown, lines = lines[: console.height - 1], lines[console.height - 1 :]
            console.clear()
            console.print(*shown, sep="\n")
            self._read("Press Enter for more. " if lines else "Press Enter to go back. ")
            if not lines:
                return

    def _read(self, prompt: str) -> str:
        line = input(prompt).strip()
        if line.lower() in ("quit", "q", "exit"):
            raise EOFError
        return line
