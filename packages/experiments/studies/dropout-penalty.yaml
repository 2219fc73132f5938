# yaml-language-server: $schema=../study.schema.json
name: dropout-penalty
description: >-
  Rank dropout beside its first-order penalty and beside explicit rank, as the degree grows. Leaving dropout on in
  evaluation tests whether that explains the thesis's claim that dropout degrades accuracy.
claims: thesis
base: { dataset: mnist, recipe: thesis, loss: mse }
set: { recipe: tuned, width: 64, epochs: 2, trainLimit: 20000 }
cases:
  - { label: no dropout, rank: 100% }
  - { label: rank 80%, rank: 80% }
  - { label: dropout, keep: 0.8 }
  - { label: its penalty, keep: 0.8, dropoutPenalty: first-order }
  - { label: dropout left on, keep: 0.8, dropoutInEvaluation: true }
grid:
  degree: [2, 4, 8, 16]
  seed: [0, 1, 2]
