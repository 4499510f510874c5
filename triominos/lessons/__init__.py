"""What a lesson is made of. The lessons themselves are in their notebooks."""
