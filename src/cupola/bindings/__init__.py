"""The C APIs of CUDA."""

from cupola._support import lazy_imports

# Programs compare this with releases of NVIDIA's cuda-bindings, so it is the implemented release.
__version__ = "13.5.1"

_, __getattr__, __dir__ = lazy_imports.define_exports(globals(), {}, submodules="utils")
