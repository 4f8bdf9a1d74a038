//! Finds miscompilations in MLIR passes.

pub mod ir;
mod rewrite;
mod subject;

pub use rewrite::{Declined, Rewrite};
