name: extend
description: A recursion, a regulariser and a loss of our own, beside rank dropout.
plugins: [plugin.ts]
base: { dataset: fashion-mnist-small, degree: 3, width: 32, epochs: 2, learningRate: 0.003 }
cases:
  - { label: rank dropout, keep: 0.8 }
  - { label: Chebyshev, model: chebyshev }
  - { label: orthogonality, orthogonality: 0.01 }
  - { label: focal loss, loss: focal }
grid:
  seed: [0, 1, 2]
attacks:
  - { attack: pgd, epsilon: [0.005, 0.02], testLimit: 200, certify: true }
  - { attack: momentum, epsilon: [0.005, 0.02], testLimit: 200 }
