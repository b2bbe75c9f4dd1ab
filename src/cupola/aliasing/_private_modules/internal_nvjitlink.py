"""Replaces `cuda.bindings._internal.nvjitlink`, through which numba-cuda detects the library."""

from functools import partial

from cupola.aliasing._private_modules.internal_utils import find_function_address

_inspect_function_pointer = partial(find_function_address, "nvJitLink")
