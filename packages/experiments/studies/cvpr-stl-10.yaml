# yaml-language-server: $schema=../study.schema.json
name: cvpr-stl-10
description: >-
  The stl-10 column of the accuracy table of Chrysos et al. (CVPR 2023). The published figures are probably those of
  the best epoch; ours are those of the last.
base: { dataset: stl-10, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 74.1 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 77.5 } }
  - { label: pdc, model: pdc, published: { clean: 68.1 } }
  - { label: pi-net, model: pi-net, published: { clean: 56.3 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 82.8 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 83.4 } }
  - { label: r-pdc, model: r-pdc, published: { clean: 83.3 } }
  - { label: d-pdc, model: d-pdc, published: { clean: 85.5 } }
