name: ClusterFuzzLite

on:
  schedule:
    - cron: "43 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read
  # The corpus is kept in the artifacts of earlier runs.
  actions: read

concurrency:
  group: clusterfuzzlite

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      max-parallel: 1
      matrix:
        mode: [batch, prune]
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: rust
          sanitizer: address
          # That check looks for instrumentation in each target, and ours are launcher scripts.
          bad-build-check: false
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: rust
          sanitizer: address
          mode: ${{ matrix.mode }}
          fuzz-seconds: 3600
