# yaml-language-server: $schema=../study.schema.json
name: thesis-rank-vs-dropout-cifar
description: Each keep probability θ beside a rank reduction of 1 − θ on CIFAR-10, at each level of training noise.
claims: thesis
base: { dataset: cifar-10, recipe: thesis, degree: 16, epochs: 15, loss: mse, testSnr: 50 }
cases:
  - { group: θ = 0.9, label: rank 90%, rank: 90% }
  - { group: θ = 0.9, label: dropout 0.9, keep: 0.9 }
  - { group: θ = 0.8, label: rank 80%, rank: 80% }
  - { group: θ = 0.8, label: dropout 0.8, keep: 0.8 }
  - { group: θ = 0.7, label: rank 70%, rank: 70% }
  - { group: θ = 0.7, label: dropout 0.7, keep: 0.7 }
  - { group: θ = 0.6, label: rank 60%, rank: 60% }
  - { group: θ = 0.6, label: dropout 0.6, keep: 0.6 }
grid:
  trainSnr: [none, 100, 80, 50, 20, 10, 5]
  seed: [0, 1, 2]
