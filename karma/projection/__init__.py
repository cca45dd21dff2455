"""From what a simulation concluded, through the metaphor maps, to evidence on the network."""
