"""cuDLA, which runs networks on Tegra's accelerator. Each call returns its outputs, and raises on failure."""

from __future__ import annotations

from cupola.bindings._exception_api import LibraryError, populate_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsInt

    from cupola.bindings.cudla import ModuleTensorDescriptor

# Maps each `ModuleAttributeType` that is a list of descriptors to the attribute for its length.
_COUNT_ATTRIBUTES = {2: 0, 3: 1, 5: 4}


class CudlaError(LibraryError):
    """A call to cuDLA failed. `status` is the value of a `Status`."""

    _library = "cudla"


_cudla = populate_module(globals(), "cudla", CudlaError)


def check_status(status: int) -> None:
    """Raise `CudlaError` for a status other than success."""
    if status:
        raise CudlaError(status)


def module_get_attributes(h_module: SupportsInt, attr_type: int) -> int | list[ModuleTensorDescriptor]:
    """Return a `ModuleAttributeType` of a module: a count, or a list of tensor descriptors."""
    if attr_type not in _COUNT_ATTRIBUTES and attr_type not in _COUNT_ATTRIBUTES.values():
        raise ValueError(f"Unknown attribute type: {attr_type}")
    attribute = _cudla.ModuleAttribute()
    _cudla._module_get_attributes(h_module, _COUNT_ATTRIBUTES.get(attr_type, attr_type), attribute)
    count = attribute.num_input_tensors  # All counts share this union member's offset.
    if attr_type not in _COUNT_ATTRIBUTES:
        return count
    if not count:
        return []
    descriptor_class = _cudla.ModuleTensorDescriptor
    size = descriptor_class._ctype.size
    memory = memoryview(bytearray(count * size))
    descriptors = [
        descriptor_class.from_buffer(memory[start : start + size]) for start in range(0, len(memory), size)
    ]
    attribute.input_tensor_desc = descriptors[0].ptr
    _cudla._module_get_attributes(h_module, attr_type, attribute)
    return descriptors
