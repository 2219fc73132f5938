# yaml-language-server: $schema=../study.schema.json
name: cvpr-small
description: The accuracy table of Chrysos et al. (CVPR 2023) for the five smaller data sets.
include:
  - study: cvpr-cifar-10
  - study: cvpr-cifar-100
  - study: cvpr-stl-10
  - study: cvpr-tiny-imagenet
  - study: cvpr-flowers
