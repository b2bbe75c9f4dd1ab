"""The driver API on the CPU device. `provider.Driver` supplies its entry points to the bindings."""
