"""NVVM, which compiles NVVM IR to PTX. Each call returns its outputs, and raises on failure."""

from cupola.bindings._exception_api import LibraryError, populate_module


class nvvmError(LibraryError):
    """A call to NVVM failed. `status` is the value of a `Result`."""

    _library = "nvvm"


populate_module(globals(), "nvvm", nvvmError)
