name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: How long each shard fuzzes
        default: 1h

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: Swatinem/rust-cache@v2
        with:
          shared-key: nightly
      - name: Install MLIR
        run: |
          # Where apt lacks the release, the script turns to the conda of the runner's image.
          mlir_opt=$(PATH=$PATH:$CONDA/bin scripts/install-mlir)
          echo "MLIR_OPT=$mlir_opt" >>"$GITHUB_ENV"
      - name: Install mlir-refute
        run: cargo install --locked --path . --target-dir target
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v4
        with:
          path: night/crashes
          key: findings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: findings-
      - name: Fuzz
        env:
          TIME: ${{ inputs.time || '1h' }}
          SHARD: ${{ matrix.shard }}
          MLIR_REFUTE: mlir-refute
        run: |
          mkdir -p night/crashes
          mlir-refute merge night/crashes --dir crashes
          scripts/nightly --time "$TIME" --seed "$((GITHUB_RUN_ID * 100 + SHARD))"
      - name: Say why it failed
        if: failure() && hashFiles('reports/summary.md') != ''
        run: cat reports/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: |
            crashes
            reports/replay.log
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: Swatinem/rust-cache@v2
        with:
          shared-key: nightly
          save-if: false
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Install mlir-refute
        run: cargo install --locked --path . --target-dir target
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
      - name: Fail if a shard did
        if: needs.shard.result != 'success'
        run: exit 1
