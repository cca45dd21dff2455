"""The belief stage: evidence in, posteriors out, by exact inference on a dynamic Bayesian network."""

from karma.belief.network import Network, load_network
from karma.belief.queries import Query
from karma.belief.summary import conclude, outlook, support
from karma.belief.tracking import Series, Tracker, track

__all__ = ["Network", "Query", "Series", "Tracker", "conclude", "load_network", "outlook", "support", "track"]
