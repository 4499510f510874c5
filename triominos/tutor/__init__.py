"""Problems, answering, hints and the causes of slips. The tutor knows nothing of screens."""
