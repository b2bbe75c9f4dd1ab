"""Reads NVRTC's log."""

from __future__ import annotations

import re
from typing import NamedTuple

from cupola.core.compiler.preprocessing._lexing import find_identifiers

_HEADER = re.compile(
    r"^(\S.*?)\((\d+)\): ((?:catastrophic )?error|warning|remark|note)[^:\n]*: (.*)", re.MULTILINE
)
_CARET = re.compile(r"^  (.*)\n  ([ \t]*)\^$", re.MULTILINE)
_UNDEFINED_NAME = re.compile(
    r'identifier "(\w+)" is undefined|has no member "(\w+)"|^(\w+) is not a template'
)
_INSTANTIATION = re.compile(r" at line (\d+)(?: of (.*))?$", re.MULTILINE)


class Diagnostic(NamedTuple):
    """One error. `text` is all of its lines, and `origin` the outermost point of instantiation."""

    path: str
    line: int
    column: int | None
    message: str
    source_line: str
    origin: tuple[str, int] | None
    text: str

    def get_undefined_name(self) -> str:
        """Return the name that the message says is not declared, or ""."""
        match = _UNDEFINED_NAME.search(self.message)
        return match[match.lastindex or 0] if match else ""

    def get_quoted_names(self) -> list[str]:
        """Return the identifiers that the message has within quotes."""
        return find_identifiers(" ".join(re.findall(r'"([^"]*)"', self.message)))


def parse_errors(log: str) -> list[Diagnostic]:
    """Return the front end's errors, in order."""
    headers = list(_HEADER.finditer(log))
    errors = []
    for header, end in zip(headers, [*(match.start() for match in headers[1:]), len(log)], strict=False):
        if header[3].endswith("error"):
            text = re.split(r"\n\d+ (?:catastrophic )?errors? |\nRemark: ", log[header.start() : end])[
                0
            ].rstrip()
            caret = _CARET.search(text)
            origins = [(path or header[1], int(line)) for line, path in _INSTANTIATION.findall(text)]
            column, source_line = (len(caret[2]), caret[1]) if caret else (None, "")
            origin = origins[-1] if origins else None
            errors.append(Diagnostic(header[1], int(header[2]), column, header[4], source_line, origin, text))
    return errors
