# A test fails if a figure of `karma eval` on this corpus is under its floor or over its ceiling.
# Each limit is 0.04 from the figure when it was set. To set them anew:
#     python tests/evaluation/reset_floors.py --margin 0.04
floors:
  metaphor_precision: 0.846
  metaphor_recall: 0.756
  metaphor_f1: 0.794
  domain_accuracy: 0.905
  actor_accuracy: 0.798
  simulated_share: 0.72
  projected_share: 0.694
  belief_accuracy: 0.684
  belief_accuracy_from_metaphor: 0.684
  belief_accuracy_from_literal: 0.685
  belief_accuracy_uncommon: 0.602
  belief_accuracy_goals: 0.851
  belief_accuracy_evaluation: 0.769
  belief_accuracy_scenario: 0.674
  belief_accuracy_aspect: 0.46
  belief_accuracy_fact: 0.682
  irony_precision: 0.865
  irony_recall: 0.615
  irony_f1: 0.72
  irony_accuracy: 0.785
ceilings:
  belief_brier: 0.3
  belief_brier_goals: 0.186
  belief_brier_evaluation: 0.188
  belief_brier_scenario: 0.283
  belief_brier_aspect: 0.538
  belief_brier_fact: 0.322
