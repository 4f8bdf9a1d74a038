//! The grammar of attributes.

use super::{MAX_SOURCE_BYTES, Parsed, Parser};
use crate::ir::op::NamedAttr;
use crate::ir::{Attr, FloatType, Type};

/// The bits of a literal as a value of a scalar type, sign-extended to 64 for an integer.
fn literal_bits(literal: &str, ty: &Type) -> Option<u64> {
    let (negative, digits) = literal.strip_prefix('-').map_or((false, literal), |digits| (true, digits));
    let magnitude = match (digits, digits.strip_prefix("0x"), ty) {
        _ if ty.width().is_none() => return None,
        ("true", ..) => 1,
        ("false", ..) => 0,
        (_, Some(hex), _) => u64::from_str_radix(hex, 16).ok()?,
        (_, None, Type::Float(format)) => return Some(format.encode(literal.parse().ok()?)),
        _ => digits.parse().ok()?,
    };
    Some(if negative { magnitude.wrapping_neg() } else { magnitude })
}

/// The elements of `dense<"0x...">`, which are little-endian bytes.
fn hex_elements(hex: &str, width: u32, count: usize) -> Option<Vec<u64>> {
    let pairs = hex.strip_prefix("0x")?.as_bytes().chunks(2);
    let bytes: Vec<u8> =
        pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect::<Option<_>>()?;
    if width == 1 && bytes.len() == count.div_ceil(8) {
        return Some((0..count).map(|i| u64::from(bytes[i / 8] >> (i % 8))).collect());
    }
    let little_endian = |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    Some(bytes.chunks(width.div_ceil(8) as usize).map(little_endian).collect())
}

/// The bits of a list of literals, nested or not, or of a string of hexadecimal digits.
pub(super) fn elements(text: &str, ty: &Type, count: usize) -> Option<Vec<u64>> {
    let width = ty.width()?;
    let bits: Vec<u64> = match text.trim().strip_prefix('"') {
        Some(hex) => hex_elements(hex.trim_end_matches('"'), width, count)?,
        None => text
            .split(|c: char| matches!(c, '[' | ']' | '(' | ')' | ',') || c.is_ascii_whitespace())
            .filter(|literal| !literal.is_empty())
            .map(|literal| literal_bits(literal, ty))
            .collect::<Option<_>>()?,
    };
    Some(bits.into_iter().map(|bits| bits & u64::MAX >> (64 - width)).collect())
}

impl<'a> Parser<'a> {
    /// The entries after an opening `{`.
    pub(super) fn dictionary(&mut self, is_property: bool) -> Parsed<Vec<NamedAttr>> {
        self.list("}", |p| {
            let name = p.word_or_string()?.into();
            let value = if p.eat("=") { p.attr()? } else { Attr::Unit };
            Ok(NamedAttr { name, value, is_property })
        })
    }

    pub(super) fn attr(&mut self) -> Parsed<Attr> {
        self.nested(|p| {
            let first = p.peek();
            let start = p.at;
            let known = match first {
                b'[' if p.eat("[") => Some(Attr::Array(p.list("]", Self::attr)?)),
                b'"' => Some(Attr::Str(with_plain_letters(p.string()?))),
                b'@' => p.symbol()?,
                b'#' => Some(p.alias_or_text()?),
                b'{' => p.skip_group().map(|()| None)?,
                b'-' | b'0'..=b'9' => p.number()?,
                b'(' | b'!' => Some(Attr::Type(p.ty()?)),
                _ => p.keyword_attr()?,
            };
            // Strings and dialects' attributes may carry a type too.
            if p.eat(":") {
                p.ty()?;
                return p.text_since(start);
            }
            known.map_or_else(|| p.text_since(start), Ok)
        })
    }

    /// `None` for a nested reference.
    fn symbol(&mut self) -> Parsed<Option<Attr>> {
        self.expect("@")?;
        let mut symbol = Some(Attr::Symbol(with_plain_letters(self.word_or_string()?)));
        while self.eat("::@") {
            symbol = self.word_or_string().map(|_| None)?;
        }
        Ok(symbol)
    }

    fn literal(&mut self) -> Parsed<&'a str> {
        self.peek();
        match self.take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-')) {
            "" => self.error("expected a number"),
            literal => Ok(literal),
        }
    }

    fn number(&mut self) -> Parsed<Option<Attr>> {
        let literal = self.literal()?;
        let default = if literal.contains('.') { Type::Float(FloatType::F64) } else { Type::I64 };
        let ty = if self.eat(":") { self.ty()? } else { default };
        match (literal_bits(literal, &ty), ty) {
            (Some(bits), Type::Float(format)) => Ok(Some(Attr::Float(bits, format))),
            (Some(bits), ty) => Ok(Some(Attr::Int(bits as i64, ty))),
            (None, Type::Other(_) | Type::WideInt(_)) => Ok(None),
            (None, ty) => self.error(format!("`{literal}` is not a value of type {ty}")),
        }
    }

    fn keyword_attr(&mut self) -> Parsed<Option<Attr>> {
        let start = self.at;
        Ok(Some(match self.word() {
            "" => return self.error("expected an attribute"),
            "unit" => Attr::Unit,
            word @ ("true" | "false") => Attr::Int((word == "true").into(), Type::I1),
            "affine_map" => Attr::Map(self.affine_map()?),
            "affine_set" => Attr::Set(self.integer_set()?),
            "array" => return self.dense_array(),
            "dense" => return self.dense(),
            "sparse" => return self.sparse(),
            "dense_resource" => return self.dense_resource(),
            "loc" | "strided" | "distinct" => {
                while matches!(self.byte(), b'<' | b'(' | b'[') {
                    self.skip_group()?;
                }
                return Ok(None);
            }
            _ => {
                self.at = start;
                Attr::Type(self.ty()?)
            }
        }))
    }

    fn dense_array(&mut self) -> Parsed<Option<Attr>> {
        self.expect("<")?;
        let ty = self.ty()?;
        self.eat(":");
        let values =
            self.list(">", |p| Ok(literal_bits(p.literal()?, &Type::I64).map(|bits| bits as i64)))?;
        Ok(match (ty, values.into_iter().collect()) {
            (Type::Int(width), Some(values)) => Some(Attr::DenseArray(width, values)),
            _ => None,
        })
    }

    /// What stands between the angle brackets of an elements attribute, its type, and its element count.
    pub(super) fn elements_attr(&mut self) -> Parsed<Option<(&'a str, Type, usize)>> {
        let start = self.at;
        self.skip_group()?;
        let inside = self.text[start..self.at].trim_matches(['<', '>', ' ']);
        self.expect(":")?;
        let ty = self.ty()?;
        let count = ty.shape().iter().fold(1usize, |count, &size| count.saturating_mul(size as usize));
        let has_numbers = ty.element().width().is_some() && !matches!(ty.element(), Type::Other(_));
        Ok((ty.as_shaped().is_some() && has_numbers).then_some((inside, ty, count)))
    }

    fn dense(&mut self) -> Parsed<Option<Attr>> {
        let Some((inside, ty, count)) = self.elements_attr()? else { return Ok(None) };
        match elements(inside, ty.element(), count) {
            Some(bits) if bits.len() == count || bits.len() == 1 => Ok(Some(Attr::Dense(ty, bits))),
            _ => self.error(format!("these elements do not make a {ty}")),
        }
    }

    /// The same elements as a dense attribute, unless they would take too much room.
    fn sparse(&mut self) -> Parsed<Option<Attr>> {
        let Some((inside, ty, count)) = self.elements_attr()? else { return Ok(None) };
        if count > MAX_SOURCE_BYTES.saturating_sub(self.expanded) / 16 {
            return Ok(None);
        }
        self.expanded += count * 8;
        let split = if inside.starts_with('[') { inside.find("]]") } else { inside.find(',') };
        let (points, values) = inside.split_at(split.unwrap_or(0));
        let spread = || {
            let (rank, mut bits) = (ty.shape().len().max(1), vec![0; count]);
            let mut points = elements(points, &Type::I64, 0)?;
            if points.len() == 1 {
                points.resize(rank, points[0]);
            }
            let values = elements(values.trim_start_matches([']', ',']), ty.element(), points.len() / rank)?;
            for (point, &value) in points.chunks(rank).zip(values.iter().cycle()) {
                let step = |at: u64, (&index, &size): (&u64, &i64)| {
                    (index < size as u64).then(|| at * size as u64 + index)
                };
                *bits.get_mut(point.iter().zip(ty.shape()).try_fold(0, step)? as usize)? = value;
            }
            Some(Attr::Dense(ty.clone(), bits))
        };
        Ok(spread())
    }
}

/// MLIR prints each byte of a letter outside ASCII as an escape, such as `\C3\B6`, and reads it either way. This
/// puts the letters back, so that a name is the one that its author wrote. Other escapes stay.
fn with_plain_letters(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.as_bytes());
        let byte = escape.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let (read, length) = match byte {
            Some(byte) if !byte.is_ascii() => (vec![byte], 2),
            _ if escape.starts_with('\\') => (b"\\\\".to_vec(), 1),
            _ => (b"\\".to_vec(), 0),
        };
        bytes.extend(read);
        rest = &escape[length..];
    }
    bytes.extend(rest.as_bytes());
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}
