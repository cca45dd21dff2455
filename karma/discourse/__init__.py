"""From the events of separate sentences to one story: who is meant, and what came when."""
