//! The reference interpreter. A function is compiled once into closures and then run on many inputs.
//!
//! `docs/semantics.md` states what it computes.

mod code;
mod compile;
mod dialect;
mod domain;
mod freedom;
mod machine;
mod memory;
mod program;
mod scalar;
mod table;
mod value;

pub(crate) use dialect::indexing_maps;
pub(crate) use domain::{Loop, domain, ignores_zeros, may_trap};
pub(crate) use machine::{MAX_ELEMENTS, Order, Rules, Side, Stop};
pub(crate) use memory::lay_out;
pub(crate) use program::{Program, Run};
pub(crate) use scalar::{Cast, Domain, Flags, Form, Frequency, Sign};
pub(crate) use table::{Entry, Kind, covered_ops, entries};
pub(crate) use value::{Scalar, Tensor, Val, mask, sign_extend};
