"""`triominos links`: a printable page of Binder links."""
