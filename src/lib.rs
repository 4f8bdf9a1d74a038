//! Finds miscompilations in MLIR passes.

mod findings;
mod inputs;
mod interp;
pub mod ir;
mod rewrite;
mod oracle;
mod subject;

pub use rewrite::{Declined, Rewrite};
