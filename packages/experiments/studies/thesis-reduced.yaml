# yaml-language-server: $schema=../study.schema.json
name: thesis-reduced
description: >-
  The thesis's whole agenda in minutes: narrow networks of degree 4, a tenth of the data, three epochs and thinner
  grids. The learning rate is raised to make up for the few steps.
set: { degree: 4, width: 64, epochs: 3, trainLimit: 6000, testLimit: 1000 }
include:
  - study: thesis-rank-mnist
    set: { learningRate: 0.05, rank: &ranks [full, 1/10, 1/4, 1/1] }
  - study: thesis-rank-cifar
    set: { learningRate: 0.02, rank: *ranks }
  - study: thesis-dropout-mnist
    set: &mnist { learningRate: 0.05, trainSnr: [none, 100, 10] }
  - study: thesis-dropout-cifar
    set: { learningRate: 0.02, trainSnr: [none, 100, 10], keep: [1, 0.8, 0.6] }
  - study: thesis-rank-vs-dropout-mnist
    set: *mnist
  - study: thesis-rank-vs-dropout-cifar
    set: { learningRate: 0.02, trainSnr: [100, 10] }
  - study: thesis-partial-dropout
    set: { learningRate: 0.05 }
  - study: thesis-attacks-mnist
    set: { learningRate: 0.05 }
  - study: thesis-attacks-cifar
    set: { learningRate: 0.02 }
