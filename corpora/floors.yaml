# A test fails if a figure of `karma eval` on this corpus is under its floor or over its ceiling.
# Each limit is 0.04 from the figure when it was set. To set them anew:
#     python tests/evaluation/reset_floors.py --margin 0.04
floors:
  metaphor_precision: 0.846
  metaphor_recall: 0.67
  metaphor_f1: 0.748
  domain_accuracy: 0.904
  actor_accuracy: 0.793
  simulated_share: 0.613
  projected_share: 0.566
  belief_accuracy: 0.551
  belief_accuracy_from_metaphor: 0.531
  belief_accuracy_from_literal: 0.608
  belief_accuracy_uncommon: 0.477
  belief_accuracy_goals: 0.669
  belief_accuracy_evaluation: 0.428
  belief_accuracy_scenario: 0.558
  belief_accuracy_aspect: 0.398
  belief_accuracy_fact: 0.616
  irony_precision: 0.855
  irony_recall: 0.546
  irony_f1: 0.668
  irony_accuracy: 0.732
ceilings:
  belief_brier: 0.415
  belief_brier_goals: 0.32
  belief_brier_evaluation: 0.434
  belief_brier_scenario: 0.412
  belief_brier_aspect: 0.553
  belief_brier_fact: 0.396
