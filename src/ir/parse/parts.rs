//! Constants of complex numbers and of wide integers. They stay text, and are read into parts on demand.

use super::attr::elements;
use super::parse_type;
use crate::ir::{Attr, Type};
use std::sync::Arc;

/// The integers in a list of literals, or in a string of little-endian bytes in hexadecimal.
fn wide_integers(text: &str, width: u32) -> Option<Vec<u128>> {
    if text.starts_with('"') {
        let bytes = elements(text, &Type::Int(8), 0)?;
        let join = |bytes: &[u64]| bytes.iter().rev().fold(0, |high, &byte| high << 8 | u128::from(byte));
        return Some(bytes.chunks(width.div_ceil(8) as usize).map(join).collect());
    }
    let read = |literal: &str| match literal.strip_prefix('-') {
        Some(digits) => digits.parse().ok().map(u128::wrapping_neg),
        None => literal.parse().ok(),
    };
    text.split(['[', ']', ',', ' ']).filter(|literal| !literal.is_empty()).map(read).collect()
}

/// Nested lists in this shape. One item alone stands for all.
fn nested(items: &[String], shape: &[i64]) -> String {
    match (items, shape) {
        ([_, _, ..], [outer, inner @ ..]) => {
            let rows = items.chunks((items.len() / (*outer).max(1) as usize).max(1));
            let row = |row: &[String]| match row {
                [only] => format!("{}{only}{}", "[".repeat(inner.len()), "]".repeat(inner.len())),
                _ => nested(row, inner),
            };
            format!("[{}]", rows.map(row).collect::<Vec<_>>().join(", "))
        }
        _ => items.concat(),
    }
}

impl Attr {
    /// The type of a constant whose elements [have parts](Type::has_parts), and the bits of the parts of all its
    /// elements, or of one if all are equal.
    pub(crate) fn as_parts(&self) -> Option<(Type, Vec<u64>)> {
        if let Some([Attr::Float(real, format), Attr::Float(imaginary, _)]) = self.as_array() {
            return Some((Type::Complex(Arc::new(Type::Float(*format))), vec![*real, *imaginary]));
        }
        let Attr::Other(text) = self else { return None };
        let (value, ty) = text.rsplit_once(" : ")?;
        let (value, ty) = (value.trim_start_matches("dense<").trim_end_matches('>'), parse_type(ty).ok()?);
        let bits = match *ty.element() {
            Type::Complex(_) => elements(value, ty.part(), 0)?,
            Type::WideInt(width) => {
                let parts = |whole: u128| [whole as u64, (whole << (128 - width) >> (192 - width)) as u64];
                wide_integers(value, width)?.into_iter().flat_map(parts).collect()
            }
            _ => return None,
        };
        Some((ty, bits))
    }

    /// The opposite of [`Attr::as_parts`].
    pub(crate) fn of_parts(ty: &Type, bits: &[u64]) -> Attr {
        let pairs = bits.as_chunks::<2>().0.iter();
        let items: Vec<String> = match (ty.element(), ty.part()) {
            (Type::WideInt(width), _) => {
                let whole = |&[low, high]: &[u64; 2]| i128::from(high as i64) << 64 | i128::from(low);
                pairs.map(|parts| (whole(parts) << (128 - width) >> (128 - width)).to_string()).collect()
            }
            (_, Type::Float(format)) if !ty.has_elements() => {
                return Attr::Array(bits.iter().map(|&part| Attr::Float(part, *format)).collect());
            }
            _ => pairs.map(|[real, imaginary]| format!("({real:#X},{imaginary:#X})")).collect(),
        };
        let value = nested(&items, ty.shape());
        Attr::other(if ty.has_elements() {
            format!("dense<{value}> : {ty}")
        } else {
            format!("{value} : {ty}")
        })
    }
}
