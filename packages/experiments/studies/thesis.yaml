# yaml-language-server: $schema=../study.schema.json
name: thesis
description: >-
  Every experiment of S.-I. Chalkias, "An Introduction to Randomizing Deep Polynomial Neural Networks" (BSc thesis,
  University of Athens, 2023), at full size, with three seeds and our controls.
include:
  - study: thesis-rank-mnist
  - study: thesis-rank-cifar
  - study: thesis-dropout-mnist
  - study: thesis-dropout-cifar
  - study: thesis-rank-vs-dropout-mnist
  - study: thesis-rank-vs-dropout-cifar
  - study: thesis-partial-dropout
  - study: thesis-attacks-mnist
  - study: thesis-attacks-cifar
