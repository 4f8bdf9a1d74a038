//! Finds miscompilations in MLIR passes.

mod findings;
mod inputs;
mod interp;
pub mod ir;
mod oracle;
mod rewrite;
mod subject;

pub use rewrite::{Declined, Rewrite};
