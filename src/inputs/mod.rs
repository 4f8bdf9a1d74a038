//! Argument values for a function: drawing them, and writing them as text.

mod literal;
mod sampler;
mod shapes;
mod stretch;

pub(crate) use crate::interp::{Palette, Style};
pub(crate) use literal::Literal;
pub(crate) use sampler::{Mild, Pin, Sampler, WORLDS, Worlds};
pub(crate) use stretch::sizes_around;

use crate::interp::Val;

/// One set of arguments.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Input {
    /// The argument for a memref is the tensor that it starts out holding.
    pub arguments: Vec<Val>,
    /// Chooses all else: the strides and offsets that the types of memref arguments leave open, the alignment of
    /// buffers, their overlap, `vscale`, what opaque ops and declared functions give, and what public globals hold.
    pub layout: u64,
}

impl Input {
    pub fn element_count(&self) -> u64 {
        self.arguments.iter().map(|argument| argument.elements().len() as u64).sum()
    }
}
