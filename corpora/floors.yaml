# A test fails if a figure of `karma eval` on this corpus is under its floor or over its ceiling.
# Each limit is 0.05 from the figure when it was set. To set them anew:
#     python tests/evaluation/reset_floors.py --margin 0.05
floors:
  metaphor_precision: 0.808
  metaphor_recall: 0.684
  metaphor_f1: 0.741
  domain_accuracy: 0.873
  actor_accuracy: 0.797
  simulated_share: 0.625
  projected_share: 0.59
  belief_accuracy: 0.51
  belief_accuracy_from_metaphor: 0.494
  belief_accuracy_from_literal: 0.554
  belief_accuracy_uncommon: 0.399
  belief_accuracy_goals: 0.586
  belief_accuracy_evaluation: 0.567
  belief_accuracy_scenario: 0.495
  belief_accuracy_aspect: 0.304
  belief_accuracy_fact: 0.561
  irony_precision: 0.85
  irony_recall: 0.26
  irony_f1: 0.412
  irony_accuracy: 0.582
ceilings:
  belief_brier: 0.449
  belief_brier_goals: 0.416
  belief_brier_evaluation: 0.351
  belief_brier_scenario: 0.462
  belief_brier_aspect: 0.628
  belief_brier_fact: 0.411
