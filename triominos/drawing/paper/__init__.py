"""What every printed page is made with."""
