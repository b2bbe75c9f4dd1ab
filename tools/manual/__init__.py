"""Sphinx extensions that generate parts of the manual from their sources."""
