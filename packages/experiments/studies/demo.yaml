# yaml-language-server: $schema=../study.schema.json
name: demo
description: >-
  A small polynomial network on the embedded part of Fashion-MNIST: without a regulariser, with explicit rank and
  with rank dropout, each trained with and without noise, and then attacked.
base: { dataset: fashion-mnist-small, degree: 4, width: 64, epochs: 3, learningRate: 0.002 }
cases:
  - { label: no regulariser }
  - { label: explicit rank, rank: 24 }
  - { label: rank dropout, keep: 0.8 }
grid:
  trainSnr: [none, 5]
  seed: [0, 1, 2]
attacks:
  - { attack: fgsm, epsilon: [2/255, 8/255, 16/255], testLimit: 500 }
  - {
      attack: pgd,
      epsilon: [2/255, 8/255, 16/255],
      steps: 10,
      stepSize: [0.5/255, 2/255, 4/255],
      testLimit: 500,
    }
spectra: true
