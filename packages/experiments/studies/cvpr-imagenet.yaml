# yaml-language-server: $schema=../study.schema.json
name: cvpr-imagenet
description: The top-1 accuracy of Chrysos et al. (CVPR 2023) on ImageNet.
base: { dataset: imagenet, recipe: cvpr-2023 }
cases:
  - { label: resnet18, model: resnet18, published: { clean: 69.758 } }
  - { label: resnet18-linear, model: resnet18-linear, published: { clean: 20.536 } }
  - { label: hybrid-pi-net, model: hybrid-pi-net, published: { clean: 70.74 } }
  - { label: pi-net, model: pi-net, published: { clean: 65.28 } }
  - { label: r-polynet, model: r-polynet, published: { clean: 70.228 } }
  - { label: d-polynet, model: d-polynet, published: { clean: 70.09 } }
