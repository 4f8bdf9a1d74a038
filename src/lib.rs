//! Finds miscompilations in MLIR passes.

mod campaign;
mod cli;
mod findings;
mod generate;
mod inputs;
mod interp;
pub mod ir;
mod native;
mod oracle;
mod reduce;
mod rewrite;
#[cfg(test)]
mod semantics_tests;
mod subject;

#[doc(hidden)]
pub use cli::run_command_line;
pub use rewrite::{Declined, Rewrite};
