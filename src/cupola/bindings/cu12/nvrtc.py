"""CUDA 12's NVRTC API. Each call returns `(status, *outputs)`."""

from cupola.bindings._modules import serve

serve(globals(), "nvrtc12")
