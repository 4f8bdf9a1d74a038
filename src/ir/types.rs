//! The builtin types.

use super::{AffineMap, FloatType};
use std::borrow::Cow;
use std::sync::Arc;

/// A size, stride or offset that is known only at run time. MLIR uses the same number.
pub const DYNAMIC: i64 = i64::MIN;

/// The type of a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// A signless integer of 1 to 64 bits. A function with any other width cannot be judged.
    Int(u32),
    /// A signless integer of 65 to 128 bits.
    WideInt(u32),
    /// A signed integer of 1 to 64 bits, such as `si32`.
    Signed(u32),
    /// An unsigned integer of 1 to 64 bits, such as `ui8`.
    Unsigned(u32),
    /// `index`, which has 64 bits.
    Index,
    /// A float.
    Float(FloatType),
    /// A complex number, with the float type of its two parts.
    Complex(Arc<Type>),
    /// A ranked tensor, memref or vector.
    Shaped(Arc<Shaped>),
    /// An unranked tensor or memref. Its `shape` is empty.
    Unranked(Arc<Shaped>),
    /// Argument and result types.
    Function(Arc<(Vec<Type>, Vec<Type>)>),
    /// Any other type, as text. A later release may give it a variant of its own.
    Other(Arc<str>),
}

/// What holds the elements of a [`Shaped`] type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Container {
    /// `tensor<...>`
    Tensor,
    /// `memref<...>`
    MemRef,
    /// `vector<...>`
    Vector,
}

/// Where a memref's elements lie in its buffer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Row-major and dense.
    Identity,
    /// Strides, then the offset. Each may be [`DYNAMIC`].
    Strided(Vec<i64>, i64),
    /// An affine map from indices to positions.
    Map(AffineMap),
}

/// A type with a shape and an element type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shaped {
    /// Tensor, memref or vector.
    pub container: Container,
    /// The sizes, each of which may be [`DYNAMIC`]. A scalable dimension has its size for a `vscale` of 1.
    pub shape: Vec<i64>,
    /// The element type.
    pub element: Type,
    /// Always [`Layout::Identity`] for tensors and vectors.
    pub layout: Layout,
    /// A memref's memory space or a tensor's encoding, as text.
    pub(crate) space: Option<Arc<str>>,
    /// A bit for each scalable dimension of a vector, with the lowest for the first.
    pub(crate) scalable: u64,
}

impl Shaped {
    /// Whether that dimension of a vector is scalable, as the second is in `vector<2x[4]xf32>`.
    pub fn is_scalable(&self, dim: usize) -> bool {
        dim < 64 && self.scalable >> dim & 1 == 1
    }

    /// The layout of a subview of this memref that keeps its rank. `None` if its own layout is a map.
    pub(crate) fn layout_of_subview(&self, offsets: &[i64], steps: &[i64]) -> Option<Layout> {
        let known = |number: i64| (number != DYNAMIC).then_some(number);
        let times = |a: i64, b: i64| known(a)?.checked_mul(known(b)?);
        let (strides, start) = match &self.layout {
            Layout::Strided(strides, start) => (strides.clone(), *start),
            Layout::Identity => {
                let stride =
                    |dim: usize| self.shape[dim + 1..].iter().try_fold(1, |all, &size| times(all, size));
                ((0..self.shape.len()).map(|dim| stride(dim).unwrap_or(DYNAMIC)).collect(), 0)
            }
            Layout::Map(_) => return None,
        };
        let moved = offsets.iter().zip(&strides).filter(|(offset, _)| **offset != 0);
        let start = moved.fold(start, |start, (&offset, &stride)| {
            known(start).and_then(|start| start.checked_add(times(offset, stride)?)).unwrap_or(DYNAMIC)
        });
        let strides =
            strides.iter().zip(steps).map(|(&stride, &step)| times(stride, step).unwrap_or(DYNAMIC));
        Some(Layout::Strided(strides.collect(), start))
    }
}

impl Type {
    /// `i1`
    pub const I1: Type = Type::Int(1);
    /// `i32`
    pub const I32: Type = Type::Int(32);
    /// `i64`
    pub const I64: Type = Type::Int(64);
    /// `f32`
    pub const F32: Type = Type::Float(FloatType::F32);

    /// A tensor, a vector, or a memref with the identity layout.
    pub fn shaped(container: Container, shape: impl Into<Vec<i64>>, element: Type) -> Type {
        Shaped { container, shape: shape.into(), element, layout: Layout::Identity, space: None, scalable: 0 }
            .into()
    }

    /// A ranked tensor.
    pub fn tensor(shape: impl Into<Vec<i64>>, element: Type) -> Type {
        Type::shaped(Container::Tensor, shape, element)
    }

    /// The parts of a ranked tensor, memref or vector type.
    pub fn as_shaped(&self) -> Option<&Shaped> {
        match self {
            Type::Shaped(shaped) => Some(shaped),
            _ => None,
        }
    }

    /// Whether this is a shaped type of that kind.
    pub fn is(&self, container: Container) -> bool {
        matches!(self, Type::Shaped(shaped) | Type::Unranked(shaped) if shaped.container == container)
    }

    /// The sizes. A scalar has none.
    pub fn shape(&self) -> &[i64] {
        self.as_shaped().map_or(&[], |shaped| &shaped.shape)
    }

    /// The element type. A scalar is its own.
    pub fn element(&self) -> &Type {
        if let Type::Shaped(shaped) | Type::Unranked(shaped) = self { &shaped.element } else { self }
    }

    /// The element type, or for a memref of vectors that of the vectors.
    pub(crate) fn scalar(&self) -> &Type {
        if self.is_memref_of_vectors() { self.element().element() } else { self.element() }
    }

    pub(crate) fn is_memref_of_vectors(&self) -> bool {
        self.is(Container::MemRef) && self.element().is(Container::Vector)
    }

    /// Whether it is a scalable vector, or holds such vectors.
    pub(crate) fn is_scalable(&self) -> bool {
        matches!(self, Type::Shaped(shaped) | Type::Unranked(shaped) if shaped.scalable != 0 || shaped.element.is_scalable())
    }

    /// The type with the sizes that its scalable dimensions have at this `vscale`. They stay marked as scalable.
    pub(crate) fn at_vscale(&self, vscale: i64) -> Cow<'_, Type> {
        let scale = |shaped: &Shaped| {
            let size = |(dim, &size): (usize, &i64)| {
                if shaped.is_scalable(dim) { size.saturating_mul(vscale) } else { size }
            };
            let shape = shaped.shape.iter().enumerate().map(size).collect();
            Arc::new(Shaped {
                shape,
                element: shaped.element.at_vscale(vscale).into_owned(),
                ..shaped.clone()
            })
        };
        match self {
            Type::Shaped(shaped) if self.is_scalable() => Cow::Owned(Type::Shaped(scale(shaped))),
            Type::Unranked(shaped) if self.is_scalable() => Cow::Owned(Type::Unranked(scale(shaped))),
            // An aggregate of `llvm` is text, and may have scalable vectors in it.
            Type::Other(text) if text.starts_with("!llvm.") && text.contains("vector<[") => {
                let scale = |piece: &str| {
                    let (size, rest) = piece.split_once(']')?;
                    Some(format!("{}]{rest}", size.parse::<i64>().ok()?.saturating_mul(vscale)))
                };
                let pieces: Vec<String> =
                    text.split("vector<[").map(|piece| scale(piece).unwrap_or(piece.into())).collect();
                Cow::Owned(Type::Other(pieces.join("vector<[").into()))
            }
            _ => Cow::Borrowed(self),
        }
    }

    pub(crate) fn is_unranked(&self) -> bool {
        matches!(self, Type::Unranked(_))
    }

    /// Whether it is a tensor, a memref or a vector, with a rank or without.
    pub(crate) fn has_elements(&self) -> bool {
        matches!(self, Type::Shaped(_) | Type::Unranked(_))
    }

    /// A memref of vectors as the memref of scalars that has the same bytes, with the dimensions of the vectors
    /// last. Any other type stays as it is.
    pub(crate) fn flattened(&self) -> Cow<'_, Type> {
        let Some(shaped) = self.as_shaped().filter(|_| self.is_memref_of_vectors()) else {
            return Cow::Borrowed(self);
        };
        let lanes = shaped.element.shape();
        let lanes_from =
            |dim: usize| lanes[dim..].iter().fold(1i64, |count, &size| count.saturating_mul(size));
        let scale = |step: &i64| if *step == DYNAMIC { DYNAMIC } else { step.saturating_mul(lanes_from(0)) };
        let layout = match &shaped.layout {
            Layout::Strided(strides, offset) => {
                let strides = strides.iter().map(scale).chain((1..=lanes.len()).map(lanes_from));
                Layout::Strided(strides.collect(), scale(offset))
            }
            other => other.clone(),
        };
        let (shape, element) = ([&shaped.shape, lanes].concat(), self.scalar().clone());
        Cow::Owned(Shaped { shape, element, layout, ..shaped.clone() }.into())
    }

    /// Whether its elements have two parts: real and imaginary, or the low and the high bits of a wide integer.
    pub(crate) fn has_parts(&self) -> bool {
        matches!(self.scalar(), Type::Complex(_) | Type::WideInt(_))
    }

    /// The type of the parts of its elements, or of the elements themselves if they have none.
    pub(crate) fn part(&self) -> &Type {
        match self.scalar() {
            Type::Complex(part) => part,
            Type::WideInt(_) => &Type::I64,
            whole => whole,
        }
    }

    /// [`Type::flattened`], with a last dimension for the parts of its elements if they have any. Arguments and
    /// outputs have this shape.
    pub(crate) fn in_parts(&self) -> Cow<'_, Type> {
        let (flat, element) = (self.flattened(), self.part());
        if !self.has_parts() {
            return flat;
        }
        let (shape, element) = ([flat.shape(), &[2]].concat(), element.clone());
        Cow::Owned(match &*flat {
            Type::Unranked(shaped) => Type::Unranked(Arc::new(Shaped { element, ..(**shaped).clone() })),
            Type::Shaped(shaped) => Type::shaped(shaped.container, shape, element),
            _ => Type::tensor(shape, element),
        })
    }

    /// The number of bits of an integer of up to 64, an index or a float, or of the integer that stores a quantized value.
    pub fn width(&self) -> Option<u32> {
        match self {
            Type::Int(width) | Type::Signed(width) | Type::Unsigned(width) => Some(*width),
            Type::Index => Some(64),
            Type::Float(format) => Some(format.width()),
            _ => self.quantized_storage()?.width(),
        }
    }

    /// The integer type that stores a `!quant.uniform`.
    pub(crate) fn quantized_storage(&self) -> Option<Type> {
        let Type::Other(text) = self else { return None };
        let storage = text.strip_prefix("!quant.uniform<")?.split([':', '<']).next()?;
        let (sign, width) = storage.split_at_checked(1)?;
        let width = width.parse().ok().filter(|width| (1..=32).contains(width))?;
        Some(if sign == "u" { Type::Unsigned(width) } else { Type::Int(width) })
    }

    pub(crate) fn is_float(&self) -> bool {
        matches!(self, Type::Float(_))
    }

    /// The same container and shape around another element type.
    pub(crate) fn with_element(&self, element: Type) -> Type {
        match self.as_shaped() {
            Some(shaped) => Shaped { element, ..shaped.clone() }.into(),
            None => element,
        }
    }

    /// The same container and element type with another shape. A scalar stays as it is.
    pub(crate) fn with_shape(&self, shape: impl Into<Vec<i64>>) -> Type {
        let (Some(shaped), shape) = (self.as_shaped(), shape.into()) else { return self.clone() };
        let scalable = if shape.len() == shaped.shape.len() { shaped.scalable } else { 0 };
        Shaped { shape, scalable, ..shaped.clone() }.into()
    }
}

impl From<Shaped> for Type {
    fn from(shaped: Shaped) -> Type {
        Type::Shaped(Arc::new(shaped))
    }
}
