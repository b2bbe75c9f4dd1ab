"""The command line of the generator."""

from __future__ import annotations

import argparse
import importlib
import sys
from pathlib import Path

from tools.bindgen.overlay import OVERLAY_DIRECTORY, Overlay

PACKAGE_DIRECTORY = Path(__file__).parents[2] / "src" / "cupola" / "bindings"


def generate_files(overlay: Overlay) -> dict[Path, str]:
    """Return the text of each file that `overlay` describes, by path."""
    generator = importlib.import_module(f"tools.bindgen.{overlay.settings['api']}_api.table")
    files: dict[Path, str] = {}
    for table in overlay.settings["tables"]:
        files |= {
            PACKAGE_DIRECTORY / path: text for path, text in generator.render_files(overlay, table).items()
        }
    for entry in overlay.list_unused_entries():
        print(f"overlays/{overlay.name}.toml has an entry that matches nothing: {entry}", file=sys.stderr)
    return files


def main() -> int:
    """Write the files that are out of date, or with --check only list them."""
    parser = argparse.ArgumentParser(
        prog="python -m tools.bindgen", description="Write the tables and stubs."
    )
    parser.add_argument("libraries", nargs="*", help="names of overlays (default: all)")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    options = parser.parse_args()
    paths = [OVERLAY_DIRECTORY / f"{name}.toml" for name in options.libraries] or sorted(
        OVERLAY_DIRECTORY.glob("*.toml")
    )
    has_stale_files = False
    for overlay_path in paths:
        for path, text in generate_files(Overlay(overlay_path)).items():
            if not path.exists() or path.read_text() != text:
                has_stale_files = True
                print("out of date:" if options.check else "wrote", path.relative_to(PACKAGE_DIRECTORY))
                if not options.check:
                    path.write_text(text)
    return int(has_stale_files and options.check)


if __name__ == "__main__":
    sys.exit(main())
