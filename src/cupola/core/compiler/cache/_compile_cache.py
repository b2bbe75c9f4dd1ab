"""Returns a cached result whenever the compiler would certainly produce the same one."""

from __future__ import annotations

import os

from cupola._support.disk_cache import get_user_cache
from cupola.core.compiler._result import CompileResult, decode_cache_entry
from cupola.core.compiler.cache._program_caches import InMemoryProgramCache
from cupola.core.compiler.headers._file_dependencies import are_unchanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupola.core.compiler._request import CompileRequest
    from cupola.core.compiler.cache._program_caches import ProgramCacheResource

_MAX_BYTES_IN_MEMORY = 64 << 20
_memory_cache: InMemoryProgramCache


def _reset_memory_cache() -> None:
    global _memory_cache
    _memory_cache = InMemoryProgramCache(max_size_bytes=_MAX_BYTES_IN_MEMORY)


_reset_memory_cache()
os.register_at_fork(after_in_child=_reset_memory_cache)  # Another thread may have held its lock.


def compile_through_cache(
    request: CompileRequest,
    run_compiler: Callable[[CompileRequest], CompileResult],
    cache: ProgramCacheResource | None,
) -> CompileResult:
    """Return the result of `request` from `cache` (by default memory, then disk), or from `run_compiler`."""
    if request.list_uncacheable_options():
        return run_compiler(request)
    if cache is not None:
        levels = [(cache.get, cache.__setitem__)]
    elif not request.options.no_cache and (disk_cache := get_user_cache("compiled")):
        levels = [(_memory_cache.get, _memory_cache.__setitem__), (disk_cache.get, disk_cache.put)]  # type: ignore[list-item]
    else:
        return run_compiler(request)
    key = request.compute_key()
    for level_index, (get_entry, _) in enumerate(levels):
        entry = get_entry(key)
        if entry is not None and (result := decode_cache_entry(bytes(entry))) and _is_valid(result):
            for _, put_entry in levels[:level_index]:
                put_entry(key, entry)
            return result
    result = run_compiler(request)
    if _is_valid(result):  # A header may have been saved during the compile.
        # The key is computed again, because loading the compiler may have changed which one is used.
        key, entry = request.compute_key(), result.encode_cache_entry()
        for _, put_entry in levels:
            put_entry(key, entry)
    return result


def _is_valid(result: CompileResult) -> bool:
    return result.dependencies is not None and are_unchanged(result.dependencies)
