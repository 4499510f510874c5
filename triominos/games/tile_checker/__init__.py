"""The checker for children with real tiles: it checks each sum, and keeps the score."""
