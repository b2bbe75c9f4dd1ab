"""Spelling suggestions for error messages."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def format_suggestion(value: object, valid_names: Iterable[str]) -> str:
    """Return " Did you mean ...?" with the closest of `valid_names`, or "" if none is close."""
    from difflib import get_close_matches

    name_by_lower_case = {name.lower(): name for name in valid_names}
    matches = get_close_matches(str(value).lower(), name_by_lower_case, n=1)
    return f" Did you mean {name_by_lower_case[matches[0]]!r}?" if matches else ""
