"""The runtime API on the CPU device, as a layer on its driver. `provider.Runtime` has the entry points."""
