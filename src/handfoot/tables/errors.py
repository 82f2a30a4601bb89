"""A refusal that comes from the table, and not from the rules of the game."""


class RefusedError(Exception):
    """Nothing has changed. `status` is the HTTP status, for a request that came that way."""

    def __init__(self, code: str, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.code, self.message, self.status = code, message, status
