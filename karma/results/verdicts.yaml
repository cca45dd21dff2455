# What people type in a sheet of corrections. Case is ignored.
verdicts:
  accept: [accept, accepted, ok, okay, correct, keep, agree, "yes", "y", "true", "1", "✓", "✔"]
  reject: [reject, rejected, wrong, incorrect, literal, remove, delete, "no", "n", "false", "0", "✗", "✘"]
  relabel: [relabel, relabelled, relabeled, re-label, change]
  add: [add, added, missed, missing]
routine: {"yes": true, "y": true, "true": true, "1": true, "no": false, "n": false, "false": false, "0": false}
# In a label's column, these mean that nothing was entered.
blank: ["", "-", "–", "—", na, n/a, "#n/a", nan, "null"]
