"""The CUDA runtime API. Each call returns `(status, *outputs)`."""

from cupola.bindings._modules import serve

serve(globals(), "runtime")
