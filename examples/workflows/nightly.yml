# Fuzzes on several machines each night, and carries the findings over to the next.
# Copy this to .github/workflows/, and set `env`. The passes to fuzz are the targets of your mlir-refute.toml.
# A finding fails each night until it is fixed, or marked in the crashes/ folder of your repository.
name: mlir-refute nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: mlir-refute-nightly

env:
  # Where mlir-refute comes from. Set this variable of the repository to its git address.
  MLIR_REFUTE_GIT: ${{ vars.MLIR_REFUTE_GIT }}
  # The command that builds your binary, where it then is, and your lit tests.
  BUILD: cmake -S . -B build -G Ninja && ninja -C build my-opt
  OPT: build/bin/my-opt
  TESTS: test
  TIME: 1h

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install mlir-refute
        run: cargo install --locked --git "$MLIR_REFUTE_GIT" mlir-refute
      - name: Build
        run: bash -ec "$BUILD"
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v4
        with:
          path: night/crashes
          key: findings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: findings-
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}
        run: |
          mkdir -p night/crashes
          mlir-refute merge night/crashes --dir crashes
          mlir-refute fuzz --time "$TIME" --seed "$((GITHUB_RUN_ID * 100 + SHARD))" --mlir-opt "$OPT"
      - name: Replay
        if: ${{ !cancelled() && matrix.shard == 0 }}
        run: |
          # An empty store has nothing to judge, which is status 3.
          mlir-refute replay --mlir-opt "$OPT" || (($? == 3))
      - name: Check the tests
        if: ${{ !cancelled() && matrix.shard == 0 }}
        run: |
          mlir-refute check "$TESTS" --mlir-opt "$OPT" --accept-known --github
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          # With a second path, the folder keeps its name.
          path: |
            crashes
            mlir-refute.toml
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - name: Install mlir-refute
        run: cargo install --locked --git "$MLIR_REFUTE_GIT" mlir-refute
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge and report
        run: |
          mlir-refute merge shards/*/crashes --dir night/crashes
          mlir-refute report --dir night/crashes \
            --html night/report.html --junit night/junit.xml --markdown night/summary.md
          cat night/summary.md >>"$GITHUB_STEP_SUMMARY"
      - name: Keep the findings for the next night
        uses: actions/cache/save@v4
        with:
          path: night/crashes
          key: findings-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: night
          path: night
          overwrite: true
