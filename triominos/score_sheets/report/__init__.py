"""What the marks show, and the three ways to give it: as text, as a page and as a spreadsheet."""
