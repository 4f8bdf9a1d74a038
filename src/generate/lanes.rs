//! The shapes of vectors, as lists of [`Size`]. A size that is not static stands for a scalable dimension.

use super::builder::Gen;
use super::size::Size;
use crate::interp::{vscale_of, with_nth_vscale};
use crate::ir::{Attr, Container, Layout, Shaped, Type};

/// The sizes from which one program draws its dimensions. Each kind of pattern needs one sort: dimensions of size
/// one to drop, even ones to unroll or to pack into bytes, or a whole register tile.
const SIZE_SETS: &[(usize, &[i64])] = &[
    (16, &[2, 3, 2, 4, 1]),
    (12, &[2, 1, 1, 3, 1]),
    (12, &[2, 4, 4, 2, 8, 6]),
    (3, &[4, 2, 5, 7, 8]),
    (1, &[16, 16, 1]),
];
/// The values of [`Dimensions::scalable_percent`].
const SCALABLE_PERCENTS: &[(usize, u32)] = &[(5, 0), (1, 40)];
const RANKS: &[(usize, usize)] = &[(18, 1), (18, 2), (7, 3), (1, 4), (1, 0)];

/// The most lanes of a vector, at any `vscale`.
const MOST_LANES: i64 = 256;

/// How one program draws the dimensions of its vectors.
#[derive(Clone, Copy)]
pub(super) struct Dimensions {
    sizes: &'static [i64],
    /// How often a dimension is scalable.
    pub scalable_percent: u32,
}

impl Dimensions {
    pub fn draw(g: &mut Gen<'_, '_>) -> Dimensions {
        Dimensions {
            sizes: g.choose.weighted(SIZE_SETS),
            scalable_percent: g.choose.weighted(SCALABLE_PERCENTS),
        }
    }

    pub fn fixed(self, g: &mut Gen<'_, '_>) -> Size {
        Size::fixed(g.choose.pick(self.sizes))
    }

    pub fn one(self, g: &mut Gen<'_, '_>) -> Size {
        let size = self.fixed(g);
        if g.choose.chance(self.scalable_percent) { scalable(size.at[0].min(4)) } else { size }
    }

    pub fn shape(self, g: &mut Gen<'_, '_>) -> Vec<Size> {
        let mut lanes: Vec<Size> = (0..g.choose.weighted(RANKS)).map(|_| self.one(g)).collect();
        while !is_small(&lanes) {
            lanes.remove(0);
        }
        lanes
    }
}

/// The dimension `[least]`.
pub(super) fn scalable(least: i64) -> Size {
    Size::dynamic(std::array::from_fn(|world| least * vscale_of(with_nth_vscale(0, world))))
}

pub(super) fn is_small(lanes: &[Size]) -> bool {
    lanes.len() <= 5 && Size::product(lanes.iter().copied()).largest() <= MOST_LANES
}

pub(super) fn is_fixed(lanes: &[Size]) -> bool {
    lanes.iter().all(|size| size.is_static)
}

/// The dimensions of a vector type. A scalar has none.
pub(super) fn lanes_of(ty: &Type) -> Vec<Size> {
    let Some(shaped) = ty.as_shaped() else { return Vec::new() };
    let dimension = |(dim, &size)| if shaped.is_scalable(dim) { scalable(size) } else { Size::fixed(size) };
    shaped.shape.iter().enumerate().map(dimension).collect()
}

pub(super) fn vector_type(lanes: &[Size], element: &Type) -> Type {
    let scalable = lanes.iter().rev().fold(0, |bits, size| bits << 1 | u64::from(!size.is_static));
    let (shape, element) = (lanes.iter().map(|size| size.smallest()).collect(), element.clone());
    Shaped { container: Container::Vector, shape, element, layout: Layout::Identity, space: None, scalable }
        .into()
}

/// Like [`vector_type`], but without dimensions it is the scalar type.
pub(super) fn vector_or_scalar(lanes: &[Size], element: &Type) -> Type {
    if lanes.is_empty() { element.clone() } else { vector_type(lanes, element) }
}

/// `[1, 2]`
pub(super) fn integer_array(integers: impl IntoIterator<Item = i64>) -> Attr {
    Attr::Array(integers.into_iter().map(|integer| Attr::Int(integer, Type::I64)).collect())
}

impl Gen<'_, '_> {
    /// A list that release 19 writes as `[1, 2]`, and later ones as `array<i64: 1, 2>`.
    pub(super) fn integer_list(&self, integers: impl IntoIterator<Item = i64>) -> Attr {
        if self.features.has("dense lists in vector") {
            Attr::i64_array(integers)
        } else {
            integer_array(integers)
        }
    }
}
