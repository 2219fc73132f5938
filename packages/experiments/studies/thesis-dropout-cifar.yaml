# yaml-language-server: $schema=../study.schema.json
name: thesis-dropout-cifar
description: >-
  Rank dropout without rank reduction on CIFAR-10, at each level of training noise. The test images have an SNR
  of 50. A keep probability of 1 and training without noise are our controls.
claims: thesis
base: { dataset: cifar-10, recipe: thesis, degree: 16, epochs: 15, loss: mse, rank: 100%, testSnr: 50 }
grid:
  keep: [1, 0.9, 0.8, 0.7, 0.6]
  trainSnr: [none, 100, 80, 50, 20, 10, 5]
  seed: [0, 1, 2]
