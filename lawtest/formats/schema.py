"""Validation of documents with pydantic, with its errors put in lawtest's style."""

from __future__ import annotations

from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from lawtest.errors import LawtestError, Place, suggest
from lawtest.formats.document import Mapping, place_of

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Schema(BaseModel):
    """A part of a file that users write. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)


Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string_type": "text",
    "string_too_short": "some text",
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
}


def validate(model: type[Model], data: Any, place: Place) -> Model:
    """`data` as a `model`, or an error at the line of its first fault."""
    if isinstance(data, Mapping):
        place = place._replace(line=data.line)
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        # A misspelt key also makes the right one missing, and is the better thing to report.
        error = min(invalid.errors(), key=lambda error: (error["type"] != "extra_forbidden", -len(error["loc"])))
    parent, key, known = data, None, _fields(model)
    for step in error["loc"]:  # steps that the data lacks name a missing key or a branch of a union
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            if key in known:
                known = _fields(known[key]) or known
            place = place_of(data, step, place)
            parent, data, key = data, data[step], step if isinstance(step, str) else key  # type: ignore[index]
    subject = f'"{key}"' if key else "this"
    if error["type"] == "extra_forbidden":
        problem = f'unknown key "{key}"{suggest(str(key), known)}'
        if isinstance(parent, Mapping) and parent.flow and data is None:
            problem = f'"{key}" was read as a key: inside {{…}} YAML splits text at commas; write it in block style'
    elif error["type"] == "missing":
        problem = f'"{error["loc"][-1]}" is missing'
    elif error["type"] == "literal_error":
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        problem = f'{subject} cannot be "{data}"{suggest(str(data), choices)}'
    elif error["type"] == "too_short" or data is None:
        problem = f"{subject} is empty"
    elif error["type"] in _EXPECTED:
        problem = f"{subject} must be {_EXPECTED[error['type']]}"
    else:
        problem = f"{subject}: {error['msg'].removeprefix('Value error, ')}"
    raise LawtestError(problem, place)


def _fields(annotation: Any) -> dict[Any, Any]:
    """The keys of the first model inside a type, each with its own type."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {field.alias or name: field.annotation for name, field in annotation.model_fields.items()}
    return next((fields for argument in get_args(annotation) if (fields := _fields(argument))), {})
