"""X-schemas: events as generalised stochastic Petri nets, run under one controller and solved exactly."""

from karma.xschema.drawing import to_svg
from karma.xschema.library import Schema, Schemas, load_schemas
from karma.xschema.net import Arc, Marking, Net, Place, Transition
from karma.xschema.pnml import to_pnml
from karma.xschema.runs import Step, Trace

__all__ = [
    "Arc",
    "Marking",
    "Net",
    "Place",
    "Schema",
    "Schemas",
    "Step",
    "Trace",
    "Transition",
    "load_schemas",
    "to_pnml",
    "to_svg",
]
