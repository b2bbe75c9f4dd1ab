"""Translates NVRTC command-line flags, as CuPy's `options` takes them, to `ProgramOptions` fields."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable
from typing import Any

from cupola.core.compiler._flags import as_text
from cupola.core.compiler._program_options import NVRTC_FLAGS, ProgramOptions

_OPTIONS_BY_FLAG = {
    **{template.lstrip("-").partition("=")[0]: name for name, template in NVRTC_FLAGS.items()},
    **dict.fromkeys(("arch", "gpu-architecture"), "arch"),
    **dict.fromkeys(("rdc", "dc", "device-c"), "relocatable_device_code"),
    "D": "define_macro",
    "U": "undefine_macro",
    "I": "include_path",
    "include": "pre_include",
    "G": "debug",
    "lineinfo": "lineinfo",
    "w": "disable_warnings",
    "Xptxas": "ptxas_options",
    "dlto": "link_time_optimization",
    "Ofc": "ofast_compile",
    "default-device": "device_as_default_execution_space",
}
_FLAG = re.compile(r"-([DUI])=?\s*(.*)|--?([\w-]+)(?:(?:=|\s+)(.*))?", re.DOTALL)
_BOOLEANS = {"": True, "true": True, "on": True, "false": False}


def parse_flags(flags: str | Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """Return the options that `flags` set, and the remaining flags. A string is split as by a shell."""
    options: dict[str, Any] = {}
    other_flags = []
    arguments = (
        as_text(flag, "Each flag in options")
        for flag in (shlex.split(flags) if isinstance(flags, str) else flags)
    )
    for flag in arguments:
        match = _FLAG.fullmatch(flag.strip())
        if match is None:
            raise ValueError(
                f"{flag!r} in options is not a compiler flag, such as '-std=c++17' or '-DTILE=16'."
            )
        name, text = _OPTIONS_BY_FLAG.get(match[1] or match[3]), match[2] or match[4] or ""
        if name is None:
            other_flags.append(flag)
            continue
        annotation = ProgramOptions._fields[name]
        if annotation.startswith("bool"):
            options[name] = _BOOLEANS.get(text, text)
            continue
        if not (text := text or next(arguments, "")):
            raise ValueError(f"The flag {flag!r} in options requires a value.")
        values = text.split(",") if name.startswith("diag_") else [text]
        items = [
            int(value) if annotation.startswith("int") and value.isdecimal() else value for value in values
        ]
        options[name] = [*options.get(name, ()), *items] if "Sequence" in annotation else items[0]
    return options, other_flags
