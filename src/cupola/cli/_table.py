"""Plain-text tables, which render the same in a terminal and in a bug report."""

from __future__ import annotations

from collections.abc import Sequence


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Print `rows`, indented, with `None` as a dash."""
    formatted_rows = [["-" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*formatted_rows, strict=True)]
    for row in formatted_rows:
        print("  ".join(["", *map(str.ljust, row, widths)]).rstrip())
