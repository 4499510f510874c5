"""The checker of score sheets, for an adult."""
