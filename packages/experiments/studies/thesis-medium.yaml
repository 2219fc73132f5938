# yaml-language-server: $schema=../study.schema.json
name: thesis-medium
description: >-
  The thesis's dropout, noise and CIFAR-10 studies on all the training data, with narrower networks, lower degrees,
  fewer epochs and thinner grids. The learning rate is raised to make up for the fewer steps.
include:
  - study: thesis-dropout-mnist
    set:
      &noisy-mnist {
        <<: &mnist { degree: 8, width: 128, epochs: 4, learningRate: 0.03 },
        trainSnr: [none, 100, 10],
      }
  - study: thesis-rank-vs-dropout-mnist
    set: *noisy-mnist
  - study: thesis-partial-dropout
    set: *mnist
  - study: thesis-rank-cifar
    set:
      {
        <<: &cifar { degree: 4, width: 128, epochs: 3, learningRate: 0.02 },
        loss: cross-entropy,
        rank: [full, 1/10, 1/4, 1/2, 1/1],
      }
  - study: thesis-dropout-cifar
    set: { <<: *cifar, keep: [1, 0.8, 0.6], trainSnr: [none, 100, 10] }
  - study: thesis-attacks-cifar
    set: { <<: *cifar, testLimit: 2000 }
