# yaml-language-server: $schema=../study.schema.json
name: fast-mnist
description: The recipe fast beside tuned on MNIST, with a longer setting.
base: { dataset: mnist }
cases:
  - { label: tuned, recipe: tuned }
  - { label: fast, recipe: fast }
  - { label: "fast, square-net", recipe: fast, model: square-net, width: 8, epochs: 2 }
