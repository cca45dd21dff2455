"""An analysis in plain words."""
