# shellcheck shell=bash
# What the benchmarks share. They source this from the project's root.

if [[ -z ${MLIR_REFUTE:-} ]]; then
  cargo build --quiet --release --locked
  MLIR_REFUTE=${CARGO_TARGET_DIR:-target}/release/mlir-refute
fi

# `run` is the id of the run in the background, if there is one.
scratch=$(mktemp -d) run=''
trap 'stop; rm -rf "$scratch"' EXIT

# Ends that run as Ctrl-C would, with its summary.
stop() {
  if [[ -n $run ]]; then
    kill "$run" 2>/dev/null || true
    wait "$run" || true
  fi
  run=''
}

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

# Sets `family` to the run and all its descendants, and `ticks` to their CPU time with that of those reaped.
survey() {
  local next=0 stat fields list children
  kill -0 "$run" 2>/dev/null || fail "the run ended early: $(<"$scratch/log")"
  family=("$run") ticks=0
  for (( ; next < ${#family[@]}; next++)); do
    read -r stat <"/proc/${family[next]}/stat" || continue
    read -ra fields <<<"${stat##*) }"
    ticks=$((ticks + fields[11] + fields[12] + fields[13] + fields[14]))
    for list in "/proc/${family[next]}"/task/*/children; do
      children=()
      read -ra children <"$list" || true
      family+=("${children[@]}")
    done
  done 2>/dev/null
}
