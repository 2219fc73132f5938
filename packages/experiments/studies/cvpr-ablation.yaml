# yaml-language-server: $schema=../study.schema.json
name: cvpr-ablation
description: R-PolyNets and D-PolyNets on CIFAR-10, with each regulariser off in turn.
base: { dataset: cifar-10, recipe: cvpr-2023, model: r-polynet }
cases:
  - { label: r-polynet, published: { clean: 94.5 } }
  - { label: no IBN, without: ibn }
  - { label: no max pooling, without: max-pool }
  - { label: no DropBlock, without: drop-block }
  - { label: no wide start, without: wide-init }
  - { label: no label smoothing, labelSmoothing: 0 }
  - { label: d-polynet, model: d-polynet, published: { clean: 94.7 } }
  - { label: d-polynet without IterNorm, model: d-polynet, without: iter-norm }
grid:
  seed: [0, 1, 2]
