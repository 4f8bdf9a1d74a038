//! Run-time values.

use crate::ir::{DYNAMIC, FloatType, Type};
use ndarray::{ArrayD, IxDyn};
use smallvec::SmallVec;
use std::sync::Arc;

/// The low `width` bits.
pub(crate) fn mask(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

pub(crate) fn sign_extend(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// One element: its bits, and how far they can be relied on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scalar {
    /// Zero above the width of its type.
    pub bits: u64,
    /// The upper half of an `f64`: how far a free choice may move the value.
    slack: u32,
    pub(super) marks: u8,
}

impl Scalar {
    const IS_POISON: u8 = 1;
    /// Read from memory that nothing has written.
    pub(super) const GARBAGE: u8 = 2;
    pub(super) const FREE_SIGN: u8 = 4;
    /// A computed NaN, whose sign and payload are free.
    pub(super) const FREE_NAN: u8 = 8;

    /// It depends on an op that a pass may know more about than we do.
    pub(super) const OPAQUE: u8 = 16;

    /// It stands for a term, whose number is in `slack`. See [`super::symbolic`].
    const SYMBOL: u8 = 128;

    pub const POISON: Scalar = Scalar { bits: 0, slack: 0, marks: Scalar::IS_POISON };

    pub const fn new(bits: u64) -> Scalar {
        Scalar { bits, slack: 0, marks: 0 }
    }

    pub fn index(value: i64) -> Scalar {
        Scalar::new(value as u64)
    }

    pub fn is_poison(self) -> bool {
        self.has(Scalar::IS_POISON)
    }

    #[inline]
    pub fn is_symbol(self) -> bool {
        self.has(Scalar::SYMBOL)
    }

    pub(super) fn symbol(self) -> Option<u32> {
        self.is_symbol().then_some(self.slack)
    }

    pub(super) fn naming(self, symbol: u32) -> Scalar {
        Scalar { slack: symbol, ..self.marked(Scalar::SYMBOL) }
    }

    pub fn is_garbage(self) -> bool {
        self.has(Scalar::GARBAGE)
    }

    pub fn depends_on_opaque(self) -> bool {
        self.has(Scalar::OPAQUE)
    }

    pub(super) fn without_dependence(self) -> Scalar {
        Scalar { marks: self.marks & !Scalar::OPAQUE, ..self }
    }

    /// Whether it stands for more than one value.
    pub(super) fn is_loose(self) -> bool {
        self.marks & !(Scalar::GARBAGE | Scalar::OPAQUE) != 0 || self.slack > 0
    }

    /// `width` of its bits, from bit `low` up.
    pub fn part(self, low: u32, width: u32) -> Scalar {
        Scalar { bits: self.bits >> low & mask(width), ..self.as_bits() }
    }

    /// Itself with the bits of `high` from bit `low` up. It is poison if either is.
    pub fn joined(self, high: Scalar, low: u32) -> Scalar {
        Scalar::new(self.bits | high.bits << low).marked(self.marks | high.marks)
    }

    pub(super) fn has(self, mark: u8) -> bool {
        self.marks & mark != 0
    }

    pub(super) fn marked(self, mark: u8) -> Scalar {
        Scalar { marks: self.marks | mark, ..self }
    }

    pub(super) fn has_slack(self) -> bool {
        self.slack > 0
    }

    pub(super) fn slack(self) -> f64 {
        f64::from_bits(u64::from(self.slack) << 32)
    }

    /// The element as mere bits. Those of a value that a free choice can move are anyone's guess.
    pub(super) fn as_bits(self) -> Scalar {
        if self.is_loose() {
            Scalar::POISON.marked(self.marks & (Scalar::OPAQUE | Scalar::SYMBOL))
        } else {
            self
        }
    }

    /// Adds to the slack. A value that could then overflow could be anything.
    pub(super) fn widened(self, extra: f64, format: FloatType) -> Scalar {
        let (magnitude, slack) = (format.decode(self.bits).abs(), self.slack() + extra);
        if !magnitude.is_finite() || self.is_poison() || extra == 0.0 {
            self
        } else if format.decode(format.encode(magnitude + slack)).is_finite() {
            Scalar { slack: slack.to_bits().div_ceil(1 << 32) as u32, ..self }
        } else {
            Scalar::POISON
        }
    }

    /// Whether `other` is a value that this one stands for. Neither is poison.
    pub fn admits(self, other: Scalar, ty: &Type) -> bool {
        let Type::Float(format) = ty else { return self.bits == other.bits };
        let sign = if self.has(Scalar::FREE_SIGN) { format.sign_bit() } else { 0 };
        let (own, other) = (self.bits | sign, other.bits | sign);
        own == other
            || (format.is_nan(own) && format.is_nan(other))
            || (self.slack > 0 && (format.decode(own) - format.decode(other)).abs() <= self.slack())
    }
}

/// The elements of a tensor or a vector, always in row-major order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tensor(Arc<ArrayD<Scalar>>);

impl Tensor {
    /// # Panics
    /// If the elements do not fill the shape.
    pub fn new(shape: &[usize], elements: Vec<Scalar>) -> Tensor {
        ArrayD::from_shape_vec(IxDyn(shape), elements).expect("the elements fill the shape").into()
    }

    pub fn filled(shape: &[usize], element: Scalar) -> Tensor {
        ArrayD::from_elem(IxDyn(shape), element).into()
    }

    pub fn shape(&self) -> &[usize] {
        self.0.shape()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether another value shares its elements.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub fn array(&self) -> &ArrayD<Scalar> {
        &self.0
    }

    pub fn elements(&self) -> &[Scalar] {
        self.0.as_slice().expect("tensors are row-major")
    }

    /// Copies the elements first if another value shares them.
    pub fn elements_mut(&mut self) -> &mut [Scalar] {
        Arc::make_mut(&mut self.0).as_slice_mut().expect("tensors are row-major")
    }

    /// Whether the shape is one that the static `sizes` allow.
    pub(super) fn fits(&self, sizes: &[i64]) -> bool {
        sizes.len() == self.shape().len()
            && sizes.iter().zip(self.shape()).all(|(&size, &actual)| size == DYNAMIC || size == actual as i64)
    }
}

impl From<ArrayD<Scalar>> for Tensor {
    fn from(array: ArrayD<Scalar>) -> Tensor {
        Tensor(Arc::new(if array.is_standard_layout() {
            array
        } else {
            array.as_standard_layout().into_owned()
        }))
    }
}

/// Sizes, strides or indices.
pub(super) type Dims = SmallVec<[i64; 6]>;

/// A strided window onto a flat sequence of elements: a memref's layout, or a slice of a tensor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Window {
    pub(super) offset: i64,
    pub(super) sizes: Dims,
    pub(super) strides: Dims,
}

/// A memref.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub(super) buffer: usize,
    pub(super) window: Window,
    /// For a view of a buffer of bytes: the first byte, and the bytes in an element.
    pub(super) bytes: Option<(i64, i64)>,
}

/// What an SSA value holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Val {
    Scalar(Scalar),
    Tensor(Tensor),
    MemRef(Arc<View>),
    /// A tensor or memref of which even the shape is poison.
    Poison,
}

impl Val {
    /// The elements of a scalar or a tensor.
    pub fn elements(&self) -> &[Scalar] {
        match self {
            Val::Scalar(scalar) => std::slice::from_ref(scalar),
            Val::Tensor(tensor) => tensor.elements(),
            Val::MemRef(_) | Val::Poison => &[],
        }
    }

    /// The elements of a scalar or a tensor.
    pub fn elements_mut(&mut self) -> &mut [Scalar] {
        match self {
            Val::Scalar(scalar) => std::slice::from_mut(scalar),
            Val::Tensor(tensor) => tensor.elements_mut(),
            Val::MemRef(_) | Val::Poison => &mut [],
        }
    }

    /// Whether it stands for more than one value.
    pub(super) fn is_loose(&self) -> bool {
        *self == Val::Poison || self.elements().iter().any(|element| element.is_loose())
    }

    /// The shape of a tensor. Anything else has none.
    pub fn shape(&self) -> &[usize] {
        if let Val::Tensor(tensor) = self { tensor.shape() } else { &[] }
    }
}

impl From<Scalar> for Val {
    fn from(scalar: Scalar) -> Val {
        Val::Scalar(scalar)
    }
}

impl From<Tensor> for Val {
    fn from(tensor: Tensor) -> Val {
        Val::Tensor(tensor)
    }
}

impl From<View> for Val {
    fn from(view: View) -> Val {
        Val::MemRef(Arc::new(view))
    }
}
