"""The `importlib.metadata` entries of NVIDIA's packages while they are aliased."""

from __future__ import annotations

import os
from importlib.metadata import Distribution
from pathlib import Path


class AliasDistribution(Distribution):
    """A distribution that has a name and a version but no files."""

    def __init__(self, name: str, version: str) -> None:
        self._metadata = (
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nSummary: Implemented by cupola\n"
        )

    def read_text(self, filename: str) -> str | None:
        return self._metadata if filename == "METADATA" else None

    def locate_file(self, path: str | os.PathLike[str]) -> Path:
        return Path(__file__).parents[2] / path
