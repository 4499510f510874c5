"""What every activity is made of, and the web page that shows it."""
