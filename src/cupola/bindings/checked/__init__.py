"""The functions of the tuple API, returning only their outputs and raising on failure."""
