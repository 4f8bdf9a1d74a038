#!/usr/bin/env bash
# Builds the fuzz targets into $OUT. Nothing else reaches the image that runs them, so the subject and
# the triaged findings go there too, and a launcher for each target points it at both.
set -euo pipefail
cd "$SRC/mlir-refute"

mlir_opt=$(realpath "$(command -v "${MLIR_OPT:-$(scripts/install-mlir)}")")
mkdir -p "$OUT/mlir/bin" "$OUT/mlir/lib" "$OUT/crashes"
cp "$mlir_opt" "$OUT/mlir/bin/mlir-opt"
# The C library stays behind, since it has to match the image's loader.
ldd "$mlir_opt" | sed -n 's/.* => \(\/.*\) (0x.*/\1/p' | grep -Ev '/lib(c|m|dl|rt|pthread)\.so' |
  xargs -r -d '\n' cp -L -t "$OUT/mlir/lib"
[[ ! -d crashes ]] || cp -R crashes/. "$OUT/crashes"

cargo fuzz build -O --sanitizer "${SANITIZER:-address}"
for target in $(cargo fuzz list); do
  cp "fuzz/target/x86_64-unknown-linux-gnu/release/$target" "$OUT/$target.bin"
  cat >"$OUT/$target" <<'END'
#!/bin/sh
# ClusterFuzzLite takes an executable for a fuzz target if it mentions LLVMFuzzerTestOneInput.
here=$(dirname "$0")
export LD_LIBRARY_PATH="$here/mlir/lib" MLIR_OPT="$here/mlir/bin/mlir-opt" MLIR_REFUTE_OUT="$here/crashes"
exec "$0.bin" "$@"
END
  chmod +x "$OUT/$target"
done
