//! The grammar of types.

use super::{Parsed, Parser};
use crate::ir::{Attr, Container, DYNAMIC, FloatType, Layout, Shaped, Type};
use std::sync::Arc;

fn integer_type(word: &str) -> Option<Type> {
    let (sign, digits) = word.split_once('i')?;
    let width = digits.parse().ok().filter(|width| (1..=128).contains(width))?;
    match sign {
        _ if width > 64 => sign.is_empty().then_some(Type::WideInt(width)),
        "" => Some(Type::Int(width)),
        "s" => Some(Type::Signed(width)),
        "u" => Some(Type::Unsigned(width)),
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        match self.peek() {
            b'(' => return self.nested(|p| Ok(Type::Function(Arc::new(p.signature()?)))),
            b'!' => {
                return Ok(match self.alias_or_text()? {
                    Attr::Type(ty) => ty,
                    text => Type::Other(text.to_string().into()),
                });
            }
            _ => {}
        }
        let start = self.at;
        let known = match self.word() {
            "" => return self.error("expected a type"),
            "index" => Some(Type::Index),
            "complex" => self.complex()?,
            "tensor" => self.shaped(Container::Tensor)?,
            "memref" => self.shaped(Container::MemRef)?,
            "vector" => self.shaped(Container::Vector)?,
            word => integer_type(word).or_else(|| FloatType::named(word).map(Type::Float)),
        };
        if let Some(ty) = known {
            return Ok(ty);
        }
        self.at = start;
        self.word();
        if self.byte() == b'<' {
            self.skip_group()?;
        }
        Ok(Type::Other(self.expanded_since(start)?.into()))
    }

    /// `None` for a complex integer, on which no op computes.
    fn complex(&mut self) -> Parsed<Option<Type>> {
        self.expect("<")?;
        let part = self.nested(Self::ty)?;
        self.expect(">")?;
        Ok(part.is_float().then(|| Type::Complex(Arc::new(part))))
    }

    pub(super) fn signature(&mut self) -> Parsed<(Vec<Type>, Vec<Type>)> {
        self.expect("(")?;
        let inputs = self.list(")", Self::ty)?;
        self.expect("->")?;
        let results = if self.eat("(") { self.list(")", Self::ty)? } else { vec![self.ty()?] };
        Ok((inputs, results))
    }

    /// `None` for a sparse tensor, which stays text.
    fn shaped(&mut self, container: Container) -> Parsed<Option<Type>> {
        self.expect("<")?;
        let (is_unranked, mut shape, mut scalable) = (self.eat("*x"), Vec::new(), 0);
        loop {
            match self.peek() {
                b'[' if container == Container::Vector && shape.len() < 64 => {
                    self.expect("[")?;
                    scalable |= 1 << shape.len();
                    shape.push(self.integer()?);
                    self.expect("]")?;
                }
                b'[' => return Ok(None),
                b'?' | b'0'..=b'9' => shape.push(self.size()?),
                _ => break,
            }
            self.expect("x")?;
        }
        let element = self.nested(Self::ty)?;
        let mut shaped =
            Shaped { container, shape, element, layout: Layout::Identity, space: None, scalable };
        while self.eat(",") {
            if container == Container::MemRef && self.eat("strided<") {
                shaped.layout = self.strided()?;
                continue;
            }
            match self.attr()? {
                // An op on a sparse tensor may skip the elements that are not stored.
                Attr::Other(encoding) if encoding.starts_with("#sparse_tensor.") => return Ok(None),
                Attr::Map(map) if container == Container::MemRef => shaped.layout = Layout::Map(map),
                space => shaped.space = Some(space.to_string().into()),
            }
        }
        self.expect(">")?;
        Ok(Some(if is_unranked { Type::Unranked(Arc::new(shaped)) } else { shaped.into() }))
    }

    fn size(&mut self) -> Parsed<i64> {
        if self.eat("?") { Ok(DYNAMIC) } else { self.integer() }
    }

    fn strided(&mut self) -> Parsed<Layout> {
        self.expect("[")?;
        let strides = self.list("]", Self::size)?;
        let mut offset = 0;
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = self.size()?;
        }
        self.expect(">")?;
        Ok(Layout::Strided(strides, offset))
    }
}
