"""Analyses of PTX functions: def-use information, loops, the call graph, liveness and FMA contraction."""
