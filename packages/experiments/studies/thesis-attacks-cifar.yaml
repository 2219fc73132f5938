# yaml-language-server: $schema=../study.schema.json
name: thesis-attacks-cifar
description: >-
  FGSM, BIM and PGD on CIFAR-10, at the ε that the thesis states and at a hundredth of it. A linear model and a ReLU
  network of the same width and depth are our controls.
claims: thesis
base: { dataset: cifar-10, recipe: thesis, degree: 16, epochs: 15, loss: mse, trainSnr: 100, testSnr: 50 }
cases:
  - label: squared error, SNR 100, rank 90%
    rank: 90%
    published:
      clean: 34.72
      fgsm: [34.03, 28.71, 21.25]
      bim: [34.02, 28.68, 20.18]
      pgd: [34.02, 28.69, 20.65]
  - label: squared error, SNR 100, θ = 0.9
    keep: 0.9
    published:
      clean: 27.25
      fgsm: [25.95, 21.17, 16.39]
      bim: [26.04, 21.82, 15.15]
      pgd: [25.71, 21.01, 15.74]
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
