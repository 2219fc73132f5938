# yaml-language-server: $schema=../study.schema.json
name: square-net-wide
description: A wider square-net beside its twin with activations, on CIFAR-10.
base: { dataset: cifar-10, recipe: fast, width: 64, epochs: 24, shift: 4, cutout: 8 }
grid:
  model: [square-net, square-net-gelu]
