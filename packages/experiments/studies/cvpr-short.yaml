# yaml-language-server: $schema=../study.schema.json
name: cvpr-short
description: R-PolyNet beside its two baselines on all of CIFAR-10, at a quarter of the width and for 8 epochs.
base: { dataset: cifar-10, width: 16, epochs: 8 }
grid:
  model: [r-polynet, pi-net, resnet18-linear]
