"""A Smash track file: its schema, its geometry and its checks."""
