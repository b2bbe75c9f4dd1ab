"""`custom_op`: one Python function as an operator for `Array`, CuPy, PyTorch and JAX."""
