"""The page and the JSON API behind `karma serve`."""
