"""The argument parser and help text of the command line."""

from __future__ import annotations

import argparse

import cupola


def build_parser() -> argparse.ArgumentParser:
    """Build the parser of all subcommands. For `run`, it is used only to print the help."""
    parser = argparse.ArgumentParser(prog="cupola", description="CUDA from Python, with or without a GPU.")
    parser.add_argument("--version", action="version", version=f"cupola {cupola.__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add_command(name: str, summary: str, usage: str | None = None) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        return subparsers.add_parser(name, help=summary, description=description, usage=usage)

    run_parser = add_command(
        "run",
        "run a program written for NVIDIA's CUDA Python on cupola",
        "cupola run [--device DEVICE] [Python's options] (script.py | -m module | -c code) [arguments]",
    )
    run_parser.add_argument("--device", help="gpu, cpu or auto (default: CUPOLA_DEVICE, or else gpu)")

    doctor_parser = add_command(
        "doctor", "show the driver, devices, libraries and headers, and run a test kernel"
    )
    doctor_parser.add_argument("--json", action="store_true", help="print the report as JSON")

    compile_parser = add_command("compile", "compile a file without a GPU and list its kernels")
    compile_parser.add_argument("file", help="a CUDA C++ source file")
    compile_parser.add_argument(
        "-o", "--output", metavar="FILE", help="write the code to a .cubin or .ptx file"
    )
    compile_parser.add_argument("--arch", help="such as sm_90 (default: that of the first device)")
    compile_parser.add_argument("--std", help="the language version, such as c++20")
    for flag, destination, metavar, summary in (
        ("-I", "include_directories", "DIRECTORY", "add a header search directory"),
        ("-D", "macros", "NAME[=VALUE]", "define a macro"),
        ("--name", "names", "INSTANCE", "instantiate a template, such as 'scale<float>'"),
    ):
        compile_parser.add_argument(
            flag, dest=destination, metavar=metavar, action="append", default=[], help=summary
        )

    cache_parser = add_command("cache", "show or clear the cache of compiled code")
    cache_parser.add_argument("action", nargs="?", choices=("show", "clear"), default="show")
    return parser
