//! Writes MLIR's generic form.

use super::op::NamedAttr;
use super::{
    AffineExpr, AffineMap, AffineOp, Attr, Container, DYNAMIC, FloatType, Layout, Module, Op, Region, Shaped,
    Type, Value,
};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

#[derive(Default)]
struct Printer {
    out: String,
    numbers: FxHashMap<usize, usize>,
    depth: usize,
    /// The text of each blob that an attribute has named so far.
    blobs: BTreeMap<String, String>,
}

macro_rules! display_with {
    ($($ty:ty => $method:ident),*) => {$(
        impl fmt::Display for $ty {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut printer = Printer::default();
                printer.$method(self);
                f.write_str(&printer.out)
            }
        }
    )*};
}

display_with!(Module => module, Op => op, Type => ty, Attr => attr, AffineMap => map);

/// An alignment of 8, and then the elements, as little-endian bytes in hexadecimal.
fn blob(bits: &[u64], ty: &Type) -> String {
    let size = ty.element().width().unwrap_or(64).div_ceil(8) as usize;
    let bytes = bits.iter().flat_map(|element| element.to_le_bytes().into_iter().take(size));
    bytes.fold("0x08000000".to_owned(), |text, byte| text + &format!("{byte:02X}"))
}

impl Printer {
    fn text(&mut self, text: &str) {
        self.out.push_str(text);
    }

    fn int(&mut self, value: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(value));
    }

    fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.int(size) }
    }

    fn list<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        mut each: impl FnMut(&mut Self, T),
    ) {
        self.text(open);
        for (i, item) in items.into_iter().enumerate() {
            if i > 0 {
                self.text(", ");
            }
            each(self, item);
        }
        self.text(close);
    }

    fn indent(&mut self) {
        (0..self.depth).for_each(|_| self.out.push_str("  "));
    }

    fn module(&mut self, module: &Module) {
        self.out.reserve(2048);
        self.numbers.reserve(48);
        // MLIR supplies the outer module, except that it would take a lone inner one for it.
        if module.attrs.is_empty() && !matches!(&module.body.ops[..], [only] if only.name == "builtin.module")
        {
            module.body.ops.iter().for_each(|op| self.op(op));
        } else {
            let mut outer = Op::new("builtin.module", [], []).with_body(module.body.clone());
            outer.attrs.clone_from(&module.attrs);
            self.op(&outer);
        }
        if !self.blobs.is_empty() {
            let (open, blobs) = ("{-#\n  dialect_resources: { builtin: { ", std::mem::take(&mut self.blobs));
            self.list(open, blobs, " } }\n#-}\n", |p, (name, blob)| {
                p.out.extend([&name, ": \"", &blob, "\""])
            });
        }
    }

    fn value(&mut self, value: &Value) {
        let next = self.numbers.len();
        let number = *self.numbers.entry(value.key()).or_insert(next);
        self.text("%");
        self.int(number);
    }

    fn op(&mut self, op: &Op) {
        if op.name.is_empty() {
            return self.text(op.attr("text").and_then(Attr::as_str).unwrap_or_default());
        }
        self.indent();
        if !op.results.is_empty() {
            self.list("", &op.results, " = ", Self::value);
        }
        self.text("\"");
        self.text(&op.name);
        self.list("\"(", &op.operands, ")", Self::value);
        if !op.successors.is_empty() {
            self.list("[", &op.successors, "]", |p, &block| p.label(block));
        }
        self.dictionary(" <{", &op.attrs, true, "}>");
        if !op.regions.is_empty() {
            self.list(" (", &op.regions, ")", Self::region);
        }
        self.dictionary(" {", &op.attrs, false, "}");
        self.text(" : ");
        self.signature(op.operands.iter().map(Value::ty), op.results.iter().map(Value::ty));
        self.text("\n");
    }

    fn label(&mut self, block: usize) {
        self.text("^bb");
        self.int(block);
    }

    fn region(&mut self, region: &Region) {
        self.text("{\n");
        for (position, block) in region.iter().enumerate() {
            if position > 0 || !block.args.is_empty() || block.ops.is_empty() {
                self.indent();
                self.label(position);
                self.list("(", &block.args, "):\n", |p, arg| {
                    p.value(arg);
                    p.text(": ");
                    p.ty(arg.ty());
                });
            }
            self.depth += 1;
            block.ops.iter().for_each(|op| self.op(op));
            self.depth -= 1;
        }
        self.indent();
        self.text("}");
    }

    fn dictionary(&mut self, open: &str, attrs: &[NamedAttr], properties: bool, close: &str) {
        let mut chosen = attrs.iter().filter(|attr| attr.is_property == properties).peekable();
        if chosen.peek().is_some() {
            self.list(open, chosen, close, |p, attr| {
                p.name(&attr.name);
                if attr.value != Attr::Unit {
                    p.text(" = ");
                    p.attr(&attr.value);
                }
            });
        }
    }

    fn name(&mut self, name: &str) {
        let bare = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.bytes().all(super::parse::is_word_byte);
        if bare { self.text(name) } else { self.quoted(name) }
    }

    fn quoted(&mut self, text: &str) {
        self.out.extend(["\"", text, "\""]);
    }

    fn signature<'a>(
        &mut self,
        inputs: impl Iterator<Item = &'a Type>,
        results: impl ExactSizeIterator<Item = &'a Type>,
    ) {
        self.list("(", inputs, ") -> ", Self::ty);
        let mut results = results.peekable();
        let bare = results.len() == 1 && !matches!(results.peek(), Some(Type::Function(_)));
        let (open, close) = if bare { ("", "") } else { ("(", ")") };
        self.list(open, results, close, Self::ty);
    }

    fn ty(&mut self, ty: &Type) {
        match ty {
            Type::Int(width) | Type::WideInt(width) => self.integer_type("i", *width),
            Type::Signed(width) => self.integer_type("si", *width),
            Type::Unsigned(width) => self.integer_type("ui", *width),
            Type::Index => self.text("index"),
            Type::Float(format) => self.text(format.name()),
            Type::Complex(part) => self.list("complex<", [&**part], ">", Self::ty),
            Type::Shaped(shaped) => self.shaped(shaped, ""),
            Type::Unranked(shaped) => self.shaped(shaped, "*x"),
            Type::Function(signature) => self.signature(signature.0.iter(), signature.1.iter()),
            Type::Other(text) => self.text(text),
        }
    }

    fn integer_type(&mut self, prefix: &str, width: u32) {
        self.text(prefix);
        self.int(width);
    }

    fn shaped(&mut self, shaped: &Shaped, unknown_rank: &str) {
        self.text(match shaped.container {
            Container::Tensor => "tensor<",
            Container::MemRef => "memref<",
            Container::Vector => "vector<",
        });
        self.text(unknown_rank);
        for (dim, &size) in shaped.shape.iter().enumerate() {
            let (open, close) = if shaped.is_scalable(dim) { ("[", "]x") } else { ("", "x") };
            self.text(open);
            self.size(size);
            self.text(close);
        }
        self.ty(&shaped.element);
        match &shaped.layout {
            Layout::Identity => {}
            Layout::Strided(strides, offset) => {
                self.list(", strided<[", strides, "]", |p, &stride| p.size(stride));
                if *offset != 0 {
                    self.text(", offset: ");
                    self.size(*offset);
                }
                self.text(">");
            }
            Layout::Map(map) => {
                self.text(", ");
                self.map(map);
            }
        }
        if let Some(space) = &shaped.space {
            self.out.extend([", ", space]);
        }
        self.text(">");
    }

    fn attr(&mut self, attr: &Attr) {
        match attr {
            Attr::Unit => self.text("unit"),
            Attr::Int(value, Type::Int(1)) => self.element(*value as u64, &Type::I1),
            Attr::Int(value, ty) => {
                self.element(*value as u64, ty);
                self.text(" : ");
                self.ty(ty);
            }
            Attr::Float(bits, format) => {
                self.float(*bits, *format);
                self.out.extend([" : ", format.name()]);
            }
            Attr::Str(text) => self.quoted(text),
            Attr::Type(ty) => self.ty(ty),
            Attr::Symbol(name) => {
                self.text("@");
                self.name(name);
            }
            Attr::Array(elements) => self.list("[", elements, "]", Self::attr),
            Attr::DenseArray(width, elements) => {
                self.text("array<i");
                self.int(*width);
                let open = if elements.is_empty() { "" } else { ": " };
                self.list(open, elements, ">", |p, &value| p.element(value as u64, &Type::Int(*width)));
            }
            Attr::Dense(ty, bits) => {
                self.text("dense<");
                self.nested(bits, if bits.len() == 1 { &[] } else { ty.shape() }, ty.element());
                self.text("> : ");
                self.ty(ty);
            }
            Attr::Resource(resource) => {
                let (name, ty, bits) = &**resource;
                self.out.extend(["dense_resource<", name, "> : "]);
                self.ty(ty);
                self.blobs.entry(name.clone()).or_insert_with(|| blob(bits, ty));
            }
            Attr::Map(map) => self.map(map),
            Attr::Set(set) => {
                self.variables("affine_set<(", &set.map);
                self.list(" : (", set.map.results.iter().zip(&set.equalities), ")>", |p, (expr, &equal)| {
                    p.expr(expr, 0);
                    p.text(if equal { " == 0" } else { " >= 0" });
                });
            }
            Attr::Other(text) => self.text(text),
        }
    }

    fn nested(&mut self, bits: &[u64], shape: &[i64], element: &Type) {
        match (bits, shape) {
            ([], _) => {}
            ([first, ..], []) => self.element(*first, element),
            (_, [outer, inner @ ..]) => {
                let rows = bits.chunks((bits.len() / (*outer).max(1) as usize).max(1));
                self.list("[", rows, "]", |p, row| p.nested(row, inner, element));
            }
        }
    }

    fn element(&mut self, bits: u64, ty: &Type) {
        match ty {
            Type::Int(1) => self.text(if bits & 1 == 1 { "true" } else { "false" }),
            Type::Unsigned(_) => self.int(bits),
            Type::Int(width @ 2..64) | Type::Signed(width @ ..64) => {
                self.int((bits << (64 - width)) as i64 >> (64 - width))
            }
            Type::Float(format) => self.float(bits, *format),
            _ => self.int(bits as i64),
        }
    }

    fn float(&mut self, bits: u64, format: FloatType) {
        let value = format.decode(bits);
        if !value.is_finite() {
            return write!(self.out, "{bits:#X}").expect("a String takes any text");
        }
        // MLIR wants a decimal point in every float.
        let text = format!("{value:?}");
        self.text(&if text.contains('.') { text } else { text.replace('e', ".0e") });
    }

    fn variables(&mut self, open: &str, map: &AffineMap) {
        self.list(open, 0..map.dims, ")", |p, dim| p.expr(&AffineExpr::Dim(dim), 0));
        if map.symbols > 0 {
            self.list("[", 0..map.symbols, "]", |p, symbol| p.expr(&AffineExpr::Symbol(symbol), 0));
        }
    }

    fn map(&mut self, map: &AffineMap) {
        self.variables("affine_map<(", map);
        self.list(" -> (", &map.results, ")>", |p, expr| p.expr(expr, 0));
    }

    /// Parenthesizes `expr` if it binds less tightly than `level`: 0 for a sum, 1 for a product.
    fn expr(&mut self, expr: &AffineExpr, level: u8) {
        match expr {
            AffineExpr::Dim(position) | AffineExpr::Symbol(position) => {
                self.text(if expr.as_dim().is_some() { "d" } else { "s" });
                self.int(*position);
            }
            // MLIR reads the digits before the sign, and these would not fit.
            AffineExpr::Const(i64::MIN) => self.text("(-9223372036854775807 - 1)"),
            AffineExpr::Const(value) => self.int(*value),
            AffineExpr::Binary(op, sides) => {
                let own = u8::from(*op != AffineOp::Add);
                self.text(if own < level { "(" } else { "" });
                self.expr(&sides.0, own);
                self.text(match op {
                    AffineOp::Add => " + ",
                    AffineOp::Mul => " * ",
                    AffineOp::Mod => " mod ",
                    AffineOp::FloorDiv => " floordiv ",
                    AffineOp::CeilDiv => " ceildiv ",
                });
                self.expr(&sides.1, own + 1);
                self.text(if own < level { ")" } else { "" });
            }
        }
    }
}
