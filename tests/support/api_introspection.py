"""Introspection of the public API of `cupola.core` and of NVIDIA's `cuda.core`."""

import ast
import dataclasses
import functools
import importlib
import inspect
import pkgutil
import sys
from inspect import Parameter
from pathlib import Path

PUBLIC_MODULES = ["", ".checkpoint", ".graph", ".system", ".system.exceptions", ".system.typing", ".texture"]
PUBLIC_MODULES += [".typing", ".utils"]


@functools.cache
def import_all_modules(package):
    """Import every module under `package.core`, except one of NVIDIA's that requires PyTorch."""
    # NVIDIA's modules are in core/cu13, so the directory is derived from a subpackage.
    directory = Path(importlib.import_module(f"{package}.core.graph").__file__).parents[1]
    module_infos = pkgutil.walk_packages([str(directory)], f"{package}.core.")
    return [
        importlib.import_module(module.name) for module in module_infos if "_tensor_bridge" not in module.name
    ]


def find_exports(package):
    """Return the exported objects by name, such as "graph.Graph"."""
    exports = {}
    for suffix in PUBLIC_MODULES:
        module = importlib.import_module(f"{package}.core{suffix}")
        exports |= {f"{suffix}.{name}"[1:]: getattr(module, name) for name in module.__all__}
    return exports


@functools.cache
def find_classes(package):
    """Return all classes with a public name, exported or not. `system` classes have that prefix."""
    defined_classes = {
        "system." * (".system" in module.__name__) + name: value
        for module in import_all_modules(package)
        for name, value in vars(module).items()
        if isinstance(value, type) and name[0] != "_" and value.__name__ == name
        if value.__module__.startswith(f"{package}.core") and ".preprocessing." not in value.__module__
    }
    return defined_classes | {
        value.__name__: value
        for name, value in find_exports(package).items()
        if isinstance(value, type) and "system" not in name
    }


def list_members(cls):
    """List the public members of `cls`, including annotated attributes and those set in `__init__`."""
    declared_names = [name for base in cls.__mro__ for name in vars(base).get("__annotations__", ())]
    for node in (node for init in find_definitions(cls, "__init__") for node in ast.walk(init)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
            declared_names.append(node.attr)
    return sorted({name for name in [*dir(cls), *declared_names] if name[0] != "_"})


@functools.cache
def _parse_source(module_name):
    """Parse the stub of an NVIDIA extension module, or the source of a cupola module."""
    module_path = Path(sys.modules[module_name].__file__)
    stem = module_path.with_name(module_path.name.partition(".")[0])
    return ast.parse(
        next(path for path in map(stem.with_suffix, (".pyi", ".py")) if path.exists()).read_text()
    )


def find_definitions(cls, name):
    """Return the AST definitions of the member `name`: one, or a property's getter and setter."""
    for base in cls.__mro__:
        if ".core" in base.__module__:
            for node in _parse_source(base.__module__).body:
                is_base = isinstance(node, ast.ClassDef) and node.name == base.__name__
                if is_base and (
                    definitions := [child for child in node.body if getattr(child, "name", None) == name]
                ):
                    return definitions
    return []


def _field_to_parameter(field):
    default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    default = Parameter.empty if default is dataclasses.MISSING else default
    kind = Parameter.KEYWORD_ONLY if field.kw_only is True else Parameter.POSITIONAL_OR_KEYWORD
    return Parameter(field.name, kind, default=default, annotation=field.type)


def get_signature(target):
    """Return the signature of `target`, or `None`. That of an extension type is read from its source."""
    if dataclasses.is_dataclass(target):
        return inspect.Signature(
            [_field_to_parameter(field) for field in dataclasses.fields(target) if field.init]
        )
    try:
        return inspect.signature(target)
    except (ValueError, TypeError):
        definitions = isinstance(target, type) and find_definitions(target, "__init__")
    if not definitions:
        return None
    namespace = dict(vars(sys.modules[target.__module__]))
    exec(f"from __future__ import annotations\ndef init({ast.unparse(definitions[-1].args)}): ...", namespace)
    return inspect.signature(functools.partial(namespace["init"], None))
