# yaml-language-server: $schema=../study.schema.json
name: defences
description: An undefended CCP beside defended ones on MNIST, between the ensemble attack and the certificate.
base:
  {
    dataset: mnist,
    degree: 3,
    width: 256,
    labelSmoothing: 0,
    standardize: false,
    learningRate: 0.005,
    trainEpsilon: 0.1,
  }
cases:
  - { label: undefended, defence: none, epochs: 4 }
  - {
      label: adversarial training,
      defence: adversarial,
      adversarialSteps: 6,
      trainEpsilon: 0.14,
      shift: 1,
      width: 512,
      epochs: 30,
      ramp: 0.15,
    }
  - { label: interval training, defence: interval, epochs: 6 }
  - { label: first-order training, defence: first-order, epochs: 32, ramp: 0.15 }
attacks:
  - { attack: pgd, epsilon: [0.002, 0.01, 0.03, 0.1], testLimit: 1000, certify: true }
  - { attack: ensemble, epsilon: 0.1, testLimit: 1000, certify: true }
