"""A page of links and QR codes, to Binder or to a site."""
