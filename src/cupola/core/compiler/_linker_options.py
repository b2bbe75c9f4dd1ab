"""`LinkerOptions`, and their translation to flags."""

from __future__ import annotations

from cupola.core._options import Options
from cupola.core.compiler._architecture import get_current_architecture
from cupola.core.compiler._flags import as_text, as_texts, encode_flags, format_flags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import ClassVar

    from cupola.core._options import Converter

_FLAGS = {
    "max_register_count": "-maxrregcount={}",
    "time": "-time",
    "verbose": "-verbose",
    "link_time_optimization": "-lto",
    "ptx": "-ptx",
    "optimization_level": "-O{}",
    "debug": "-g",
    "lineinfo": "-lineinfo",
    "ftz": "-ftz={}",
    "prec_div": "-prec-div={}",
    "prec_sqrt": "-prec-sqrt={}",
    "fma": "-fma={}",
    "kernels_used": "-kernels-used={}",
    "variables_used": "-variables-used={}",
    "optimize_unused_variables": "-optimize-unused-variables",
    "ptxas_options": "-Xptxas={}",
    "split_compile": "-split-compile={}",
    "split_compile_extended": "-split-compile-extended={}",
    "no_cache": "-no-cache",
    "incremental": "-r",
}


class LinkerOptions(Options):
    """The options of a `Linker`. A dict with the same fields is accepted in its place.

    `name` becomes that of the result, and `arch` is by default that of the current device. Each other
    field is the nvJitLink option of the corresponding name (https://docs.nvidia.com/cuda/nvjitlink/),
    and `None` leaves it at the linker's default. `numba_debug` is deprecated, and does nothing.
    """

    name: str | None = "<default linker>"
    arch: str | None = None
    max_register_count: int | None = None
    time: bool | None = None
    verbose: bool | None = None
    link_time_optimization: bool | None = None
    ptx: bool | None = None
    optimization_level: int | None = None
    debug: bool | None = None
    lineinfo: bool | None = None
    ftz: bool | None = None
    prec_div: bool | None = None
    prec_sqrt: bool | None = None
    fma: bool | None = None
    kernels_used: str | Sequence[str] | None = None
    variables_used: str | Sequence[str] | None = None
    optimize_unused_variables: bool | None = None
    ptxas_options: str | Sequence[str] | None = None
    split_compile: int | None = None
    split_compile_extended: int | None = None
    no_cache: bool | None = None
    numba_debug: bool | None = None
    incremental: bool | None = None

    _converters: ClassVar[dict[str, Converter]] = {
        **dict.fromkeys(("name", "arch"), as_text),
        **dict.fromkeys(("kernels_used", "variables_used", "ptxas_options"), as_texts),
    }

    def __post_init__(self) -> None:
        if self.numba_debug is not None:
            import warnings

            message = "LinkerOptions.numba_debug is deprecated: no linker has it. Set it in ProgramOptions."
            warnings.warn(message, DeprecationWarning, stacklevel=3)

    def as_bytes(self, backend: str = "nvjitlink") -> list[bytes]:
        """Return the flags for `backend`, which must be "nvjitlink"."""
        if str(backend).lower() != "nvjitlink":
            raise ValueError(f"backend must be 'nvjitlink', not {backend!r}.")
        return encode_flags(
            f"-arch={self.arch or get_current_architecture()}", format_flags(self, _FLAGS, ("0", "1"))
        )
