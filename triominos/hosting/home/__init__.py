"""The teacher's home: where `triominos` and Binder open, and from where a class is run."""
