"""Builds the benchmarks' C and C++ sources."""

import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path


def build_and_load[Library](source: Path, load_library: Callable[[str], Library], *flags: str) -> Library:
    """Compile `source` to a temporary shared library, and return `load_library(path)`."""
    compiler = os.environ.get("CC", "cc") if source.suffix == ".c" else os.environ.get("CXX", "c++")
    with tempfile.TemporaryDirectory() as directory:
        path = f"{directory}/{source.stem}.so"
        subprocess.run([compiler, "-shared", "-fPIC", source, "-o", path, *flags], check=True)
        return load_library(path)
