"""Memory on the CPU device: allocations, pools, CUDA arrays, pointer queries, copies and fills."""
