# A test fails if a figure of `karma eval` on this corpus is under its floor or over its ceiling.
# Each limit is 0.04 from the figure when it was set. To set them anew:
#     python tests/evaluation/reset_floors.py --margin 0.04
floors:
  metaphor_precision: 0.846
  metaphor_recall: 0.67
  metaphor_f1: 0.748
  domain_accuracy: 0.905
  actor_accuracy: 0.798
  simulated_share: 0.623
  projected_share: 0.606
  belief_accuracy: 0.636
  belief_accuracy_from_metaphor: 0.623
  belief_accuracy_from_literal: 0.674
  belief_accuracy_uncommon: 0.596
  belief_accuracy_goals: 0.687
  belief_accuracy_evaluation: 0.577
  belief_accuracy_scenario: 0.674
  belief_accuracy_aspect: 0.46
  belief_accuracy_fact: 0.682
  irony_precision: 0.855
  irony_recall: 0.546
  irony_f1: 0.668
  irony_accuracy: 0.732
ceilings:
  belief_brier: 0.34
  belief_brier_goals: 0.32
  belief_brier_evaluation: 0.309
  belief_brier_scenario: 0.304
  belief_brier_aspect: 0.49
  belief_brier_fact: 0.327
