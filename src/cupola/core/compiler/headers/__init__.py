"""Header search, and the file state that decides whether a compile result is still valid."""
