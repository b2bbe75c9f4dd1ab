"""Reading and validation of environment variables. An empty variable is equivalent to an unset one."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

DEVICE_VARIABLE = "CUPOLA_DEVICE"
DEVICE_SETTINGS = ("auto", "cpu", "gpu")


def get_variable(name: str) -> str | None:
    """Return the unmodified value of the variable `name`, or `None`. Paths are read with this function."""
    return os.environ.get(name) or None


def get_keyword(name: str) -> str:
    """Return the value of the variable `name` in lower case, without surrounding whitespace."""
    return os.environ.get(name, "").strip().lower()


def envvar_bool(name: str, default: bool = False) -> bool:
    """Read the environment variable `name` as a boolean.

    An unset or blank variable returns `default`. `false`, `no`, `off` (case-insensitive) and any literal
    of the integer 0 are false. All other values are true.
    """
    if not (keyword := get_keyword(name)):
        return default
    try:
        return int(keyword, 0) != 0
    except ValueError:
        return keyword not in ("false", "no", "off")


def get_choice(name: str, choices: Sequence[str], default: str) -> str:
    """Return the value of the variable `name`. Raise `ValueError` if it is not one of `choices`."""
    return validate_choice(name, get_keyword(name) or default, choices)


def validate_choice(name: str, value: str, choices: Sequence[str]) -> str:
    """Return `value`, the value of the setting `name`. Raise `ValueError` if it is not one of `choices`."""
    if value not in choices:
        formatted_choices = f"{', '.join(map(repr, choices[:-1]))} or {choices[-1]!r}"
        raise ValueError(f"{name} is {value!r}, but must be {formatted_choices}.")
    return value


def get_integer(name: str, default: int, minimum: int, maximum: int) -> int:
    """Return the variable `name` as an integer. Raise `ValueError` outside [`minimum`, `maximum`]."""
    if not (text := get_keyword(name)):
        return default
    if not (text.isdecimal() and minimum <= int(text) <= maximum):
        raise ValueError(f"{name} is {text!r}, but must be a number from {minimum} to {maximum}.")
    return int(text)


def get_path_entries(name: str) -> list[str]:
    """Return the entries of the search path `name`. An empty entry denotes the working directory."""
    value = get_variable(name)
    return value.split(os.pathsep) if value else []


def get_absolute_path_entries(name: str) -> list[str]:
    """Return the normalized entries of the search path `name`, excluding empty and relative ones."""
    return [os.path.normpath(entry) for entry in get_path_entries(name) if entry.startswith("/")]


def get_device_setting(default: str) -> str:
    """Return the validated value of `CUPOLA_DEVICE`: "auto", "cpu" or "gpu"."""
    return get_choice(DEVICE_VARIABLE, DEVICE_SETTINGS, default)


def get_conflicting_cuda_roots() -> tuple[str, str] | None:
    """Return `CUDA_PATH` and `CUDA_HOME` if both are set and they resolve to different directories."""
    cuda_path, cuda_home = get_variable("CUDA_PATH"), get_variable("CUDA_HOME")
    if cuda_path and cuda_home and os.path.realpath(cuda_path) != os.path.realpath(cuda_home):
        return cuda_path, cuda_home
    return None
