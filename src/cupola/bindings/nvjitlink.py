"""nvJitLink, the runtime linker. Each call returns its outputs, and raises on failure."""

from cupola.bindings._exception_api import LibraryError, populate_module


class nvJitLinkError(LibraryError):
    """A call to nvJitLink failed. `status` is the value of a `Result`."""

    _library = "nvjitlink"


populate_module(globals(), "nvjitlink", nvJitLinkError)
