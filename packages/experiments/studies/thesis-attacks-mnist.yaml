# yaml-language-server: $schema=../study.schema.json
name: thesis-attacks-mnist
description: >-
  FGSM, BIM and PGD on MNIST, at the ε that the thesis states and at a hundredth of it. A linear model and a ReLU
  network of the same width and depth are our controls.
claims: thesis
base: { dataset: mnist, recipe: thesis, degree: 16, epochs: 15 }
cases:
  - label: cross-entropy
    published:
      clean: 95.82
      fgsm: [95.17, 93.13, 89.60]
      bim: [95.17, 93.10, 89.32]
      pgd: [95.17, 93.10, 89.32]
  - label: squared error
    loss: mse
    published:
      clean: 79.30
      fgsm: [77.81, 71.97, 64.27]
      bim: [77.82, 71.83, 63.54]
      pgd: [77.82, 71.83, 63.54]
  - label: squared error, SNR 80, rank 80%
    loss: mse
    trainSnr: 80
    testSnr: 50
    rank: 80%
    published:
      clean: 81.86
      fgsm: [80.32, 75.81, 68.26]
      bim: [80.32, 75.77, 67.88]
      pgd: [80.32, 75.77, 67.89]
  - label: squared error, SNR 80, θ = 0.8
    loss: mse
    trainSnr: 80
    testSnr: 50
    keep: 0.8
    published:
      clean: 66.74
      fgsm: [65.11, 60.97, 55.39]
      bim: [65.22, 61.32, 54.25]
      pgd: [65.01, 60.85, 54.70]
  - { label: linear (control), model: linear }
  - { label: ReLU (control), model: mlp }
grid:
  seed: [0, 1, 2]
# The thesis takes min(λ + 4, 1.25λ) steps of length 1, for λ = 2, 8 and 16.
attacks:
  - {
      label: &small ε = λ × 10⁻³ (where the published figures lie),
      attack: fgsm,
      epsilon: [0.002, 0.008, 0.016],
    }
  - { label: *small, attack: bim, epsilon: [0.002, 0.008, 0.016], steps: [3, 10, 20], stepSize: 1 }
  - { label: *small, attack: pgd, epsilon: [0.002, 0.008, 0.016], steps: [3, 10, 20], stepSize: 1 }
  - { label: &stated ε = λ × 10⁻¹ (as the thesis states), attack: fgsm, epsilon: [0.2, 0.8, 1.6] }
  - { label: *stated, attack: bim, epsilon: [0.2, 0.8, 1.6], steps: [3, 10, 20], stepSize: 1 }
  - { label: *stated, attack: pgd, epsilon: [0.2, 0.8, 1.6], steps: [3, 10, 20], stepSize: 1 }
