"""What the tutor draws: dots, ten-frames and tracks, in a tile's colours."""
