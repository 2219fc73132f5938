# yaml-language-server: $schema=../study.schema.json
name: cvpr-cifar-100
description: >-
  The cifar-100 column of the accuracy table of Chrysos et al. (CVPR 2023). The published figures are probably those of
  the best epoch; ours are those of the last.
base: { dataset: cifar-100, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 76.0 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 76.5 } }
  - { label: pdc, model: pdc, published: { clean: 68.9 } }
  - { label: pi-net, model: pi-net, published: { clean: 67.7 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 76.9 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 76.7 } }
  - { label: r-pdc, model: r-pdc, published: { clean: 75.7 } }
  - { label: d-pdc, model: d-pdc, published: { clean: 76.2 } }
