//! The reference interpreter. A function is compiled once into closures and then run on many inputs.
//!
//! `docs/semantics.md` states what it computes.

mod alignment;
mod arbitrary;
mod bulk;
mod code;
mod compile;
mod dialect;
mod domain;
mod foreign;
mod freedom;
mod last_use;
mod machine;
mod memory;
mod opaque;
mod overlap;
mod palette;
mod parts;
mod program;
mod refine;
mod scalable;
mod scalar;
mod symbolic;
mod table;
mod terms;
mod trace;
mod value;

pub(crate) use compile::Unsupported;
pub(crate) use dialect::{ATOMIC_KINDS, FAILED_ASSERTION, IDENTITY, indexing_maps};
pub(crate) use domain::{Loop, domain, ignores_zeros, may_trap};
pub(crate) use foreign::{Definition, Dialects, Effects, dialects, install_dialects};
pub(crate) use machine::{Entered, MAX_ELEMENTS, MAX_HELD, Order, Rules, Seen, Side, Stop};
pub(crate) use memory::lay_out;
pub(crate) use opaque::{Assumption, own_attributes};
pub(crate) use overlap::Overlap;
pub(crate) use palette::{Palette, Style};
pub(crate) use program::{Place, Program, Run};
pub(crate) use refine::{Difference, refines};
pub(crate) use scalable::{VSCALES, vscale_of, with_nth_vscale};
pub(crate) use scalar::{Cast, Domain, Flag, Flags, Form, Frequency, Sign};
pub(crate) use symbolic::{Element, Look, Refusal, Summary, Symbols, bit_width};
pub(crate) use table::{Entry, Kind, covered_ops, entries};
pub(crate) use trace::{Actor, Divergence, Event, Trace, hash};
pub(crate) use value::{Scalar, Tensor, Val, mask, sign_extend};
