"""What is stored or typed in, and must open in every later release."""
