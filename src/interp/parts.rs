//! Elements that are too large for a [`Scalar`]: complex numbers and integers of more than 64 bits.
//!
//! Each has two parts. During a run the parts stand in a table, and the element is their position in it, so every op
//! that only moves elements about takes them as it takes any other. Outside a run, in arguments, outputs and
//! effects, the parts lie along a last dimension of size two.

use super::machine::{Flow, Machine, Stop};
use super::value::{Scalar, Tensor, Val, mask};
use crate::ir::Type;

impl Machine<'_> {
    /// The element that has these parts.
    pub fn join(&mut self, parts: [Scalar; 2]) -> Flow<Scalar> {
        self.hold(parts.len())?;
        self.parts.push(parts);
        Ok(Scalar::new(self.parts.len() as u64))
    }

    /// The parts of an element of `ty`. Zero, poison and garbage are in no table, and have themselves as parts.
    pub fn split(&self, whole: Scalar, ty: &Type) -> [Scalar; 2] {
        let listed = self.parts.get((whole.bits as usize).wrapping_sub(1)).filter(|_| !whole.is_garbage());
        let mut parts = listed.copied().unwrap_or([whole; 2]).map(|part| part.marked(whole.marks));
        let width = ty.part().width().unwrap_or(64);
        parts[0].bits &= mask(width);
        parts[1].bits &=
            mask(if let Type::WideInt(width @ 65..=128) = *ty.scalar() { width - 64 } else { width });
        parts
    }

    /// A value of type `ty` from outside the run, as the run holds it.
    pub fn import(&mut self, value: Val, ty: &Type) -> Flow<Val> {
        if !ty.has_parts() {
            return Ok(value);
        }
        let [shape @ .., 2] = value.shape() else { return Err(Stop::Malformed) };
        let pairs = value.elements().as_chunks().0;
        let elements: Vec<Scalar> = pairs.iter().map(|&parts| self.join(parts)).collect::<Flow<_>>()?;
        Ok(match elements[..] {
            [only] if !ty.has_elements() => only.into(),
            _ => Tensor::new(shape, elements).into(),
        })
    }

    /// The opposite of [`Machine::import`]. What it gives means the same in any run.
    pub fn export(&self, value: Val, ty: &Type) -> Val {
        if matches!(ty, Type::Other(text) if text.starts_with("!llvm.")) {
            return self.without_addresses(value, ty);
        }
        if !ty.has_parts() || !matches!(value, Val::Scalar(_) | Val::Tensor(_)) {
            return value;
        }
        let parts = value.elements().iter().flat_map(|&whole| self.split(whole, ty));
        Tensor::new(&[value.shape(), &[2]].concat(), parts.collect()).into()
    }
}
