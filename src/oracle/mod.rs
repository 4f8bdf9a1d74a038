//! Decides whether a rewritten function still computes what the original does.
//!
//! The oracle is lenient with the program before the pass and concrete with the program after it.
//! `docs/semantics.md` has the rules.

mod baseline;
mod budget;
mod changes;
mod contract;
mod directed;
mod evidence;
mod functions;
mod judge;
mod judgement;
mod opaque;
mod pair;
mod preconditions;
mod proof;
mod readings;
mod signature;
mod steering;
mod tokens;
mod verdict;
mod witness;
mod work;

pub(crate) use baseline::{Baseline, Effort};
pub(crate) use budget::install_max_steps;
pub(crate) use contract::{Clause, Contract, Contracts, install_contracts};
pub(crate) use functions::{Function, functions};
pub(crate) use judge::Question;
pub(crate) use judgement::{Judgement, Mismatch};
pub(crate) use proof::{Inquiry, Proof};
pub(crate) use tokens::agree_as_tokens;
pub(crate) use verdict::Reading;
pub use verdict::Verdict;
pub(crate) use witness::{Output, Witness};
