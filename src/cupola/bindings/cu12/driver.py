"""CUDA 12's driver API. Each call returns `(status, *outputs)`."""

from cupola.bindings._tuple_api import populate_module

populate_module(globals(), "driver12")
