"""The teacher's own pages: the class's record, result codes and the print pack."""
