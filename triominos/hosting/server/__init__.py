"""Starting a server for the notebooks."""
