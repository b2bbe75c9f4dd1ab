"""The run-time half of the race, initialization and barrier checks, which instrumented kernels call.

The compiled modules run without the GIL on the structs of `structs.pxd`.
"""
