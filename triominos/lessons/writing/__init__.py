"""What a lesson's cells are written with, and the sentences for their mistakes."""
