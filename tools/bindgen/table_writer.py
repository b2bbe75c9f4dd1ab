"""Writes a table as a Python module of plain data."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping
from typing import Any

BANNER = "# Written by `python -m tools.bindgen`. Change the overlay, not this file.\n"
WIDTH = 110
EMPTY_TYPES = {"{}": ": dict[str, str]", "[]": ": list[str]"}


def _entry(key: str, value: object) -> str:
    line = f"    {json.dumps(key)}: {json.dumps(value)},"
    if len(line) <= WIDTH or not isinstance(value, str) or " " not in value:
        return line
    body = textwrap.fill(
        value, WIDTH, initial_indent=" " * 8, subsequent_indent=" " * 8, break_long_words=False
    )
    return f'    {json.dumps(key)}: """\n{body}""",'


def _changes(name: str, older: dict[str, Any], newer: dict[str, Any]) -> list[str]:
    lacking = " ".join(key for key in newer if key not in older)
    changed = [_entry(key, value) for key, value in older.items() if key not in newer or newer[key] != value]
    dropped = textwrap.fill(lacking, WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4)
    return [f'{name} = amend(newest.{name}, """', *filter(None, [dropped]), '""", {', *changed, "})"]


def render(table: Mapping[str, Any], newest: Mapping[str, Any] | None = None) -> str:
    """A module with each item of `table` as a constant. Given `newest`, it holds only what differs."""
    lines = [BANNER]
    if newest:
        lines += [
            "from cupola.bindings._tables import amend",
            f"from cupola.bindings._tables import {table['NEWEST']} as newest\n",
        ]
    for name, value in table.items():
        if isinstance(value, dict) and newest:
            lines += _changes(name, value, newest[name])
        elif isinstance(value, dict) and value:
            lines += [f"{name} = {{", *(_entry(key, item) for key, item in value.items()), "}"]
        else:
            lines.append(f"{name}{EMPTY_TYPES.get(repr(value), '')} = {json.dumps(value)}")
    return "\n".join(lines) + "\n"
