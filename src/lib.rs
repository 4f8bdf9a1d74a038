//! Finds miscompilations in MLIR rewrites. It generates programs, has them rewritten, interprets both
//! versions, and shrinks a disagreement to a few ops.
//!
//! The `mlir-refute` binary does that to the passes of any `mlir-opt`. This library does it to a rewrite
//! written in Rust, with no MLIR installed: implement [`Rewrite`] and call [`refute`].
//!
//! ```
//! use mlir_refute::ir::{Module, Op};
//! use mlir_refute::{Declined, Generator, Programs, Rewrite, Verdict, refute};
//!
//! /// Divides as if nothing were negative.
//! struct Unsigned;
//!
//! impl Rewrite for Unsigned {
//!     fn name(&self) -> &str {
//!         "unsigned"
//!     }
//!
//!     fn rewrite(&self, module: &mut Module) -> Result<(), Declined> {
//!         module.body.walk_mut(&mut |op| {
//!             if op.name() == "arith.divsi" {
//!                 let mut unsigned = Op::new("arith.divui", op.operands.clone(), []);
//!                 unsigned.results = op.results.clone();
//!                 *op = unsigned;
//!             }
//!         });
//!         Ok(())
//!     }
//! }
//!
//! let programs = Programs::Seeded { seed: 1, count: 2_000 };
//! let counterexample = refute(Unsigned, Generator::Arithmetic, programs).unwrap_err();
//! assert_eq!(counterexample.verdict(), Verdict::WrongValue);
//! assert!(counterexample.before().contains("arith.divsi"));
//! println!("{counterexample}");
//! ```
//!
//! In a fuzz target, pass [`Programs::FromBytes`] and unwrap the result. In a test, call [`verify`], which also fails
//! if nothing was judged. [`judge`] and [`compare`] take programs of your own, so that a counterexample can become
//! a regression test.

#![warn(missing_docs)]
// Much of the crate is there for the binary.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod campaign;
#[cfg(feature = "cli")]
mod cli;
mod config;
#[cfg(test)]
mod damage;
mod findings;
mod generate;
mod inputs;
mod interp;
pub mod ir;
mod judge;
mod libfuzzer;
mod meanings;
mod native;
mod objection;
mod oracle;
mod reduce;
mod refute;
mod retype;
mod rewrite;
mod schedule;
#[cfg(test)]
mod semantics_tests;
mod smt;
mod solver;
mod subject;

pub use judge::{compare, judge};
pub use objection::{Concrete, Counterexample, Objection, Unjudged, Witness};
pub use oracle::Verdict;
pub use refute::{Evidence, Generator, Programs, refute, verify};
pub use rewrite::{Declined, Rewrite};

// For this repository's binary and fuzz targets alone.
#[doc(hidden)]
#[cfg(feature = "cli")]
pub use cli::run_command_line;
#[doc(hidden)]
pub use libfuzzer::{FuzzTarget, interpret};
