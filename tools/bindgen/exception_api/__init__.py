"""Generates the tables and stubs of the exception-based API."""
