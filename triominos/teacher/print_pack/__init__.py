"""The print pack: tiles, aids and worksheets as one PDF. Lengths here are in millimetres."""
