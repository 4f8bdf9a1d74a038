# Fails a pull request on what its binary gets wrong and that of its base gets right.
# Copy this to .github/workflows/, and set `env`. The passes to fuzz are the targets of your mlir-refute.toml.
name: mlir-refute

on: pull_request

permissions:
  contents: read

env:
  # Where mlir-refute comes from. Set this variable of the repository to its git address.
  MLIR_REFUTE_GIT: ${{ vars.MLIR_REFUTE_GIT }}
  # The command that builds your binary, where it then is, and your lit tests.
  BUILD: cmake -S . -B build -G Ninja && ninja -C build my-opt
  OPT: build/bin/my-opt
  TESTS: test
  TIME: 5m

jobs:
  refute:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          ref: ${{ github.event.pull_request.base.sha }}
          path: baseline
      - name: Install mlir-refute
        run: cargo install --locked --git "$MLIR_REFUTE_GIT" mlir-refute
      - name: Build both binaries
        run: |
          bash -ec "$BUILD"
          (cd baseline && bash -ec "$BUILD")
      - name: Check the tests
        run: |
          mlir-refute check "$TESTS" --mlir-opt "$OPT" --baseline "baseline/$OPT" --github
      - name: Fuzz
        if: ${{ !cancelled() }}
        run: |
          mlir-refute fuzz --time "$TIME" --mlir-opt "$OPT" --baseline "baseline/$OPT" --dir regressions
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: regressions
          path: regressions
