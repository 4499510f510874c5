"""A game code in the page's address, as in play.ipynb?code=YFD4V83D."""

import os
from urllib.parse import parse_qsl


def code_in_address() -> str | None:
    # Voilà hands the address's query to the kernel. JupyterLab does not.
    query = parse_qsl(os.environ.get("QUERY_STRING", ""), keep_blank_values=True)
    return next((value for name, value in query if name.lower() == "code"), None)
