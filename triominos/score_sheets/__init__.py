"""Score sheets: read as they come, marked, and summed up for a class. See docs/formats.md.

A sheet goes one way, and `marking.py` leads it. Its bytes become text (`workbooks.py`), the text
becomes each child's turns (`reading/`), whatever is unclear becomes one question (`doubts/`), the
turns get their marks (`marks.py`), and the marks are shown (`report/`).
"""
