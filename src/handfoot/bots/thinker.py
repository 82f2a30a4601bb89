"""Decisions for a server, which must never wait for a bot."""

from concurrent.futures import Future

from handfoot.bots.decision import Decision
from handfoot.bots.levels import decide
from handfoot.engine.view import View


class Thinker:
    def submit(self, level: str, view: View, seed: int) -> Future[Decision]:
        answer: Future[Decision] = Future()
        answer.set_result(decide(level, view, seed))
        return answer

    def close(self) -> None:
        pass
