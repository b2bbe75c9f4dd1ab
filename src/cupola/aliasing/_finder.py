"""The import hooks that implement the aliases. They load at startup, so this module imports little."""

from __future__ import annotations

import os
import sys

from cupola._support import lazy_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from importlib.machinery import ModuleSpec
    from importlib.metadata import Distribution, DistributionFinder
    from types import ModuleType

_PACKAGES = ("bindings", "core", "pathfinder")
_PACKAGE_BY_DISTRIBUTION = {f"cuda-{package}": package for package in _PACKAGES} | {"cuda-python": "bindings"}
_PRIVATE_PACKAGES = ("cuda.bindings._internal", "cuda.core._utils")
_REPLACEMENT_BY_PRIVATE_MODULE = {
    "cuda.bindings._internal.nvjitlink": "cupola.aliasing._private_modules.internal_nvjitlink",
    "cuda.bindings._internal.nvvm": "cupola.aliasing._private_modules.internal_nvvm",
    "cuda.bindings._internal.utils": "cupola.aliasing._private_modules.internal_utils",
    "cuda.core._memoryview": "cupola.core.utils",
    "cuda.core._utils.cuda_utils": "cupola.aliasing._private_modules.cuda_utils",
}


def install_finders() -> None:
    """Add the alias finders to `sys.meta_path`, unless they are already installed."""
    if any(isinstance(finder, _AliasFinder) for finder in sys.meta_path):
        return
    for package in _PACKAGES:
        if f"cuda.{package}" in sys.modules:
            raise RuntimeError(
                f"NVIDIA's cuda.{package} is already imported. Call cupola.alias() before importing it "
                "or a package that imports it, such as PyTorch, or start the program with `cupola run`."
            )
    sys.meta_path.insert(0, _AliasFinder())
    sys.meta_path.append(_NamespaceFinder())


class _AliasFinder:
    """Finds cupola's modules under NVIDIA's names, and provides NVIDIA's distribution metadata."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        name_parts = name.split(".")
        if name_parts[0] != "cuda" or len(name_parts) < 2 or name_parts[1] not in _PACKAGES:
            return None
        from importlib.machinery import ModuleSpec, PathFinder

        target_name = ".".join(["cupola", *name_parts[1:]])
        parent = sys.modules.get(target_name.rpartition(".")[0])
        target_spec = PathFinder.find_spec(target_name, getattr(parent, "__path__", []))
        if target_spec is None:
            # Compiled clients link to the Cython modules of NVIDIA's bindings, which link to each other's C
            # exports. An installed module therefore takes precedence over its replacement.
            installed_spec = _find_installed_spec(name) if name_parts[1] == "bindings" else None
            return installed_spec or _find_replacement_spec(name)
        spec = ModuleSpec(name, _AliasLoader(target_name), origin=target_spec.origin)  # type: ignore[arg-type]
        spec.submodule_search_locations = target_spec.submodule_search_locations
        return spec

    def find_distributions(self, context: DistributionFinder.Context) -> Iterator[Distribution]:
        # Only lookups by name are handled, so that installers still list the installed packages.
        name = (context.name or "").lower().replace("_", "-").replace(".", "-")
        if name in _PACKAGE_BY_DISTRIBUTION:
            from cupola.aliasing._distribution import AliasDistribution

            yield AliasDistribution(
                name, lazy_imports.import_module(f"cupola.{_PACKAGE_BY_DISTRIBUTION[name]}").__version__
            )


class _AliasLoader:
    """Returns the cupola module itself, so that both names refer to the same classes."""

    def __init__(self, target_name: str) -> None:
        self._target_name = target_name

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = lazy_imports.import_module(self._target_name)
        self._target_spec = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self._target_spec  # The import system has replaced it with the alias's spec.


class _NamespaceFinder:
    """Creates the namespace package `cuda` if no installed package provides it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name == "cuda":
            from importlib.machinery import ModuleSpec

            return ModuleSpec(name, None, is_package=True)
        # As with any namespace package, a directory that is added to `sys.path` later extends it.
        return _find_installed_spec(name) if name.rpartition(".")[0] == "cuda" else None


def _find_replacement_spec(name: str) -> ModuleSpec | None:
    """Return the spec of cupola's replacement for NVIDIA's private module `name`, if there is one."""
    from importlib.machinery import ModuleSpec

    if name in _PRIVATE_PACKAGES:
        return ModuleSpec(name, None, is_package=True)
    if name in _REPLACEMENT_BY_PRIVATE_MODULE:
        return ModuleSpec(name, _AliasLoader(_REPLACEMENT_BY_PRIVATE_MODULE[name]))  # type: ignore[arg-type]
    return None


def _find_installed_spec(name: str) -> ModuleSpec | None:
    """Find the module `name` on `sys.path`, ignoring the `__path__` of its aliased parent."""
    from importlib.machinery import PathFinder

    return PathFinder.find_spec(name, [os.path.join(entry, *name.split(".")[:-1]) for entry in sys.path])
