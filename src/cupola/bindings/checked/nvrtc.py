"""NVRTC, the runtime compiler. Each call returns its outputs, and raises on failure."""

from cupola.bindings._modules import serve

serve(globals(), "nvrtc", checked=True)
