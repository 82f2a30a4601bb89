"""The two kinds of wire model, and the one shape of every error."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, JsonValue, StringConstraints
from typing_extensions import TypeAliasType

LONGEST_NAME = 40
# PostgreSQL cannot store a NUL, and no other control character belongs on one line.
ONE_LINE = r"^[^\x00-\x1f\x7f]*$"

Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=LONGEST_NAME, pattern=ONE_LINE
    ),
]
# A record's "rules": a preset and the options that differ from it.
RulesData = TypeAliasType("RulesData", dict[str, JsonValue])


class Output(BaseModel):
    """Sent by the server. Every field is always present."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Input(BaseModel):
    """Sent by a client. A field with a default may be left out; an unknown field is refused."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")


class Refusal(Output):
    """Why something was not done. It is the body of every HTTP error too."""

    code: str
    message: str
    """A sentence to show as it is."""
    section: int | None = None
    """The section of the rules, if a rule is the reason."""
