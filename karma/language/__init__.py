"""English in, feature structures out. Only this package knows spaCy."""
