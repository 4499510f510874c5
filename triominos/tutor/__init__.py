"""Problems, hints and the causes of slips. It knows nothing of screens."""
