"""Orders work across streams and libraries, and decides when its resources are released.

This package imports nothing else in `cupola.core`. docs/architecture.md lists its invariants.
"""
