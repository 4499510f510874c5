"""What to ask a child, and how to help. No drawing and no widgets."""
