"""One module for each suite. A suite defines `run_suite(benchmark)`, and is selected by its file name."""
