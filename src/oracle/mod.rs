//! Decides whether a rewritten function still computes what the original does.
//!
//! The oracle is lenient with the program before the pass and concrete with the program after it.
//! `docs/semantics.md` has the rules.

mod baseline;
mod functions;
mod judge;
mod refine;
mod verdict;
mod witness;

pub(crate) use baseline::{Baseline, Effort};
pub(crate) use functions::{Function, functions};
pub(crate) use judge::{Judgement, Mismatch, Question};
pub(crate) use verdict::Reading;
pub use verdict::Verdict;
pub(crate) use witness::{Output, Witness};
