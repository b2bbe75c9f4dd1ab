"""Extracts kernel signatures, type layouts and module variables from compiler output."""
