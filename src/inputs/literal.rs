//! Values as text, for findings and the command line.

use crate::interp::{Scalar, Tensor, VSCALES, Val, mask, sign_extend};
use crate::ir::{DYNAMIC, Type, parse_type};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;

/// The most elements that are shown in full, and how many stand for more than that.
const MOST_SHOWN: usize = 256;
const EXCERPT_LENGTH: usize = 8;

/// A scalar, or the elements of a tensor, vector or memref.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Literal {
    /// The declared type.
    #[serde(rename = "type")]
    pub ty: String,
    /// The run-time sizes.
    pub shape: Vec<usize>,
    /// In row-major order: a decimal number, `true`, `false`, `inf`, `-inf`, `nan`, the bits of any
    /// other NaN in hexadecimal, or `poison`. Empty if even the shape is poison. The two parts of a complex
    /// number lie along a last dimension.
    pub elements: Vec<String>,
}

fn write_element(element: Scalar, ty: &Type) -> String {
    match ty {
        _ if element.is_poison() => "poison".into(),
        Type::Int(1) => (element.bits == 1).to_string(),
        Type::Float(format) if element.bits == format.quiet_nan() => "nan".into(),
        Type::Float(format) if format.is_nan(element.bits) => format!("{:#X}", element.bits),
        Type::Float(format) => {
            let value = format.decode(element.bits);
            let short = format!("{:?}", value as f32);
            let is_exact = short.parse().is_ok_and(|read| format.encode(read) == element.bits);
            if is_exact { short } else { format!("{value:?}") }
        }
        Type::Unsigned(_) => element.bits.to_string(),
        _ => sign_extend(element.bits, ty.width().unwrap_or(64)).to_string(),
    }
}

fn read_element(text: &str, ty: &Type) -> Option<Scalar> {
    // A value of an unknown type is a token of 64 bits.
    let width = ty.width().unwrap_or(64);
    let bits = match (text, text.strip_prefix("0x"), ty) {
        ("poison", ..) => return Some(Scalar::POISON),
        ("true" | "false", _, Type::Int(1)) => (text == "true").into(),
        (_, Some(hex), _) => u64::from_str_radix(hex, 16).ok().filter(|&bits| bits <= mask(width))?,
        (_, None, Type::Float(format)) => format.encode(text.parse().ok()?),
        _ => {
            text.parse::<i128>().ok().filter(|value| (-1 << (width - 1)..1 << width).contains(value))? as u64
        }
    };
    Some(Scalar::new(bits & mask(width)))
}

fn write_wide(parts: &[Scalar], width: u32) -> String {
    let bits = parts.iter().rev().fold(0, |high, part| high << 64 | i128::from(part.bits));
    let is_poison = parts.iter().any(|part| part.is_poison());
    if is_poison { "poison".into() } else { (bits << (128 - width) >> (128 - width)).to_string() }
}

fn read_wide(text: &str, width: u32) -> Option<[Scalar; 2]> {
    if text == "poison" {
        return Some([Scalar::POISON; 2]);
    }
    let signed = text.parse::<i128>().ok().filter(|value| matches!(value >> (width - 1), -1..=1));
    let bits = signed.map(|value| value as u128).or(text.parse().ok().filter(|_| width == 128))?;
    Some([bits as u64, (bits >> 64) as u64 & mask(width - 64)].map(Scalar::new))
}

/// The type whose shape the text has. A wide integer is written as one number.
fn as_written(ty: &Type) -> Cow<'_, Type> {
    if let Type::WideInt(_) = ty.scalar() { ty.flattened() } else { ty.in_parts() }
}

impl Literal {
    pub fn new(value: &Val, ty: &Type) -> Literal {
        if let (Type::WideInt(width), [shape @ .., 2]) = (ty.scalar(), value.shape()) {
            let elements = value.elements().chunks(2).map(|parts| write_wide(parts, *width)).collect();
            return Literal { ty: ty.to_string(), shape: shape.to_vec(), elements };
        }
        let elements = value.elements().iter().map(|&element| write_element(element, ty.part())).collect();
        Literal { ty: ty.to_string(), shape: value.shape().to_vec(), elements }
    }

    /// Reads `3`, `[[1, 2], [3, 4]]`, or one element that fills a static shape.
    pub fn parse(text: &str, ty: &Type) -> Result<Literal, String> {
        let words =
            text.split(|c: char| "[],".contains(c) || c.is_whitespace()).filter(|word| !word.is_empty());
        let mut literal =
            Literal { ty: ty.to_string(), shape: Vec::new(), elements: words.map(String::from).collect() };
        let depth = text.bytes().take_while(|byte| b"[ ".contains(byte)).filter(|&byte| byte == b'[').count();
        let ranked = Type::tensor(vec![DYNAMIC; depth], ty.element().clone());
        let ty = if ty.is_unranked() { &ranked } else { &*as_written(ty) };
        if !text.contains('[') && !ty.shape().contains(&DYNAMIC) {
            literal.shape = ty.shape().iter().map(|&size| size as usize).collect();
            let count = literal.shape.iter().fold(1usize, |count, &size| count.saturating_mul(size));
            if let [only] = &literal.elements[..] {
                literal.elements = vec![only.clone(); count.min(crate::interp::MAX_ELEMENTS)];
            }
        } else {
            // The number of lists that open at each depth, and then of elements, gives the shape.
            let (mut opened, mut depth) = (vec![0usize; ty.shape().len()], 0usize);
            for bracket in text.chars().filter(|c| "[]".contains(*c)) {
                if bracket == '[' {
                    *opened.get_mut(depth).ok_or_else(|| format!("`{text}` nests too deeply for {ty}"))? += 1;
                }
                depth = if bracket == '[' { depth + 1 } else { depth.saturating_sub(1) };
            }
            opened.push(literal.elements.len());
            literal.shape = opened.windows(2).map(|pair| pair[1] / pair[0].max(1)).collect();
        }
        literal.value().map(|_| literal)
    }

    /// The value, if the elements and the shape suit the type.
    pub fn value(&self) -> Result<Val, String> {
        let ty = parse_type(&self.ty)
            .map_err(|error| format!("`{}` is not a type: {}", self.ty, error.message))?;
        let at_vscale = |vscale| as_written(&ty.at_vscale(vscale)).into_owned();
        let has_shape = |shape: &[i64]| {
            shape.iter().zip(&self.shape).all(|(&size, &own)| size == DYNAMIC || size == own as i64)
        };
        let ty = match ty.is_unranked() {
            true => Type::tensor(vec![DYNAMIC; self.shape.len()], ty.element().clone()),
            false => {
                VSCALES.into_iter().map(at_vscale).find(|ty| has_shape(ty.shape())).unwrap_or(at_vscale(1))
            }
        };
        let read = |text: &String| {
            let parts = match ty.element() {
                Type::WideInt(width) => read_wide(text, *width),
                element => read_element(text, element).map(|whole| [whole; 2]),
            };
            parts.ok_or_else(|| format!("`{text}` is not a value of {}", ty.element()))
        };
        let elements: Vec<[Scalar; 2]> = self.elements.iter().map(read).collect::<Result<_, _>>()?;
        let count = self.shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size.min(1 << 32)));
        let small = self.shape.iter().all(|&size| size <= crate::interp::MAX_ELEMENTS);
        if !small
            || count != Some(elements.len())
            || self.shape.len() != ty.shape().len()
            || !has_shape(ty.shape())
        {
            return Err(format!(
                "{} elements in the shape {:?} do not make a {ty}",
                elements.len(),
                self.shape
            ));
        }
        Ok(if ty.has_parts() {
            Tensor::new(&[&self.shape[..], &[2]].concat(), elements.into_flattened()).into()
        } else if ty.as_shaped().is_some() {
            Tensor::new(&self.shape, elements.iter().map(|whole| whole[0]).collect()).into()
        } else {
            elements[0][0].into()
        })
    }

    /// `[1, 2]` for the element at that position in row-major order, or nothing for a scalar.
    pub fn subscript(&self, mut position: usize) -> String {
        let mut indices = vec![0; self.shape.len()];
        for (index, &size) in indices.iter_mut().zip(&self.shape).rev() {
            (*index, position) = (position % size.max(1), position / size.max(1));
        }
        if indices.is_empty() { String::new() } else { format!("{indices:?}") }
    }

    /// The nested lists, with each element as `show` renders it from its position and its text.
    pub fn render(&self, show: &dyn Fn(usize, &str) -> String) -> String {
        let mut items: Vec<String> =
            self.elements.iter().enumerate().map(|(i, text)| show(i, text)).collect();
        if items.is_empty() {
            return if self.shape.is_empty() { "poison".into() } else { "[]".into() };
        }
        for &size in self.shape.iter().rev() {
            items = items.chunks(size.max(1)).map(|row| format!("[{}]", row.join(", "))).collect();
        }
        items.concat()
    }

    /// Whether it has too many elements to read on a terminal.
    pub fn is_long(&self) -> bool {
        self.elements.len() > MOST_SHOWN
    }

    /// [`Literal::render`], unless it is long. Then a few elements from position `first` on stand for it.
    pub fn excerpt(&self, first: usize, show: &dyn Fn(usize, &str) -> String) -> String {
        if !self.is_long() {
            return self.render(show);
        }
        let end = (first + EXCERPT_LENGTH).min(self.elements.len());
        let mut items: Vec<String> = (first..end).map(|at| show(at, &self.elements[at])).collect();
        items.extend((end < self.elements.len()).then(|| "...".into()));
        format!("from {}: {}", self.subscript(first), items.join(", "))
    }

    /// All of it, or its start if it is long.
    pub fn abridged(&self) -> String {
        self.excerpt(0, &|_, text| text.into())
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&|_, text| text.into()))
    }
}
