"""Validates the arguments of a launch, and converts them to the kernel's parameter types."""
