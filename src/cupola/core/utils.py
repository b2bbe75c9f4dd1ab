"""Views of other libraries' arrays, batched memory operations and program caches."""

from __future__ import annotations

from cupola._support import lazy_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.compiler.cache._key import make_program_cache_key as make_program_cache_key
    from cupola.core.compiler.cache._program_caches import FileStreamProgramCache as FileStreamProgramCache
    from cupola.core.compiler.cache._program_caches import InMemoryProgramCache as InMemoryProgramCache
    from cupola.core.compiler.cache._program_caches import ProgramCacheResource as ProgramCacheResource
    from cupola.core.interop._strided_view import StridedMemoryView as StridedMemoryView
    from cupola.core.interop._viewable import (
        args_viewable_as_strided_memory as args_viewable_as_strided_memory,
    )
    from cupola.core.memory.copy._batch import copy_batch as copy_batch
    from cupola.core.memory.copy._batch import discard_batch as discard_batch
    from cupola.core.memory.copy._batch import discard_prefetch_batch as discard_prefetch_batch
    from cupola.core.memory.copy._batch import prefetch_batch as prefetch_batch
    from cupola.core.memory.copy._options import CopyOptions as CopyOptions
    from cupola.core.memory.copy._options import MemcpyOverlapMode as MemcpyOverlapMode
    from cupola.core.memory.copy._options import MemcpySrcAccessOrder as MemcpySrcAccessOrder

__all__, __getattr__, __dir__ = lazy_imports.define_exports(
    globals(),
    {
        "compiler.cache._key": "make_program_cache_key",
        "compiler.cache._program_caches": "FileStreamProgramCache InMemoryProgramCache ProgramCacheResource",
        "interop._strided_view": "StridedMemoryView",
        "interop._viewable": "args_viewable_as_strided_memory",
        "memory.copy._batch": "copy_batch discard_batch discard_prefetch_batch prefetch_batch",
        "memory.copy._options": "CopyOptions MemcpyOverlapMode MemcpySrcAccessOrder",
    },
)
