"""Fetches the headers in pinned wheels."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

CACHE_DIRECTORY = Path(__file__).parents[2] / "build" / "headers"


def fetch_include_directory(requirement: str, platform: str = "x86_64") -> Path:
    """Return the include directory of the wheel `requirement`, such as `nvidia-cuda-runtime==13.5.76`."""
    directory = CACHE_DIRECTORY / requirement.replace("==", "-")
    if not directory.exists():
        CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE_DIRECTORY) as temporary_directory:
            tags = [f"--platform=manylinux{glibc}_{platform}" for glibc in ("2014", "_2_27", "_2_28")]
            command = [
                sys.executable,
                "-m",
                "pip",
                "download",
                "--quiet",
                "--no-deps",
                "--only-binary=:all:",
            ]
            subprocess.run([*command, *tags, "--dest", temporary_directory, requirement], check=True)
            with zipfile.ZipFile(next(Path(temporary_directory).glob("*.whl"))) as wheel:
                headers = [name for name in wheel.namelist() if "/include/" in name]
                wheel.extractall(Path(temporary_directory, "files"), headers)
            min(Path(temporary_directory, "files").rglob("include"), key=lambda path: len(path.parts)).rename(
                directory
            )
    return directory
