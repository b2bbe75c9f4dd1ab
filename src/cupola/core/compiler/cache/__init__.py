"""The compile cache, and the caches that users pass to `Program.compile`."""
