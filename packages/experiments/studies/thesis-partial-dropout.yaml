# yaml-language-server: $schema=../study.schema.json
name: thesis-partial-dropout
description: Rank reduction, dropout on all degrees, and dropout on the latter half of them, on MNIST.
claims: thesis
base: { dataset: mnist, recipe: thesis, degree: 16, epochs: 15, loss: mse, trainSnr: 100, testSnr: 50 }
cases:
  - { group: θ = 0.8, label: rank 80%, rank: 80% }
  - { group: θ = 0.8, label: dropout 0.8, keep: 0.8 }
  - { group: θ = 0.8, label: half dropout 0.8, keep: 0.8, dropoutDegrees: latter-half }
  - { group: θ = 0.7, label: rank 70%, rank: 70% }
  - { group: θ = 0.7, label: dropout 0.7, keep: 0.7 }
  - { group: θ = 0.7, label: half dropout 0.7, keep: 0.7, dropoutDegrees: latter-half }
  - { group: θ = 0.6, label: rank 60%, rank: 60% }
  - { group: θ = 0.6, label: dropout 0.6, keep: 0.6 }
  - { group: θ = 0.6, label: half dropout 0.6, keep: 0.6, dropoutDegrees: latter-half }
grid:
  seed: [0, 1, 2]
