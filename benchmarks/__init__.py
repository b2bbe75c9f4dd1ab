"""Benchmarks of cupola against its peers and C. Run them with `python -m benchmarks`."""
