"""Replacements for the private modules of NVIDIA's packages that published libraries import."""
