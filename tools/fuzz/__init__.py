"""Fuzzes cupola's own parsers."""
