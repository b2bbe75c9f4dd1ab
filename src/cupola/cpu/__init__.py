"""The CPU device: runs CUDA kernels and serves the driver API where there is no GPU."""
