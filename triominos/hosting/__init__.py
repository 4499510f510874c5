"""The ways for a page to reach a browser, and the command that starts them."""
