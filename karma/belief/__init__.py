"""The belief stage: evidence in, posteriors out, by exact inference on a dynamic Bayesian network."""

from karma.belief.network import Network, load_network
from karma.belief.summary import outlook, support

__all__ = ["Network", "load_network", "outlook", "support"]
