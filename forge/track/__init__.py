"""What all track files share: node-link data, its schema, and networkx graphs."""
