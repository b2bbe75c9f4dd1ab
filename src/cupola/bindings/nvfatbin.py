"""nvFatbin, which makes fat binaries. Each call returns its outputs, and raises on failure."""

from cupola.bindings._exception_api import LibraryError, populate_module


class nvFatbinError(LibraryError):
    """A call to nvFatbin failed. `status` is the value of a `Result`."""

    _library = "nvfatbin"


populate_module(globals(), "nvfatbin", nvFatbinError)
