//! The alignment of buffers, and the claims that accesses make about it.

use super::compile::{Compiled, form};
use super::machine::Machine;
use super::value::View;
use crate::ir::{Op, Type};

/// The bit of [`super::Rules::layout`] that gives each buffer no more alignment than its type and its op promise.
const LEAST_ALIGNMENT: u64 = 1 << 6;

/// Without that bit, every buffer starts on a page. So a program that takes alignment on trust has inputs too.
const PAGE: u64 = 1 << 12;

pub(super) const MISALIGNED: &str = "an access claims more alignment than it has";

/// The `alignment` of an op in bytes, which is 1 if it has none.
pub(super) fn declared_alignment(op: &Op) -> Compiled<u64> {
    match op.attr("alignment").map(|attr| attr.as_int()) {
        None | Some(Some(0)) => Ok(1),
        Some(Some(bytes @ 1..)) if bytes.count_ones() == 1 => Ok(bytes as u64),
        _ => Err(form(op)),
    }
}

/// The bytes of a scalar or a vector in memory, rounded up to a power of two.
pub(super) fn natural_alignment(ty: &Type) -> u64 {
    let width = u64::from(ty.element().width().unwrap_or(8));
    let bits = ty.shape().last().map_or(width, |&lanes| width.saturating_mul(lanes as u64));
    bits.div_ceil(8).min(PAGE).next_power_of_two()
}

/// What an access claims of the address at which it starts.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    alignment: u64,
    /// The size of one scalar of the memref. It is 0 for those narrower than a byte, which have no address.
    element_bytes: i64,
}

impl Claim {
    /// `None` if the op claims nothing. `memref` is the type of the operand that it accesses.
    pub fn of(op: &Op, memref: &Type) -> Compiled<Option<Claim>> {
        let is_addressable = memref.scalar().width().is_some_and(|width| width >= 8);
        let element_bytes = if is_addressable { natural_alignment(memref.scalar()) as i64 } else { 0 };
        let alignment = declared_alignment(op)?;
        Ok((alignment > 1).then_some(Claim { alignment, element_bytes }))
    }

    pub fn holds_for_buffer(self, m: &Machine<'_>, view: &View) -> bool {
        self.alignment <= m.alignment(view.buffer)
    }

    /// Whether it holds for the element at a position that [`super::value::Window::position`] gave.
    pub fn holds_at(self, m: &Machine<'_>, view: &View, position: i64) -> bool {
        let first_byte = view.bytes.map_or(0, |(first, _)| first);
        let byte = first_byte.wrapping_add(position.wrapping_mul(self.element_bytes));
        self.holds_for_buffer(m, view) && (byte as u64).is_multiple_of(self.alignment)
    }
}

impl Machine<'_> {
    /// The largest power of two that divides the address of a buffer.
    pub(super) fn alignment(&self, buffer: usize) -> u64 {
        let promised = self.buffers[buffer].alignment;
        if self.rules.layout & LEAST_ALIGNMENT != 0 { promised } else { promised.max(PAGE) }
    }

    /// Records that a buffer has at least this alignment.
    pub(super) fn align(&mut self, buffer: usize, bytes: u64) {
        let own = &mut self.buffers[buffer].alignment;
        *own = bytes.max(*own);
    }
}
