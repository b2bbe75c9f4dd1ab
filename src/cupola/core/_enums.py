"""Conversion of a string to an enum member, with a descriptive error."""

# Type parameters would import `typing`, which is slow to load.
# ruff: noqa: UP047

from __future__ import annotations

from cupola.core._suggestions import format_suggestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from enum import StrEnum
    from typing import TypeVar

    _Member = TypeVar("_Member", bound=StrEnum)


def parse_enum(
    enum: type[_Member], value: object, parameter_name: str, error: type[Exception] = ValueError
) -> _Member:
    """Return the member of `enum` that equals `value`, or raise `error` with the valid values."""
    try:
        return enum._value2member_map_[value]  # type: ignore[return-value]  # enum(value) is 5x slower
    except (KeyError, TypeError):
        valid_values = [member.value for member in enum]
    formatted_values = ", ".join(map(repr, valid_values))
    suggestion = format_suggestion(value, valid_values)
    raise error(f"{parameter_name} must be one of {formatted_values}, not {value!r}.{suggestion}")
