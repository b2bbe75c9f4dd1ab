"""Defers the submissions of a `cupola.batch()` block, and launches recurring sequences as graphs."""
