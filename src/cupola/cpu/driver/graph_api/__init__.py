"""The graph API: building, capturing, instantiating and launching graphs."""
