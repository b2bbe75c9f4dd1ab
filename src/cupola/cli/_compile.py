"""`cupola compile`: compiles a file and lists the resource usage of each kernel."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from pathlib import Path

from cupola.cli._table import print_table
from cupola.core import ProgramOptions
from cupola.core.compiler._architecture import get_current_architecture
from cupola.core.compiler._image import embed_metadata
from cupola.core.compiler._inputs import CompileInputs
from cupola.core.compiler._source import read_text
from cupola.cpu import selection, settings
from cupola.kernels import list_unbuilt_templates

_COMPILED_SUFFIXES = (".ptx", ".cubin", ".fatbin", ".ltoir", ".o")
_PTXAS_INFO_PATTERN = re.compile(r"^(?:ptxas (?:info| +\.)|\s+\d+ bytes stack frame).*\n?", re.MULTILINE)
_PATTERN_BY_COLUMN = {
    "registers": r"Used (\d+) registers",
    "shared bytes": r"(\d+) bytes smem",
    "stack bytes": r"(\d+) bytes (?:stack frame|cumulative stack)",
    "spilled bytes": r"(\d+) bytes spill stores",
}


def main(arguments: Namespace) -> int:
    """Compile `arguments.file`. The resource usage comes from ptxas, so no device is required."""
    source, output = Path(arguments.file), arguments.output and Path(arguments.output)
    if source.suffix.lower() in _COMPILED_SUFFIXES:
        raise ValueError(f"{source} is already compiled. Pass a CUDA C++ source file.")
    if output and output.suffix.lower() not in (".cubin", ".ptx"):
        raise ValueError(f"--output must end in .cubin or .ptx, got {output}.")
    arch = _resolve_architecture(arguments.arch)
    options = {
        "arch": arch,
        "std": arguments.std,
        "include_path": arguments.include_directories,
        "define_macro": arguments.macros,
    }
    inputs = CompileInputs(
        [(arguments.file, "c++", read_text(source))],
        ProgramOptions(**options)._get_set_fields(),
        arguments.names,
    )
    # A hit in NVRTC's cache would skip ptxas and its report.
    inputs.options |= {"ptxas_options": "-v", "no_cache": True}
    image, log = inputs.compile_module(inputs.names, describes_variables=bool(output))
    if warnings := _PTXAS_INFO_PATTERN.sub("", log).strip():
        print(warnings, file=sys.stderr)

    if output and output.suffix.lower() == ".ptx":
        del inputs.options["ptxas_options"]
        output.write_bytes(
            embed_metadata(inputs.compile_module(inputs.names, describes_variables=True, target="ptx")[0])
        )
    elif output:
        output.write_bytes(embed_metadata(image))

    signatures = image.get_metadata().signatures
    usage_by_kernel = {
        str(signatures.get(symbol, symbol)): usage for symbol, usage in _parse_resource_usage(log).items()
    }
    print(f"{source}, for {arch}: {len(usage_by_kernel)} kernel{'' if len(usage_by_kernel) == 1 else 's'}")
    if usage_by_kernel:
        print_table(
            [
                (*_PATTERN_BY_COLUMN, "kernel"),
                *((*usage_by_kernel[name], name) for name in sorted(usage_by_kernel)),
            ]
        )
    for name in list_unbuilt_templates(inputs.get_user_text(), usage_by_kernel):
        print(f"{name} was not compiled. If it is a template, instantiate it: --name '{name}<...>'")
    return 0


def _resolve_architecture(arch_argument: str | None) -> str:
    if arch_argument is None:  # Querying the CPU device would initialize it.
        return f"sm_{settings.get_architecture()}" if selection.uses_cpu() else get_current_architecture()
    if not (match := re.fullmatch(r"(?:sm_|compute_)?(\d+[a-z]?)", arch_argument)):
        raise ValueError(f"--arch must be like sm_90, not {arch_argument!r}.")
    return f"sm_{match[1]}"


def _parse_resource_usage(log: str) -> dict[str, list[int]]:
    """Return the resource usage of each kernel by symbol. ptxas omits values that are 0."""
    reports = re.findall(r"Compiling entry function '(.+?)'(.*?Used \d+ registers[^\n]*)", log, re.DOTALL)
    return {
        symbol: [
            max(map(int, re.findall(pattern, report)), default=0) for pattern in _PATTERN_BY_COLUMN.values()
        ]
        for symbol, report in reports
    }
