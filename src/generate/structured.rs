//! Structured linalg ops of any form, and chains of them on tensors or buffers.

use super::builder::Gen;
use super::idioms::Idiom;
use super::place::{binary, from_index};
use super::size::{Size, declared};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Block, Container, Op, Type, Value};

/// Where and how a structured op is built.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// Tensors or memrefs.
    pub container: Container,
    /// How long a chain of ops may lead to its operands.
    pub producers: usize,
    /// How often, in a hundred, a part of an idiom is disturbed...
    pub noise: u32,
    /// ...and a value in its payload has a type of its own.
    pub casts: u32,
    /// ...and an input has a dynamic size where the loop's is static.
    pub mixes: u32,
    /// How often an idiom is a named op, and a generic of any form gains one more reduction loop.
    pub named: u32,
    pub reductions: u32,
    /// How often an input has a subscript that is more than a loop's index, beyond any other disturbance.
    pub skews: u32,
}

/// An operand to be: how it is indexed, and what it holds.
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

    /// A loop takes its size from an operand that it alone indexes. Gives the first loop without one.
    pub fn unbounded_loop(&self) -> Option<usize> {
        (0..self.sizes.len())
            .find(|&dim| !self.accesses().any(|access| access.exprs.contains(&AffineExpr::Dim(dim))))
    }

    /// The largest value of an expression.
    fn last(&self, expr: &AffineExpr) -> Size {
        let AffineExpr::Binary(op, sides) = expr else {
            return match expr {
                AffineExpr::Dim(dim) => self.sizes[*dim].map(|size| (size - 1).max(0)),
                AffineExpr::Const(value) => Size::fixed(*value),
                _ => Size::fixed(0),
            };
        };
        self.last(&sides.0).zip(self.last(&sides.1), |a, b| match op {
            AffineOp::Add => a + b,
            AffineOp::Mul => (a * b).max(0),
            AffineOp::Mod => a.min(b - 1),
            AffineOp::FloorDiv => a / b,
            AffineOp::CeilDiv => (a + b - 1) / b,
        })
    }

    pub fn shape(&self, access: &Access) -> Vec<Size> {
        let size = |expr: &AffineExpr| {
            expr.as_dim().map_or_else(|| self.last(expr).map(|last| last + 1), |dim| self.sizes[dim])
        };
        access.exprs.iter().map(size).collect()
    }

    /// Whether every loop runs in nearly every world, as maps that are more than projections need.
    pub fn is_inhabited(&self) -> bool {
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

pub(crate) fn generic_bodies(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let container = if g.choose.chance(12) { Container::MemRef } else { Container::Tensor };
    let (producers, rank) = (g.choose.count(0..=2, 35), g.choose.weighted(&[(5, 2), (4, 1), (3, 3), (1, 0)]));
    let (site, shape, element) = (g.site(container, producers), g.shape(rank), g.scalar_type());
    let mut results = Vec::new();
    for _ in 0..g.choose.count(1..=2, 15) {
        results.push(g.structured(&site, &shape, &element));
    }
    // Returning a value that an op also reads makes a fusion or a bufferization keep it.
    if g.choose.chance(12) {
        results.extend(
            g.existing(|known| known.is_used && known.value.ty().is(Container::Tensor))
                .map(|known| known.value),
        );
    }
    results.extend(
        g.unused_results()
            .into_iter()
            .filter(|unused| !results.contains(unused) && g.choose.chance(75))
            .collect::<Vec<_>>(),
    );
    results
}

impl Gen<'_, '_> {
    pub(super) fn site(&mut self, container: Container, producers: usize) -> Site {
        Site {
            container,
            producers,
            noise: self.choose.pick(&[0, 6, 12, 20]),
            casts: self.choose.pick(&[0, 0, 20]),
            mixes: 3,
            named: 35,
            reductions: 22,
            skews: self.choose.pick(&[0, 0, 0, 0, 35]),
        }
    }

    /// Emits a structured op, and gives its first result, or the buffer that it wrote.
    pub(super) fn structured(&mut self, site: &Site, shape: &[Size], element: &Type) -> Value {
        if self.choose.chance(55) {
            let idiom = Idiom::draw(self, shape.len());
            return self.idiom(idiom, site, shape, element);
        }
        let nest = self.any_nest(site, shape, element);
        let operands = self.operands(site, &nest, |_| true);
        let payload = self.any_payload(&nest, nest.element_types());
        self.finish(&nest, &operands, generic(&nest, &operands).with_body(payload))
    }

    fn any_nest(&mut self, site: &Site, shape: &[Size], element: &Type) -> Nest {
        let mut nest = Nest::parallel(shape, element);
        for _ in 0..self.choose.count(0..=2, site.reductions) {
            nest.add_reduction(self.size());
        }
        let some_type = |g: &mut Self| if g.choose.chance(20) { g.scalar_type() } else { element.clone() };
        for _ in 0..self.choose.weighted(&[(5, 1), (6, 2), (2, 3), (1, 0)]) {
            let mut access = Access::new(0..nest.sizes.len(), &some_type(self));
            for _ in 0..self.choose.count(0..=2, 45) {
                self.disturb_access(&nest, &mut access);
            }
            if self.choose.chance(site.skews) {
                self.skew(&nest, &mut access);
            }
            nest.inputs.push(access);
        }
        for _ in 1..self.choose.count(1..=3, 18) {
            let dims = if self.choose.chance(30) {
                self.choose.permutation(shape.len())
            } else {
                (0..shape.len()).collect()
            };
            nest.outputs.push(Access::new(dims, &some_type(self)));
        }
        if nest.unbounded_loop().is_some() {
            nest.inputs.push(Access::new(0..nest.sizes.len(), element));
        }
        if self.choose.chance(25) {
            nest.interchange(&self.choose.permutation(nest.sizes.len()));
        }
        nest
    }

    /// Changes how an input is indexed, in one way.
    pub(super) fn disturb_access(&mut self, nest: &Nest, access: &mut Access) {
        use AffineExpr::{Const, Dim};
        let (rank, at) = (access.exprs.len(), self.choose.below(access.exprs.len()));
        let other = self.choose.below(nest.sizes.len());
        match self.choose.below(16) {
            _ if access.is_scalar => {}
            0..=5 => {
                access.exprs =
                    self.choose.permutation(rank).into_iter().map(|i| access.exprs[i].clone()).collect()
            }
            6..=9 if rank > 0 => drop(access.exprs.remove(at)),
            10 | 11 => {
                *access = Access { is_scalar: self.choose.chance(75), ..Access::new([], &access.element) }
            }
            _ if rank == 0 || !nest.is_inhabited() => {}
            12 => access.exprs[at] = Const(0),
            13 => access.exprs.insert(
                at,
                if self.choose.chance(50) { Dim(other) } else { Const(self.choose.range(0..=1)) },
            ),
            _ => self.skew(nest, access),
        }
    }

    /// Turns one subscript from a loop's index into an expression of it.
    fn skew(&mut self, nest: &Nest, access: &mut Access) {
        use AffineExpr::{Const, Dim};
        let plain = access.exprs.iter_mut().filter_map(|expr| Some((expr.as_dim()?, expr)));
        let Some((dim, expr)) = self.choose.any(plain).filter(|_| nest.is_inhabited()) else { return };
        let (own, size, small) = (Dim(dim), nest.sizes[dim], Const(self.choose.range(2..=3)));
        let other = self.choose.below(nest.sizes.len());
        *expr = match self.choose.below(7) {
            0 if other != dim => own.binary(AffineOp::Add, Dim(other)),
            1 => own.binary(AffineOp::Mul, small),
            2 => own.binary(AffineOp::FloorDiv, small),
            3 => own.binary(AffineOp::CeilDiv, small),
            4 => own.binary(AffineOp::Mod, small),
            5 if size.is_static => {
                own.binary(AffineOp::Mul, Const(-1)).binary(AffineOp::Add, Const(size.at[0] - 1))
            }
            _ => own.binary(AffineOp::Add, Const(1)),
        };
    }

    /// A payload that computes anything from its arguments, captured values and loop indices.
    pub(super) fn any_payload(&mut self, nest: &Nest, arg_types: Vec<Type>) -> Block {
        let index_count = self.choose.count(0..=nest.sizes.len().min(2), 22);
        self.block(arg_types, |g, args| {
            // Most payloads of parallel ops leave their outputs unread.
            let carried = args.get(nest.inputs.len()..).unwrap_or_default();
            if !nest.is_reduction.contains(&true) && !g.choose.chance(40) {
                g.scope.retain(|known| !carried.contains(&known.value));
            }
            let index = |_| {
                let dim = Attr::Int(g.choose.below(nest.sizes.len()) as i64, Type::I64);
                g.push(Op::new("linalg.index", [], [Type::Index]).with("dim", dim))
            };
            let indices: Vec<Value> = (0..index_count).map(index).collect();
            let mut yields = Vec::new();
            for (i, output) in nest.outputs.iter().enumerate() {
                let accumulates = nest.is_reduction.contains(&true) && g.choose.chance(80);
                if accumulates {
                    g.scope.retain(|known| !carried.contains(&known.value));
                }
                let ops = g.choose.count(0..=5, 70);
                let mut value = g.expression(&output.element, ops);
                // An expression prefers operands of its own type, and so would leave most indices dead.
                for index in &indices {
                    if g.known(index).is_some_and(|known| !known.is_used) && g.choose.chance(85) {
                        let position = from_index(g, index.clone(), &output.element);
                        value = binary(g, value, position);
                    }
                }
                yields.push(if accumulates { g.accumulate(carried[i].clone(), value) } else { value });
            }
            Op::new("linalg.yield", yields, [])
        })
    }

    /// Combines a term into an accumulator with an op that reductions use.
    pub(super) fn accumulate(&mut self, carried: Value, term: Value) -> Value {
        let floats = ["addf", "addf", "addf", "mulf", "maximumf", "minimumf", "maxnumf", "minnumf"];
        let integers =
            ["addi", "addi", "addi", "muli", "maxsi", "minsi", "maxui", "minui", "andi", "ori", "xori"];
        let name = self.choose.pick(if term.ty().is_float() { &floats[..] } else { &integers });
        let (ty, operands) =
            (term.ty().clone(), if self.choose.chance(50) { [term, carried] } else { [carried, term] });
        let op = self.flagged(Op::new(&format!("arith.{name}"), operands, [ty]));
        self.push(op)
    }

    /// Makes the operands of a nest. `reads` tells whether the payload may read an output.
    pub(super) fn operands(&mut self, site: &Site, nest: &Nest, reads: impl Fn(usize) -> bool) -> Operands {
        let mut inputs = Vec::new();
        for access in &nest.inputs {
            let mut shape = nest.shape(access);
            // Operands may disagree on which sizes are static.
            shape.iter_mut().for_each(|size| size.is_static &= !self.choose.chance(site.mixes));
            inputs.push(if access.is_scalar {
                self.leaf(&access.element)
            } else {
                self.shaped(site, &shape, &access.element)
            });
        }
        let mut inits: Vec<Value> = Vec::new();
        for (i, access) in nest.outputs.iter().enumerate() {
            let (shape, element) = (nest.shape(access), &access.element);
            let mut init = match !reads(i) && self.choose.chance(45) {
                true => self.uninitialised(site.container, &shape, element),
                false => self.shaped(site, &shape, element),
            };
            if inits.contains(&init) && site.container == Container::MemRef {
                init = self.shaped_argument(init.ty().clone(), &shape);
            }
            inits.push(init);
        }
        Operands { inputs, inits }
    }

    /// A tensor or memref with defined contents: one in scope, another op's result, or an argument.
    pub(super) fn shaped(&mut self, site: &Site, shape: &[Size], element: &Type) -> Value {
        let ty = Type::shaped(site.container, declared(shape), element.clone());
        if self.choose.chance(25)
            && let Some(known) = self.existing(|known| *known.value.ty() == ty && known.shape == shape)
        {
            return known.value;
        }
        if site.producers > 0 && shape.len() <= 4 && self.choose.chance(55) {
            return self.structured(&Site { producers: site.producers - 1, ..*site }, shape, element);
        }
        if site.container == Container::Tensor
            && shape.iter().all(|size| size.is_static)
            && self.choose.chance(7)
        {
            return self.constant(&ty);
        }
        self.shaped_argument(ty, shape)
    }

    /// Emits a structured op, and gives its first result or its first buffer.
    pub(super) fn finish(&mut self, nest: &Nest, operands: &Operands, op: Op) -> Value {
        let results = self.emit(op);
        for (result, access) in results.iter().zip(&nest.outputs) {
            self.with_shape(result.clone(), &nest.shape(access));
        }
        results.first().unwrap_or(&operands.inits[0]).clone()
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
