"""Score sheets: read as they come, marked, and summed up for a class. See docs/formats.md."""
