//! Sizes and indices whose values are known in each world.

use crate::inputs::{WORLDS, Worlds};
use crate::ir::DYNAMIC;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub at: Worlds,
    /// Whether it appears as a constant in types and attributes. A dynamic one may still be the same in
    /// every world.
    pub is_static: bool,
}

impl Size {
    pub const ONE: Size = Size::fixed(1);

    pub const fn fixed(value: i64) -> Size {
        Size { at: [value; WORLDS], is_static: true }
    }

    pub fn dynamic(at: Worlds) -> Size {
        Size { at, is_static: false }
    }

    /// Its value, or [`DYNAMIC`].
    pub fn declared(self) -> i64 {
        if self.is_static { self.at[0] } else { DYNAMIC }
    }

    /// Its value, if that is the same in every world.
    pub fn constant(self) -> Option<i64> {
        (self.at == [self.at[0]; WORLDS]).then_some(self.at[0])
    }

    pub fn largest(self) -> i64 {
        self.at.into_iter().fold(i64::MIN, i64::max)
    }

    pub fn smallest(self) -> i64 {
        self.at.into_iter().fold(i64::MAX, i64::min)
    }

    pub fn map(self, f: impl Fn(i64) -> i64) -> Size {
        Size { at: self.at.map(f), ..self }
    }

    /// Static if both are.
    pub fn zip(self, other: Size, f: impl Fn(i64, i64) -> i64) -> Size {
        Size {
            at: std::array::from_fn(|w| f(self.at[w], other.at[w])),
            is_static: self.is_static && other.is_static,
        }
    }

    pub fn product(sizes: impl IntoIterator<Item = Size>) -> Size {
        sizes.into_iter().fold(Size::ONE, |product, size| product.zip(size, i64::saturating_mul))
    }
}

/// A shape as a type has it.
pub(super) fn declared(shape: &[Size]) -> Vec<i64> {
    shape.iter().map(|size| size.declared()).collect()
}
