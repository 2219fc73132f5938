# yaml-language-server: $schema=../study.schema.json
name: thesis-rank-cifar
description: Explicit rank against the unfactorised network on CIFAR-10, under both losses.
claims: thesis
base: { dataset: cifar-10, recipe: thesis, degree: 8, epochs: 20 }
grid:
  loss: [cross-entropy, mse]
  rank: [full, 1/10, 1/8, 1/7, 1/5, 1/4, 1/3, 1/2, 1/1]
  seed: [0, 1, 2]
spectra: true
