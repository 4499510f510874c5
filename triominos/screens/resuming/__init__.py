"""Keeps an activity's work in the browser, and brings it back."""
