"""The checkers that are compiled into kernels. Each implements the events of `cupola.cpu.codegen.hooks`."""
