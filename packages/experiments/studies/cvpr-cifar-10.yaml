# yaml-language-server: $schema=../study.schema.json
name: cvpr-cifar-10
description: >-
  The cifar-10 column of the accuracy table of Chrysos et al. (CVPR 2023). The published figures are probably those of
  the best epoch; ours are those of the last.
base: { dataset: cifar-10, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 94.4 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 94.4 } }
  - { label: pdc, model: pdc, published: { clean: 90.9 } }
  - { label: pi-net, model: pi-net, published: { clean: 90.7 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 94.5 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 94.7 } }
  - { label: r-pdc, model: r-pdc, published: { clean: 94.7 } }
  - { label: d-pdc, model: d-pdc, published: { clean: 94.9 } }
