"""Directives that display the `benchmark*.json` files, written by `python -m benchmarks --json`.

`benchmark-chart` and `benchmark-table` take a suite name. Each line of their content is a glob pattern for
the titles of measurements. Without content, they display the measurements that the page has not displayed
yet.
"""

import json
import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

Measurement = dict[str, Any]

_CUPOLA_LABEL_PATTERN = re.compile(r"cupola|^checked|^replay")
_MAX_COLUMN_COUNT = 5


def _format_value(value: float, unit: str = "") -> str:
    decimals = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2
    return f"{value:,.{decimals}f}\N{NO-BREAK SPACE}{unit}".strip()


def _create_table(
    header: Sequence[str], rows: Iterable[Sequence[str]], text_column_count: int
) -> nodes.table:
    """Create a table whose columns after the first `text_column_count` are right-aligned."""

    def create_row(cells: Sequence[str]) -> nodes.row:
        entries = [nodes.entry("", nodes.paragraph(text=cell)) for cell in cells]
        for entry in entries[text_column_count:]:
            entry["classes"].append("text-right")
        return nodes.row("", *entries)

    columns = [nodes.colspec(colwidth=1) for _ in header]
    head, body = nodes.thead("", create_row(header)), nodes.tbody("", *map(create_row, rows))
    return nodes.table("", nodes.tgroup("", *columns, head, body, cols=len(header)), classes=["benchmark"])


class _ReportDirective(SphinxDirective):
    has_content = True
    reports: list[dict[str, Any]]
    suites: dict[str, Any]

    def run(self) -> list[nodes.Node]:
        self.reports = []
        for path in sorted(Path(self.env.srcdir).glob("benchmark*.json")):
            self.env.note_dependency(path)
            self.reports.append(json.loads(path.read_text(encoding="utf-8")))
        self.suites = {name: suite for report in self.reports for name, suite in report["suites"].items()}
        return [self.render()]

    def render(self) -> nodes.Node:
        raise NotImplementedError

    def get_suite_results(self, name: str) -> dict[str, Any]:
        if name not in self.suites:
            raise self.error(f"The reports have no suite {name!r}. They have {', '.join(self.suites)}.")
        return dict(self.suites[name])

    def select_rows(self, rows: list[Measurement]) -> list[Measurement]:
        """Return the rows that match the patterns of the content, in their order, or else all rows."""
        rows_by_title: dict[str, Measurement] = {}
        for pattern in filter(None, self.content) if self.content else ["*"]:
            matches = {row["title"]: row for row in rows if fnmatchcase(row["title"], pattern)}
            if not matches:
                titles = "; ".join(row["title"] for row in rows) or "none"
                raise self.error(f"No title matches {pattern!r}. Remaining: {titles}.")
            rows_by_title |= matches
        return list(rows_by_title.values())

    def select_new_measurements(self) -> list[Measurement]:
        name = self.arguments[0]
        displayed_titles: Any = self.env.current_document.setdefault(f"benchmark-{name}", set())
        measured = [
            measurement
            for measurement in self.get_suite_results(name)["measurements"]
            if measurement["figures"]
        ]
        selected = self.select_rows(
            [measurement for measurement in measured if measurement["title"] not in displayed_titles]
        )
        displayed_titles.update(measurement["title"] for measurement in selected)
        return selected


class Chart(_ReportDirective):
    """A group of bars for each measurement, each on its own scale from zero."""

    required_arguments = 1

    def render(self) -> nodes.Node:
        groups = "".join(map(self._render_group, self.select_new_measurements()))
        return nodes.raw("", f'<table class="chart">{groups}</table>', format="html")

    @staticmethod
    def _render_group(measurement: Measurement) -> str:
        figures, unit = measurement["figures"], measurement["unit"]
        max_value = max(figures.values()) or 1
        bars = "".join(
            f'<tr class="{"ours" if _CUPOLA_LABEL_PATTERN.search(name) else "peer"}">'
            f'<th scope="row">{escape(name)}</th>'
            f'<td><div style="width: {max(value / max_value, 0):.1%}"></div></td>'
            f"<td>{escape(_format_value(value, unit))}</td></tr>"
            for name, value in sorted(figures.items(), key=lambda item: item[1])
        )
        return f'<tbody><tr><th colspan="3">{escape(measurement["title"])}</th></tr>{bars}</tbody>'


class Table(_ReportDirective):
    """A column for each implementation, or a row for each if there are too many columns."""

    required_arguments = 1

    def render(self) -> nodes.Node:
        selected = self.select_new_measurements()
        names = list(dict.fromkeys(name for measurement in selected for name in measurement["figures"]))
        cells = {
            measurement["title"]: {
                name: _format_value(value, measurement["unit"])
                for name, value in measurement["figures"].items()
            }
            for measurement in selected
        }
        if len(names) <= _MAX_COLUMN_COUNT:
            rows = [[title, *(row.get(name, "") for name in names)] for title, row in cells.items()]
            return _create_table(["Measured", *names], rows, 1)
        rows = [
            ["" if index else title, name, figure]
            for title, row in cells.items()
            for index, (name, figure) in enumerate(row.items())
        ]
        return _create_table(["Measured", "With", "Result"], rows, 2)


class Targets(_ReportDirective):
    """The targets of the named suites, or of all suites, with their verdicts."""

    optional_arguments = 1
    final_argument_whitespace = True

    def render(self) -> nodes.Node:
        names = self.arguments[0].split() if self.arguments else self.suites
        targets = self.select_rows(
            [target for name in names for target in self.get_suite_results(name)["targets"]]
        )
        rows = [
            [
                target["title"],
                target["goal"],
                "" if target["value"] is None else _format_value(target["value"]),
                target["verdict"],
            ]
            for target in targets
        ]
        return _create_table(["Target", "Goal", "Result", "Verdict"], rows, 1)


class Machine(_ReportDirective):
    """The hardware and the package versions of the run that includes the named suite."""

    has_content = False
    required_arguments = 1

    def render(self) -> nodes.Node:
        (machine,) = (report["machine"] for report in self.reports if self.arguments[0] in report["suites"])
        properties = machine.items()
        return nodes.paragraph(text="; ".join(f"{name}: {value}" for name, value in properties) + ".")


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this to load the extension."""
    for directive in (Chart, Table, Targets, Machine):
        app.add_directive(f"benchmark-{directive.__name__.lower()}", directive)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
