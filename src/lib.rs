//! Finds miscompilations in MLIR passes.

pub mod ir;
mod subject;
