"""Facts about each C API, written by `tools/bindgen`. `_schema` reads them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def amend(newest: dict[str, Any], lacking: str, changed: dict[str, Any]) -> dict[str, Any]:
    """An older major version's part of a table: the newest one's, less the names that it lacks."""
    dropped = set(lacking.split())
    return {name: value for name, value in newest.items() if name not in dropped} | changed
