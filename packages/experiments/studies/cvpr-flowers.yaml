# yaml-language-server: $schema=../study.schema.json
name: cvpr-flowers
description: >-
  The flowers column of the accuracy table of Chrysos et al. (CVPR 2023). The published figures are probably those of
  the best epoch; ours are those of the last.
base: { dataset: flowers, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 87.7 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 88.9 } }
  - { label: pdc, model: pdc, published: { clean: 88.5 } }
  - { label: pi-net, model: pi-net, published: { clean: 82.6 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 94.9 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 94.1 } }
  - { label: r-pdc, model: r-pdc, published: { clean: 94.7 } }
  - { label: d-pdc, model: d-pdc, published: { clean: 94.5 } }
