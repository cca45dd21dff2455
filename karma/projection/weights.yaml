# How far an event is trusted: its evidence is raised to the product of the weights that apply to it,
# and of its concept's weight. fitted.yaml multiplies these. A circumstance not listed has weight 1.

# What is only expected, feared or hoped for bears on `next`, and less than what has happened.
modality.forecast: 0.8
modality.intended: 0.35
modality.possible: 0.3
modality.conditional: 0.15
modality.counterfactual: 0.0

# What an event presupposes, and what its simulation says will follow, count for less than what it asserts.
presupposed: 0.8
precondition: 0.6  # Of an event that has not happened: to risk falling in is to be outside.
denied: 0.45  # Against what a negated or ended event would have implied.
ended: 2.2  # An end has to outweigh its own presupposition, which the network would have persist.
unrealised.possible: 0.4
unrealised.conditional: 0.4
unrealised.counterfactual: 1.0
past: 0.8
history: 0.7
bygone: 0.7
signalled: 0.2
outdated: 0.15  # What "had been expected" is not what is expected.
nowcast: 0.5
ending: 0.6
ending.economic_state: 1.4
ending.policy: 1.4
ending.status: 0.25  # A run's ending is how it turns out at last, which need not be the very next step.
ending.outcome: 1.3

construction.mention: 0.6  # A state is named, but nothing is said to be in it.
construction.extended-image: 0.6
rare: 0.7
doubtful: 0.7  # Too worn, or too uncertain, to be listed as a metaphor.
quantified: 0.5
extreme_figure: 2.0
ample.difficulty: 0.1  # Growth of 2.5% is modest, but no sign of trouble.
repeated_mention: 0.4  # To name a state again is not to report it again.
borrowed: 0.75
borrowed_noun: 0.5
seconded: 0.2
backgrounded: 0.4
conceded: 0.5  # After "despite": true, but not the point.
private: 0.35  # It belongs to one named firm or place...
narrowed: 0.7  # ...or to one line of business.
role.agent: 0.9

# The tagger's reading of a phrase, its gist, and how that bears on the grammar's.
construction.gist: 1.5
construction.lent-topic: 0.7
gist.shares: 1.6
gist.profits: 1.5
gist.housing: 1.3
unseen: 0.75  # The tagger finds nothing told there.
untagged: 1.6  # With no tagger, the grammar is the only witness.
local: 0.65  # It tells of one firm, place or product.
gist.mild: 0.6  # Its senses are few, so a degree word or the size of the image says how strongly it holds.
gist.intense: 1.2
gist.understated: 0.4  # What is "not weak" need not be strong.
twin.slight: 0.8
twin.great: 1.1
twin.vivid: 0.7  # The image's own schema says more.
grammar_beside.apart: 0.7  # The tagger takes the word to be about something else.
grammar_beside.opposite: 0.8
seen_as.past: 0.6  # The grammar took it for a present fact, and the tagger does not.
seen_as.forecast: 0.8
seen_as.possible: 0.6

# A story leads with what matters most. Each stretch is named by its first sentence.
position.1: 1.2
position.2: 1.2
position.8: 0.8
position.17: 0.65

# A story of one firm or one quarrel says little of the economy that it is set in.
# Pooling undoes much of a small weight, so these act less strongly than they look.
focus.0: 0.03
focus.1: 0.06
focus.2: 0.15
focus.3: 0.3
focus.4: 0.6
