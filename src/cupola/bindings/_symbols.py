"""Resolves API function names to addresses, in NVIDIA's libraries or through a provider."""

from __future__ import annotations

import _thread
import sys

from cupola._support.environment import envvar_bool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Protocol

    class Provider(Protocol):
        """Implements a library's functions in place of NVIDIA's library."""

        def get_function_address(self, function: str, native: Callable[[], int], /) -> int:
            """Return the address of `function`. `native()` returns its address in NVIDIA's library."""

        def get_error_detail(self, status: int, /) -> str | None:
            """Return the details of the last failure, which returned `status`."""

    class CompilerProvider(Provider, Protocol):
        """The provider of a compiler or a linker. `cache_tag` identifies how it alters the output."""

        cache_tag: str


_PER_THREAD_STREAM_VARIABLE = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"

_provider_factories: dict[str, Callable[[], Provider | None]] = {}
_providers: dict[str, Provider | None] = {}
_provider_lock = _thread.RLock()
_addresses: dict[tuple[str, str], int] = {}


class FunctionNotFoundError(RuntimeError):
    """The installed version of a library does not export a function."""


def get_table(library: str) -> ModuleType:
    """Return the generated table of `library`."""
    module_name = f"cupola.bindings._tables.{library}"
    __import__(module_name)
    return sys.modules[module_name]


def register_provider(library: str, factory: Callable[[], Provider | None]) -> None:
    """Call `factory` at the first use of `library`. It returns a provider, or None for NVIDIA's library."""
    _provider_factories[library] = factory


def get_provider(library: str) -> Provider | None:
    """Return the provider of `library`, or None if NVIDIA's library is used."""
    if library not in _providers:
        with _provider_lock:
            if library not in _providers:
                factory = _provider_factories.get(library)
                _providers[library] = factory() if factory else None
    return _providers[library]


def get_cache_tag(library: str) -> str:
    """Return the compile cache tag of the compiler or linker `library`, which is "" without a provider."""
    provider: CompilerProvider | None = get_provider(library)  # type: ignore[assignment]
    return "" if provider is None else provider.cache_tag


def uses_per_thread_default_stream() -> bool:
    """Return whether stream 0 is the per-thread default stream."""
    return envvar_bool(_PER_THREAD_STREAM_VARIABLE)


def get_function_address(library: str, function: str) -> int:
    """Return the address of the API function `function`, from the provider of `library` if it has one."""
    key = library, function
    if key not in _addresses:
        newest_library = getattr(get_table(library), "NEWEST", library)
        if (provider := get_provider(newest_library)) is None:
            _addresses[key] = get_native_address(library, function)
        else:
            name = (
                function
                if newest_library == library
                else _find_newest_name(library, newest_library, function)
            )
            _addresses[key] = provider.get_function_address(
                name, lambda: get_native_address(library, function)
            )
    return _addresses[key]


def _find_newest_name(library: str, newest_library: str, function: str) -> str:
    """Return the name of `function`'s symbol in the newest API, the only one that providers implement."""
    symbol, newest_table = get_table(library).SYMBOLS.get(function, function), get_table(newest_library)
    for name in newest_table.FUNCTIONS:
        if newest_table.SYMBOLS.get(name, name) == symbol:
            return str(name)
    raise FunctionNotFoundError(f"CUDA 12's signature of {function} requires NVIDIA's driver and a GPU.")


def get_native_address(library: str, function: str) -> int:
    """Return the address, in NVIDIA's library, of a symbol that has the table's prototype for `function`."""
    from _ctypes import dlsym

    from cupola.pathfinder import _libraries

    table = get_table(library)
    symbol = table.SYMBOLS.get(function, function)
    if uses_per_thread_default_stream():
        symbol = table.PER_THREAD_SYMBOLS.get(function, symbol)
    shared_library = _libraries.load_nvidia_dynamic_lib(table.SHARED_LIBRARY)
    # The major versions of the runtime export the same symbols with different prototypes.
    if (
        hasattr(table, "MAJOR")
        and f".so.{table.MAJOR}" not in str(shared_library.abs_path).rpartition("/")[2]
    ):
        shared_library = _libraries.load_for_major(table.SHARED_LIBRARY, table.MAJOR)
    for candidate in (symbol, table.FALLBACK_SYMBOLS.get(symbol, symbol)):
        try:
            return dlsym(shared_library._handle_uint, candidate)
        except OSError:
            continue
    component = "NVIDIA driver" if table.SHARED_LIBRARY in ("cuda", "nvml") else "version of the library"
    raise FunctionNotFoundError(
        f"{function} is not available: {shared_library.abs_path} has no symbol {symbol}. "
        f"Install a newer {component}."
    )
