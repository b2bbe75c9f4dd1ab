"""Import specs for the private modules that pickles of earlier releases name and that no longer exist.

The import system consults this module only after it has failed to find a module under `cupola`.
"""

from __future__ import annotations

from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# The public module that exports the names of each legacy module.
_LEGACY_MODULES_BY_PUBLIC_MODULE = {
    "cupola.bindings.driver": "bindings._modules",
    "cupola.bindings.utils": "bindings._environment",
    "cupola.core": """
        core._context core._device core._device_properties core._errors core._event core._graphics core._host
        core._host_launch core._launch_config core._launchable core._stream core.compiler._linker_options
        core.compiler._program_options core.green._multiprocessors core.green._resources
        core.green._work_queues core.memory._legacy core.memory._resource core.memory.pools._device
        core.memory.pools._graph core.memory.pools._managed core.memory.pools._pinned
        core.memory.virtual._options core.memory.virtual._resource core.tensor_map._options""",
    "cupola.core.graph": "core.graph._options",
    "cupola.core.system": "core.system._machine",
    "cupola.core.utils": """
        _store core.compiler._cache_key core.compiler._caches core.memory._batches core.memory._copy_options
        core.views._layout core.views._view core.views._viewable""",
    "cupola.pathfinder": "pathfinder._places",
}
_PUBLIC_MODULE_BY_LEGACY_MODULE = {
    f"cupola.{legacy_module}": public_module
    for public_module, legacy_modules in _LEGACY_MODULES_BY_PUBLIC_MODULE.items()
    for legacy_module in legacy_modules.split()
}
# The current definition of each pickled name that no public module exports.
_PRIVATE_DEFINITIONS = {
    "ComputeCapability": "cupola.core.device._device:ComputeCapability",
    "DeviceProperties": "cupola.core.device._properties:DeviceProperties",
    "Store": f"{__name__}:_LegacyStore",
    "_StridedLayout": "cupola.core.interop._strided_layout:_StridedLayout",
    "_describe": "cupola.core.device._event:_create_ipc_descriptor",
    "_rebuild": "cupola.core.memory.resources.virtual._resource:_rebuild",
    "device_with_uuid": "cupola.core:Device._from_uuid",
}


class _LegacyStore:
    """The former class of a `FileStreamProgramCache`'s storage. It is unpickled as a `DiskCache`."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        from cupola._support.disk_cache import DiskCache

        self.__class__ = DiskCache  # type: ignore[assignment]
        vars(self).update(vars(DiskCache(state["folder"], state["max_bytes"])))


class _LegacyModuleLoader:
    """Creates a module that resolves each attribute to its current definition."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        public_module = _PUBLIC_MODULE_BY_LEGACY_MODULE[module.__name__]

        def resolve_attribute(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return resolve_name(_PRIVATE_DEFINITIONS.get(name, f"{public_module}:{name}"))

        vars(module)["__getattr__"] = resolve_attribute


def find_spec(name: str) -> ModuleSpec | None:
    """Return the spec of the legacy module or package `name`, or `None` if there was none."""
    if name in _PUBLIC_MODULE_BY_LEGACY_MODULE:
        return ModuleSpec(name, _LegacyModuleLoader())  # type: ignore[arg-type]
    if any(module.startswith(f"{name}.") for module in _PUBLIC_MODULE_BY_LEGACY_MODULE):
        return ModuleSpec(name, None, is_package=True)
    return None
