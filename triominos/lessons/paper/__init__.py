"""A lesson's worksheets and exit tickets on paper."""
