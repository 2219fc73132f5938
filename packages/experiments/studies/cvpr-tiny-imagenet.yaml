# yaml-language-server: $schema=../study.schema.json
name: cvpr-tiny-imagenet
description: >-
  The tiny-imagenet column of the accuracy table of Chrysos et al. (CVPR 2023). The published figures are probably those of
  the best epoch; ours are those of the last.
base: { dataset: tiny-imagenet, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 61.5 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 61.1 } }
  - { label: pdc, model: pdc, published: { clean: 45.2 } }
  - { label: pi-net, model: pi-net, published: { clean: 50.2 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 61.5 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 61.8 } }
  - { label: r-pdc, model: r-pdc, published: { clean: 56.0 } }
  - { label: d-pdc, model: d-pdc, published: { clean: 56.9 } }
