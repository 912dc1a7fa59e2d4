"""A rally's track file: its schema, its geometry and its checks."""
