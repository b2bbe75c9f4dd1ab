"""Generates the tables and stubs of the tuple API."""
