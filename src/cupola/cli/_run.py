"""`cupola run`: executes Python with the aliases installed."""

from __future__ import annotations

import os
import sys

from cupola import aliasing
from cupola._support.environment import DEVICE_SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


def main(arguments: list[str]) -> NoReturn:
    """Replace this process with Python, which preserves the exit status, signals and `sys.argv`."""
    device = None
    if arguments and arguments[0].startswith("--device="):
        arguments = [*arguments[0].split("=", 1), *arguments[1:]]
    if arguments[:1] == ["--device"]:
        device, arguments = "".join(arguments[1:2]), arguments[2:]
        if device not in DEVICE_SETTINGS:
            raise ValueError(f"--device must be gpu, cpu or auto, not {device!r}.")
    if not arguments:
        raise ValueError("Specify a program: `cupola run script.py` or `cupola run -m module`.")
    _reject_isolation_options(arguments)
    os.execve(sys.executable, [sys.executable, *arguments], os.environ | aliasing.build_environment(device))


def _reject_isolation_options(arguments: list[str]) -> None:
    """Raise `ValueError` for an interpreter option that would silently disable the aliases."""
    remaining_arguments = iter(arguments)
    for argument in remaining_arguments:
        if argument == "--check-hash-based-pycs":
            next(remaining_arguments, None)
            continue
        if argument == "-" or argument.startswith("--") or not argument.startswith("-"):
            return
        for end_index, letter in enumerate(argument[1:], 2):
            if letter in "cm":
                return
            if letter in "EIS":
                raise ValueError(f"Python's -{letter} would disable the aliases. Remove it.")
            if letter in "WX":  # Its value is the rest of this argument or the next argument.
                if end_index == len(argument):
                    next(remaining_arguments, None)
                break
