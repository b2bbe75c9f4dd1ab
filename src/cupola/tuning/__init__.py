"""`benchmark` times device work, and `autotune` selects a function's fastest configuration."""
