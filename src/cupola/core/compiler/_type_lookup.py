"""Looks up a C++ type of a module by name."""

from __future__ import annotations

from collections.abc import Iterator

from cupola.bindings.errors import NVRTCError
from cupola.core._launch._signature import DataType
from cupola.core.compiler._inputs import CompileInputs, list_undeclared_names
from cupola.core.compiler._library import Library
from cupola.core.compiler.reflection._cxx_types import find_builtin_type, is_opaque

_LAYOUT_KERNEL = "\n\ntemplate<class _T> __global__ void __cupola_layout(_T*) {}\n"


def find_type(name: str, library: Library, inputs: CompileInputs | None) -> DataType | None:
    """Return the type `name`, or `None` if it is undeclared.

    With C++ source, the compiler evaluates `name`. Without, it must occur in a signature or a variable.
    """
    if inputs is None or not inputs.is_cxx:
        return find_builtin_type(name) or _find_stored_type(name, library)
    expression = f"__cupola_layout<{name} >"
    try:
        images = inputs.compile_each_source(expression, _LAYOUT_KERNEL)
    except NVRTCError as error:
        if list_undeclared_names([expression], error):
            return None
        raise
    data_types = {
        image.get_metadata().signatures[image.symbols[expression].decode()].parameters[0].type.target
        for image in images
    }
    if len(data_types) > 1:
        raise ValueError(f"{name} is ambiguous, because the compiled files define it differently.")
    return data_types.pop()


def _find_stored_type(name: str, library: Library) -> DataType | None:
    library.get_handle()
    if library.metadata is None:
        return None
    signatures, variables, _ = library.metadata
    roots = [parameter.type for signature in signatures.values() for parameter in signature.parameters]
    roots += [variable.type for variable in variables.values() if variable.type]
    key = "".join(name.split())
    return next(
        (item for item in _walk_types(roots) if "".join(item.name.split()) == key and not is_opaque(item)),
        None,
    )


def _walk_types(roots: list[DataType]) -> Iterator[DataType]:
    """Yield the types in `roots` breadth first, because only the outer ones have qualified names."""
    queue, visited = list(roots), set()
    for data_type in queue:
        if id(data_type) not in visited:
            visited.add(id(data_type))
            yield data_type
            queue += filter(None, (data_type.target, *(member.type for member in data_type.members or ())))
