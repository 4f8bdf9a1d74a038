//! The builtin attributes. A dialect's own attributes stay text.

use super::{AffineMap, FloatType, IntegerSet, Type};
use std::borrow::Cow;

/// A constant attached to an op.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attr {
    /// Present, with no value.
    Unit,
    /// An integer, an index or a boolean (`i1`, where true is 1).
    Int(i64, Type),
    /// A float, as the bits of its format.
    Float(u64, FloatType),
    /// A string, with its escapes as written.
    Str(String),
    /// A type.
    Type(Type),
    /// `@name`, without the `@` and without quotes.
    Symbol(String),
    /// `[a, b]`
    Array(Vec<Attr>),
    /// `array<i64: 1, 2>`: the integer width and the elements.
    DenseArray(u32, Vec<i64>),
    /// `dense<...>`: the shaped type and the bits of each element, or of one if all are equal.
    Dense(Type, Vec<u64>),
    /// `dense_resource<...>`: the name of the blob, the shaped type and the bits of each element.
    Resource(Box<(String, Type, Vec<u64>)>),
    /// `affine_map<...>`
    Map(AffineMap),
    /// `affine_set<...>`
    Set(IntegerSet),
    /// Any other attribute, as text, such as `#arith.overflow<nsw>`. A later release may give a builtin
    /// one a variant of its own.
    Other(Cow<'static, str>),
}

impl Attr {
    /// An attribute of a dialect, from its text.
    pub fn other(text: impl Into<Cow<'static, str>>) -> Attr {
        Attr::Other(text.into())
    }

    /// `array<i64: ...>`
    pub fn i64_array(elements: impl IntoIterator<Item = i64>) -> Attr {
        Attr::DenseArray(64, elements.into_iter().collect())
    }

    /// `[affine_map<...>, ...]`
    pub fn maps(maps: impl IntoIterator<Item = AffineMap>) -> Attr {
        Attr::Array(maps.into_iter().map(Attr::Map).collect())
    }

    /// The value of an integer attribute.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Attr::Int(value, _) => Some(*value),
            _ => None,
        }
    }

    /// The text of a string or the name of a symbol.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Attr::Str(text) | Attr::Symbol(text) => Some(text),
            _ => None,
        }
    }

    /// The elements of `[...]`.
    pub fn as_array(&self) -> Option<&[Attr]> {
        match self {
            Attr::Array(elements) => Some(elements),
            _ => None,
        }
    }

    /// The type and the bits of `dense<...>` or of `dense_resource<...>`.
    pub(crate) fn as_elements(&self) -> Option<(&Type, &[u64])> {
        match self {
            Attr::Dense(ty, bits) => Some((ty, bits)),
            Attr::Resource(resource) => Some((&resource.1, &resource.2)),
            _ => None,
        }
    }

    /// An affine map.
    pub fn as_map(&self) -> Option<&AffineMap> {
        match self {
            Attr::Map(map) => Some(map),
            _ => None,
        }
    }

    /// The maps of `[affine_map<...>, ...]`.
    pub fn as_maps(&self) -> Option<Vec<AffineMap>> {
        self.as_array()?.iter().map(|element| element.as_map().cloned()).collect()
    }

    /// The integers of `array<...>`, `[...]` or a one-dimensional `dense<...>`.
    pub fn as_ints(&self) -> Option<Vec<i64>> {
        match self {
            Attr::DenseArray(_, elements) => Some(elements.clone()),
            Attr::Array(elements) => elements.iter().map(Attr::as_int).collect(),
            Attr::Dense(ty, bits) => match ty.shape() {
                &[length @ 0..=4096] => {
                    Some(bits.iter().cycle().take(length as usize).map(|&bits| bits as i64).collect())
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The words between the angle brackets of a dialect's enum: `nsw` and `nuw` in
    /// `#arith.overflow<nsw, nuw>`.
    pub fn keywords(&self) -> impl Iterator<Item = &str> {
        let text = match self {
            Attr::Other(text) => text.split_once('<').map_or("", |(_, rest)| rest.trim_end_matches('>')),
            _ => "",
        };
        text.split(',').map(str::trim).filter(|word| !word.is_empty())
    }
}
