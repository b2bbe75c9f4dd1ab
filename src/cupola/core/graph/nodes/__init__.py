"""One module for each kind of graph node."""
