"""Kernel launches and host function launches."""
