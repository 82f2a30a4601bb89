"""Every error that a client can cause or meet, as one `Refusal`."""

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from handfoot.engine.errors import IllegalMoveError, SetupError
from handfoot.records.notation import NotationError
from handfoot.records.record import RecordError
from handfoot.server.wire.base import Refusal
from handfoot.storage.connect import StorageError
from handfoot.tables.errors import RefusedError

EXPECTED = (
    RefusedError,
    IllegalMoveError,
    SetupError,
    RecordError,
    NotationError,
    StorageError,
    ValidationError,
    RequestValidationError,
    HTTPException,
)
_LONGEST = 300


def refusal_of(error: Exception) -> tuple[int, Refusal]:
    """An HTTP status and a refusal."""
    match error:
        case RefusedError():
            return error.status, Refusal(code=error.code, message=error.message)
        case IllegalMoveError():
            return 409, Refusal.model_validate(error.refusal, from_attributes=True)
        case SetupError() | RecordError() | NotationError():
            return 422, Refusal(code="bad_input", message=_printable(str(error)))
        case StorageError():
            return 503, Refusal(code="storage", message=str(error))
        case ValidationError() | RequestValidationError():
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "message"
            message = _printable(f"{where[:_LONGEST]}: {first['msg'][:_LONGEST]}")
            return 422, Refusal(code="bad_input", message=message)
        case HTTPException():
            return error.status_code, Refusal(code="http", message=str(error.detail))
    return 500, Refusal(code="fault", message="Something went wrong on the server. Try again.")


def response_of(error: Exception) -> Response:
    status, refusal = refusal_of(error)
    return Response(refusal.model_dump_json(), status, media_type="application/json")


def _printable(message: str) -> str:
    """A message may quote its input, and JSON input may hold half a character."""
    return message.encode(errors="replace").decode()
