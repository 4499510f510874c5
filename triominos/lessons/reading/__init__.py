"""From a notebook to its lesson's plan, with no kernel."""
