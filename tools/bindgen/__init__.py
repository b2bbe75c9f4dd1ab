"""Generates the bindings' tables and stubs from NVIDIA's headers: `python -m tools.bindgen`."""
