//! The grammar of types.

use super::{Parsed, Parser};
use crate::ir::{Attr, Container, DYNAMIC, FloatType, Layout, Shaped, Type};
use std::sync::Arc;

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
            "f16" => Some(Type::Float(FloatType::F16)),
            "bf16" => Some(Type::Float(FloatType::BF16)),
            "f32" => Some(Type::Float(FloatType::F32)),
            "f64" => Some(Type::Float(FloatType::F64)),
            "tensor" => self.shaped(Container::Tensor)?,
            "memref" => self.shaped(Container::MemRef)?,
            "vector" => self.shaped(Container::Vector)?,
            word => {
                let width = word.strip_prefix('i').and_then(|digits| digits.parse().ok());
                width.filter(|width| (1..=64).contains(width)).map(Type::Int)
            }
        };
        if let Some(ty) = known {
            return Ok(ty);
        }
        self.at = start;
        self.word();
        if self.byte() == b'<' {
            self.skip_group()?;
        }
        Ok(Type::Other(self.text[start..self.at].into()))
    }

    pub(super) fn signature(&mut self) -> Parsed<(Vec<Type>, Vec<Type>)> {
        self.expect("(")?;
        let inputs = self.list(")", Self::ty)?;
        self.expect("->")?;
        let results = if self.eat("(") { self.list(")", Self::ty)? } else { vec![self.ty()?] };
        Ok((inputs, results))
    }

    /// `None` for the forms that stay text: unranked, scalable, or with an encoding.
    fn shaped(&mut self, container: Container) -> Parsed<Option<Type>> {
        self.expect("<")?;
        let mut shape = Vec::new();
        loop {
            match self.peek() {
                b'*' | b'[' => return Ok(None),
                b'?' | b'0'..=b'9' => shape.push(self.size()?),
                _ => break,
            }
            self.expect("x")?;
        }
        let element = self.nested(Self::ty)?;
        let mut shaped = Shaped { container, shape, element, layout: Layout::Identity, space: None };
        while self.eat(",") {
            if container != Container::MemRef {
                return Ok(None);
            }
            if self.eat("strided<") {
                shaped.layout = self.strided()?;
                continue;
            }
            match self.attr()? {
                Attr::Map(map) => shaped.layout = Layout::Map(map),
                space => shaped.space = Some(space.to_string().into()),
            }
        }
        self.expect(">")?;
        Ok(Some(shaped.into()))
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
