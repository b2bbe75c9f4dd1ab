"""Reads an overlay: the annotations that a library's headers lack."""

from __future__ import annotations

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from tools.bindgen.headers import Headers
from tools.bindgen.wheels import fetch_include_directory

OVERLAY_DIRECTORY = Path(__file__).parent / "overlays"


class Overlay:
    """One file of `overlays/`. Each of its `[tables.NAME]` sections describes one table."""

    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self.settings: dict[str, Any] = tomllib.loads(path.read_text())
        self._used_entries: set[tuple[str, str]] = set()

    def fetch_include_directories(self, table: str) -> list[Path]:
        """Return the include directories of the wheels that `table` is generated from."""
        table_settings = self.settings["tables"][table]
        return [
            fetch_include_directory(wheel, table_settings.get("platform", "x86_64"))
            for wheel in table_settings["wheels"]
        ]

    def parse_headers(self, table: str) -> Headers:
        """Parse the headers of `table`."""
        return Headers(
            self.fetch_include_directories(table), self.settings["headers"], self.settings.get("defines", ())
        )

    def find_entry(self, section: str, key: str) -> Any:
        """Return the value of the first entry of `section` whose pattern matches `key`, or None."""
        for pattern, value in self.settings.get(section, {}).items():
            if fnmatchcase(key, pattern):
                self._used_entries.add((section, pattern))
                return value
        return None

    def matches(self, setting: str, name: str) -> bool:
        """Return whether one of the patterns in the list `setting` matches `name`."""
        return any(fnmatchcase(name, pattern) for pattern in self.settings.get(setting, ()))

    def list_unused_entries(self) -> list[str]:
        """Return the entries that matched nothing, in the sections that have been searched."""
        sections = {section for section, _ in self._used_entries}
        return [
            f"{section}: {pattern}"
            for section in sorted(sections)
            for pattern in self.settings[section]
            if (section, pattern) not in self._used_entries
        ]
