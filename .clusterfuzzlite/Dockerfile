FROM gcr.io/oss-fuzz-base/base-builder-rust
# The image's Ubuntu has no recent MLIR, so scripts/install-mlir takes conda-forge's.
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/micromamba
COPY . $SRC/mlir-refute
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/mlir-refute
