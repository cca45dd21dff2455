"""Results as HTML: the offline report of many articles, and one analysis in a notebook."""
