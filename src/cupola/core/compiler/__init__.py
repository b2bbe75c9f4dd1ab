"""Compiling, linking and loading: from source text to a `Kernel`."""
