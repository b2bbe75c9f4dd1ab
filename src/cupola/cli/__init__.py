"""The `cupola` command. Each subcommand is a module with a `main`, imported only when it is used."""

from __future__ import annotations

import os
import sys

from cupola._support import lazy_imports


def main() -> int:
    """Run the command line, and return the exit status."""
    arguments = sys.argv[1:]
    try:
        if arguments[:1] == ["run"] and arguments[1:2] not in (["-h"], ["--help"]):
            # The arguments are passed to Python. Bypassing argparse also halves the startup overhead.
            status = lazy_imports.import_module("cupola.cli._run").main(arguments[1:])
        else:
            options = lazy_imports.import_module("cupola.cli._parser").build_parser().parse_args(arguments)
            status = lazy_imports.import_module(f"cupola.cli._{options.command}").main(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Otherwise the flush at exit also fails.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(f"cupola: {_format_error(error)}", file=sys.stderr)
        return 1
    return int(status)


def _format_error(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error).rstrip() or type(error).__name__
