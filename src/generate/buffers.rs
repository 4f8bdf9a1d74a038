//! The memrefs of a program with loops: where they come from, views of them, and subscripts in bounds.

use super::builder::Gen;
use super::size::{Size, declared};
use super::terms::Term;
use crate::ir::{AffineOp, Attr, Container, Op, Shaped, Type, Value};

#[derive(Clone, Debug)]
pub(super) struct Buffer {
    pub value: Value,
    /// No size is zero.
    pub shape: Vec<Size>,
    /// The memref that it is a view of, or itself.
    pub root: Value,
}

fn memref(shape: &[Size], element: &Type) -> Type {
    Type::shaped(Container::MemRef, declared(shape), element.clone())
}

impl Buffer {
    fn whole(value: Value, shape: &[Size]) -> Buffer {
        Buffer { root: value.clone(), value, shape: shape.to_vec() }
    }

    pub fn argument(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type) -> Buffer {
        Buffer::whole(g.shaped_argument(memref(shape, element), shape), shape)
    }

    /// A buffer on the heap or on the stack, with nothing in it yet.
    pub fn allocation(g: &mut Gen<'_, '_>, name: &str, shape: &[Size], element: &Type) -> Buffer {
        let sizes = g.mixed(shape).0;
        Buffer::whole(g.push(Op::segmented(name, &[&sizes, &[]], [memref(shape, element)])), shape)
    }

    /// A global that is at least as large as `shape`.
    pub fn global(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type) -> Buffer {
        let shape: Vec<Size> = shape.iter().map(|size| Size::fixed(size.largest())).collect();
        let (name, ty) = (format!("global{}", g.definitions.len()), memref(&shape, element));
        let contents =
            Attr::Dense(Type::tensor(declared(&shape), element.clone()), vec![g.interesting(element)]);
        g.definitions.push(
            Op::new("memref.global", [], [])
                .with("sym_name", Attr::Str(name.clone()))
                .with("sym_visibility", Attr::Str("private".into()))
                .with("type", Attr::Type(ty.clone()))
                .with("initial_value", contents),
        );
        Buffer::whole(g.push(Op::new("memref.get_global", [], [ty]).with("name", Attr::Symbol(name))), &shape)
    }

    /// Another name for all of its elements or for some, if its type is static.
    pub fn view(&self, g: &mut Gen<'_, '_>) -> Option<Buffer> {
        let source = self.value.ty().as_shaped().filter(|_| self.shape.iter().all(|size| size.is_static))?;
        let rank = source.shape.len();
        if rank == 0 || g.choose.chance(20) {
            let shape: Vec<Size> = self.shape.iter().map(|size| Size::dynamic(size.at)).collect();
            let ty = self.value.ty().with_shape(declared(&shape));
            let value = g.push(Op::new("memref.cast", [self.value.clone()], [ty]));
            return Some(Buffer { value, shape, root: self.root.clone() });
        }
        let (mut starts, mut sizes, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for &size in &source.shape {
            let (start, step) = (g.choose.range(0..=(size - 1).min(2)), g.choose.pick(&[1, 1, 1, 2]));
            sizes.push(((size - start + step - 1) / step - g.choose.range(0..=1)).max(1));
            starts.push(start);
            steps.push(step);
        }
        let ty = Shaped {
            shape: sizes.clone(),
            layout: source.layout_of_subview(&starts, &steps)?,
            ..source.clone()
        };
        let op =
            Op::segmented("memref.subview", &[std::slice::from_ref(&self.value), &[], &[], &[]], [ty.into()])
                .with("static_offsets", Attr::i64_array(starts))
                .with("static_sizes", Attr::i64_array(sizes.clone()))
                .with("static_strides", Attr::i64_array(steps));
        Some(Buffer {
            value: g.push(op),
            shape: sizes.into_iter().map(Size::fixed).collect(),
            root: self.root.clone(),
        })
    }

    /// Subscripts in bounds. Most follow the innermost of `indices`, in order and with a small shift.
    pub fn subscripts(&self, g: &mut Gen<'_, '_>, indices: &[Term]) -> Vec<Term> {
        let is_in_order = !g.choose.chance(25);
        let subscript = |(dim, &size): (usize, &Size)| {
            let aligned = (indices.len() + dim).checked_sub(self.shape.len()).filter(|_| is_in_order);
            let Some(index) = aligned.map(|i| &indices[i]).or_else(|| g.choose.any(indices)) else {
                return g.choose.range(0..=size.smallest() - 1).into();
            };
            let term = match g.choose.below(24) {
                0..=16 => index.clone(),
                17 | 18 => g.choose.range(0..=size.smallest() - 1).into(),
                19 => index.with(AffineOp::Mul, -1),
                20 => index.with(AffineOp::Mul, 2),
                21 => index.with(g.choose.pick(&[AffineOp::FloorDiv, AffineOp::Mod]), g.choose.range(2..=3)),
                _ => index.plus(g.choose.pick(indices)),
            };
            shifted(g, &term, size).unwrap_or_else(|| term.with(AffineOp::Mod, size.smallest()))
        };
        self.shape.iter().enumerate().map(subscript).collect()
    }

    /// Subscripts in bounds that differ wherever `inductions` differ, if it is large enough.
    pub fn own_cell(&self, g: &mut Gen<'_, '_>, inductions: &[Term]) -> Option<Vec<Term>> {
        let mut terms = vec![Term::from(0); self.shape.len().checked_sub(inductions.len())?];
        terms.extend_from_slice(inductions);
        if g.choose.chance(20) {
            terms.reverse();
        }
        terms.iter().zip(&self.shape).map(|(term, &size)| shifted(g, term, size)).collect()
    }
}

/// `term` plus a constant that keeps it in `0..size`, if there is one.
pub(super) fn shifted(g: &mut Gen<'_, '_>, term: &Term, size: Size) -> Option<Term> {
    let (least, most) = (-term.low.smallest(), size.zip(term.high, |size, high| size - 1 - high).smallest());
    (least <= most).then(|| term.plus(g.choose.pick(&[0, 0, 0, 0, 1, -1, 1, 2]).clamp(least, most)))
}
