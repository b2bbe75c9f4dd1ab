"""NVRTC, the runtime compiler. Each call returns `(status, *outputs)`."""

from cupola.bindings._tuple_api import populate_module

populate_module(globals(), "nvrtc")
