"""The screens of the lessons and of practice."""
