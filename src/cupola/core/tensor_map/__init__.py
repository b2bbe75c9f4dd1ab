"""Tensor maps, which describe an array to the Tensor Memory Accelerator (TMA)."""
