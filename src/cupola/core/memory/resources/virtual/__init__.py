"""Memory whose addresses and physical pages are managed separately, so that it can grow and be shared."""
