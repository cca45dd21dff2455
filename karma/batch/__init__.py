"""Reading many articles: in order, on many cores, and on from where a run stopped. See `run.run_batch`."""
