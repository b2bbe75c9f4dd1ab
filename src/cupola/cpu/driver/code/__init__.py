"""Code on the CPU device: libraries, modules, kernels and launches."""
