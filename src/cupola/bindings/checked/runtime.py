"""The CUDA runtime API. Each call returns its outputs, and raises on failure."""

from cupola.bindings._tuple_api import populate_module

populate_module(globals(), "runtime", checked=True)
