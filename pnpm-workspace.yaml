packages:
  - apps/*
  - packages/*
  - tools/*

# Any script installs first, so one command works in a fresh clone.
verifyDepsBeforeRun: install
# Scripts mean the same on Windows.
shellEmulator: true

allowBuilds:
  # Downloads libtensorflow; `polynet setup tensorflow` does that on request.
  "@tensorflow/tfjs-node-gpu": false
  # Downloads CUDA libraries only; the CPU and WebGPU builds are in the package.
  onnxruntime-node: false
  # These only print notices or check a binary that is already there.
  core-js: false
  esbuild: false
  koffi: false
  protobufjs: false

catalog:
  "@tensorflow/tfjs": ^4.22.0
