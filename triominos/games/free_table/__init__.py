"""All the tiles, and no turns."""
