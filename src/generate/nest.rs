//! The loops and indexing maps of a structured linalg op.

use super::size::Size;
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Container, Op, Type, Value};

/// How one operand is indexed, and what it holds.
#[derive(Clone)]
pub(super) struct Access {
    pub exprs: Vec<AffineExpr>,
    pub element: Type,
    /// A plain scalar, which has no shape at all.
    pub is_scalar: bool,
}

impl Access {
    pub fn new(dims: impl IntoIterator<Item = usize>, element: &Type) -> Access {
        Access {
            exprs: dims.into_iter().map(AffineExpr::Dim).collect(),
            element: element.clone(),
            is_scalar: false,
        }
    }
}

/// A structured op without its operands and payload.
#[derive(Clone)]
pub(super) struct Nest {
    pub sizes: Vec<Size>,
    pub is_reduction: Vec<bool>,
    pub inputs: Vec<Access>,
    pub outputs: Vec<Access>,
}

/// The operands of a [`Nest`].
pub(super) struct Operands {
    pub inputs: Vec<Value>,
    pub inits: Vec<Value>,
}

impl Nest {
    /// One parallel loop for each dimension of the output.
    pub fn parallel(shape: &[Size], element: &Type) -> Nest {
        let outputs = vec![Access::new(0..shape.len(), element)];
        Nest { sizes: shape.to_vec(), is_reduction: vec![false; shape.len()], inputs: Vec::new(), outputs }
    }

    pub fn add_reduction(&mut self, size: Size) -> usize {
        self.sizes.push(size);
        self.is_reduction.push(true);
        self.sizes.len() - 1
    }

    /// Adds an input of each element type, with the identity map.
    pub fn add_inputs(&mut self, elements: &[Type]) {
        self.inputs.extend(elements.iter().map(|element| Access::new(0..self.sizes.len(), element)));
    }

    fn accesses(&self) -> impl Iterator<Item = &Access> {
        self.inputs.iter().chain(&self.outputs)
    }

    pub fn maps(&self) -> Attr {
        let map =
            |access: &Access| AffineMap { dims: self.sizes.len(), symbols: 0, results: access.exprs.clone() };
        Attr::maps(self.accesses().map(map))
    }

    pub fn element_types(&self) -> Vec<Type> {
        self.accesses().map(|access| access.element.clone()).collect()
    }

    /// Makes loop `order[i]` the `i`th.
    pub fn interchange(&mut self, order: &[usize]) {
        self.sizes = order.iter().map(|&dim| self.sizes[dim]).collect();
        self.is_reduction = order.iter().map(|&dim| self.is_reduction[dim]).collect();
        let renumber = |leaf: &AffineExpr| {
            leaf.as_dim()
                .and_then(|dim| order.iter().position(|&old| old == dim))
                .map_or(leaf.clone(), AffineExpr::Dim)
        };
        let exprs = self.inputs.iter_mut().chain(&mut self.outputs).flat_map(|access| &mut access.exprs);
        exprs.for_each(|expr| *expr = expr.map_leaves(&renumber));
    }

    /// MLIR takes the size of a loop from a subscript that is just its index. Gives the first loop without one.
    pub fn unbounded_loop(&self) -> Option<usize> {
        (0..self.sizes.len())
            .find(|&dim| !self.accesses().any(|access| access.exprs.contains(&AffineExpr::Dim(dim))))
    }

    /// The largest value of an expression.
    fn largest(&self, expr: &AffineExpr) -> Size {
        let AffineExpr::Binary(op, sides) = expr else {
            return match expr {
                AffineExpr::Dim(dim) => self.sizes[*dim].map(|size| (size - 1).max(0)),
                AffineExpr::Const(value) => Size::fixed(*value),
                _ => Size::fixed(0),
            };
        };
        self.largest(&sides.0).zip(self.largest(&sides.1), |a, b| match op {
            AffineOp::Add => a + b,
            AffineOp::Mul => (a * b).max(0),
            AffineOp::Mod => a.min(b - 1),
            AffineOp::FloorDiv => a / b,
            AffineOp::CeilDiv => (a + b - 1) / b,
        })
    }

    pub fn shape(&self, access: &Access) -> Vec<Size> {
        let size = |expr: &AffineExpr| {
            expr.as_dim().map_or_else(|| self.largest(expr).map(|last| last + 1), |dim| self.sizes[dim])
        };
        access.exprs.iter().map(size).collect()
    }

    /// Whether every loop runs, on the first input at least. A compound subscript is in bounds only then.
    pub fn has_no_empty_loop(&self) -> bool {
        self.sizes.iter().all(|size| size.at[0] > 0)
    }
}

impl Operands {
    /// The types of the results of an op that has these operands.
    pub fn result_types(&self) -> Vec<Type> {
        self.inits.iter().map(|init| init.ty().clone()).filter(|ty| ty.is(Container::Tensor)).collect()
    }

    /// An op with `ins` and `outs` groups.
    pub fn segmented(&self, name: &str) -> Op {
        Op::segmented(name, &[&self.inputs, &self.inits], self.result_types())
    }

    /// An op that tells its inputs from its inits without groups.
    pub fn plain(&self, name: &str) -> Op {
        Op::new(name, self.inputs.iter().chain(&self.inits).cloned(), self.result_types())
    }
}

/// `linalg.generic`, without its payload.
pub(super) fn generic(nest: &Nest, operands: &Operands) -> Op {
    let kinds = ["#linalg.iterator_type<parallel>", "#linalg.iterator_type<reduction>"];
    let iterators =
        nest.is_reduction.iter().map(|&reduces| Attr::other(kinds[usize::from(reduces)])).collect();
    operands
        .segmented("linalg.generic")
        .with("indexing_maps", nest.maps())
        .with("iterator_types", Attr::Array(iterators))
}
