"""`karma shell`: a story told a line at a time."""
