"""The base of every reply that a model is asked for."""

import json
from functools import cache
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError


def _strict(schema: dict[str, Any]) -> None:
    """Endpoints enforce a schema only if every field is required. Titles and remarks would be paid for on each call."""
    schema.update(required=list(schema["properties"]), additionalProperties=False)
    for part in (schema, *schema["properties"].values()):
        for key in ("title", "description", "default"):
            part.pop(key, None)


class ReplyShape(BaseModel):
    """A model that is not held to the schema may leave out a field that has a default, or add one of its own."""

    model_config = ConfigDict(frozen=True, json_schema_extra=_strict)

    @classmethod
    @cache
    def schema_text(cls) -> str:
        return json.dumps(cls.model_json_schema(), separators=(",", ":"))

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return None

    @classmethod
    def fits(cls, text: str) -> bool:
        """Give this to `ModelClient.ask`, so that a reply of another shape is a fault and is not stored."""
        return cls.read(text) is not None
