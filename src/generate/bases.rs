//! Chains of `affine.linearize_index` and `affine.delinearize_index`.

use super::builder::Gen;
use super::size::Size;
use crate::inputs::WORLDS;
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, DYNAMIC, Op, Type, Value};

/// The world in which indices are negative where they may be, and the first in which they are huge.
const NEGATIVE: usize = 4;
const HUGE: usize = 6;

const POISON_ODDS: usize = 128;
/// The values of [`Pool::dynamic`].
const DYNAMIC_PERCENTS: &[u32] = &[50, 0, 100, 25];
const ANOTHER_OP_PERCENT: u32 = 50;
const AFFINE_LOOP_PERCENT: u32 = 50;
const SHARED_BOUND_PERCENT: u32 = 25;
const NEGATIVE_BOUND_PERCENT: u32 = 40;
const CONSTANT_INDEX_PERCENT: u32 = 12;
const ZERO_CONSTANT_PERCENT: u32 = 50;
const OLDER_INDEX_PERCENT: u32 = 40;

// A linearization.
const DISJOINT_PERCENT: u32 = 50;
const ANOTHER_INDEX_PERCENT: u32 = 72;
const REUSED_INDEX_PERCENT: u32 = 80;
const KNOWN_BOUND_PERCENT: u32 = 85;

// A delinearization.
const REUSED_SOURCE_PERCENT: u32 = 85;
const RELATED_BASIS_PERCENT: u32 = 75;
const DROPPED_BOUND_PERCENT: u32 = 20;
const OUTER_BOUND_PERCENT: u32 = 50;

/// An element of a basis.
#[derive(Clone)]
struct Bound {
    /// Absent if it is static.
    operand: Option<Value>,
    size: Size,
}

#[derive(Clone)]
struct Index {
    value: Value,
    /// Inside a loop, its value on the last iteration.
    size: Size,
    /// What it is known to be below.
    bound: Option<Bound>,
    /// The basis of the op that made it. For a linearization, without the outer bound.
    basis: Vec<Bound>,
}

#[derive(Clone, Default)]
struct Pool {
    indices: Vec<Index>,
    bounds: Vec<Bound>,
    /// How often, in a hundred, a new element of a basis is dynamic.
    dynamic: u32,
}

pub(crate) fn dynamic_bases(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let mut pool = Pool { dynamic: g.choose.pick(DYNAMIC_PERCENTS), ..Pool::default() };
    pool.chain(g);
    let mut results = g.unused_results();
    results.extend(pool.indices.last().map(|last| last.value.clone()).filter(|last| !results.contains(last)));
    results
}

/// What `define` gives, or once in [`POISON_ODDS`] times `ub.poison`, which any operand may be.
fn operand(g: &mut Gen<'_, '_>, define: impl FnOnce(&mut Gen<'_, '_>) -> Value) -> Value {
    let is_poison = g.choose.below(POISON_ODDS) == POISON_ODDS - 1;
    if is_poison { g.push(Op::new("ub.poison", [], [Type::Index])) } else { define(g) }
}

fn total(basis: &[Bound]) -> Size {
    Size::product(basis.iter().map(|bound| bound.size))
}

fn operands_and_attr(basis: &[Bound]) -> (Vec<Value>, Attr) {
    let constants =
        basis.iter().map(|bound| if bound.operand.is_some() { DYNAMIC } else { bound.size.at[0] });
    (basis.iter().filter_map(|bound| bound.operand.clone()).collect(), Attr::i64_array(constants))
}

impl Pool {
    fn chain(&mut self, g: &mut Gen<'_, '_>) {
        for _ in 0..g.choose.count(1..=4, ANOTHER_OP_PERCENT) {
            match g.choose.below(16) {
                0..=6 if g.features.has("affine.linearize_index") => self.linearize(g),
                7 | 8 if g.depth() < 2 => self.in_loop(g),
                9 if g.depth() == 0 => {
                    self.offset(g);
                    self.delinearize(g);
                }
                _ => self.delinearize(g),
            }
        }
    }

    /// A bound of that size, which is mostly an attribute if it is the same in every world.
    fn bound_of(&mut self, g: &mut Gen<'_, '_>, size: Size) -> Bound {
        let operand = match size.constant() {
            Some(1..) if !g.choose.chance(self.dynamic / 5 + 4) => None,
            _ => Some(operand(g, |g| g.index_of(size))),
        };
        self.bounds.push(Bound { operand, size });
        self.bounds[self.bounds.len() - 1].clone()
    }

    /// A shared, static or dynamic bound. Only a linearization that is not disjoint takes negative ones.
    fn bound(&mut self, g: &mut Gen<'_, '_>, may_be_negative: bool) -> Bound {
        let shared = g.choose.any(self.bounds.iter().filter(|bound| bound.size.smallest() > 0)).cloned();
        if let Some(shared) = shared.filter(|_| g.choose.chance(SHARED_BOUND_PERCENT)) {
            return shared;
        }
        let mut size = Size::fixed(g.choose.weighted(&[
            (8, 2),
            (6, 3),
            (6, 4),
            (6, 1),
            (3, 5),
            (3, 8),
            (2, 6),
            (1, 1 << 20),
        ]));
        if g.choose.chance(self.dynamic) {
            size = g.varying(1..=9);
            (HUGE..WORLDS).for_each(|world| size.at[world] = (1 << g.rng.u32(1..=32)) + g.rng.i64(-1..=1));
            size.at[NEGATIVE] *=
                if may_be_negative && g.choose.chance(NEGATIVE_BOUND_PERCENT) { -1 } else { 1 };
        }
        self.bound_of(g, size)
    }

    /// A bound above `size`, in the worlds where that is not negative.
    fn bound_above(&mut self, g: &mut Gen<'_, '_>, size: Size) -> Bound {
        let slack = g.choose.range(1..=3);
        let above = match size.at[..HUGE].iter().copied().max() {
            Some(largest) if !g.choose.chance(self.dynamic) => {
                Size::fixed(largest.max(0).saturating_add(slack))
            }
            _ => Size::dynamic(size.at.map(|value| value.max(0).saturating_add(slack))),
        };
        self.bound_of(g, above)
    }

    /// A new index in `0..limit`, or else one that is free to be negative or to nearly overflow when
    /// multiplied by `stride`.
    fn fresh(&mut self, g: &mut Gen<'_, '_>, limit: Option<Size>, stride: Size) -> Index {
        let mut size = g.varying(0..=200);
        for (world, value) in size.at.iter_mut().enumerate() {
            let top = i64::MAX / stride.at[world].saturating_abs().max(1) - 1;
            *value = match (limit.map(|limit| limit.at[world].max(1)), world) {
                (Some(limit), _) => {
                    [0, limit - 1, g.rng.i64(0..limit), g.rng.i64(0..limit)][g.rng.usize(..4)]
                }
                (None, NEGATIVE) => -1 - *value,
                (None, 5) => (*value % 9 - 6).saturating_mul(stride.at[world].max(12)),
                (None, HUGE..) => {
                    [top, -top, top.saturating_add(*value % 2), -top - 2, *value][g.rng.usize(..5)]
                }
                (None, _) => *value,
            };
        }
        if g.choose.chance(CONSTANT_INDEX_PERCENT) {
            size = Size::fixed(if g.choose.chance(ZERO_CONSTANT_PERCENT) {
                0
            } else {
                size.at[g.choose.below(WORLDS)].min(limit.map_or(i64::MAX, |limit| limit.smallest() - 1))
            });
        }
        let value = operand(g, |g| match size.is_static {
            true => g.index_constant(size.at[0]),
            false => g.pinned_argument(Type::Index, size),
        });
        Index { value, size, bound: None, basis: Vec::new() }
    }

    fn recent(&self, g: &mut Gen<'_, '_>) -> Option<usize> {
        let back = g.choose.count(0..=6, OLDER_INDEX_PERCENT);
        self.indices.len().checked_sub(1).map(|last| last.saturating_sub(back))
    }

    fn linearize(&mut self, g: &mut Gen<'_, '_>) {
        let (is_disjoint, count) =
            (g.choose.chance(DISJOINT_PERCENT), g.choose.count(1..=5, ANOTHER_INDEX_PERCENT));
        let (mut indices, mut basis): (Vec<Index>, Vec<Bound>) = (Vec::new(), Vec::new());
        // Operands are drawn from the last to the first. Consecutive indices of the pool are often the results of
        // one delinearization, in order, which a pattern then cancels.
        let mut next = self.recent(g).filter(|_| g.choose.chance(REUSED_INDEX_PERCENT));
        while indices.len() < count {
            let is_leading = indices.len() + 1 == count;
            let reused =
                next.filter(|_| g.choose.chance(REUSED_INDEX_PERCENT)).map(|at| self.indices[at].clone());
            let (index, bound) = match reused
                .filter(|index| is_leading || !is_disjoint || index.size.at[0] >= 0)
            {
                Some(index) => {
                    next = next.and_then(|at| at.checked_sub(1));
                    let bound = match index.bound.clone().filter(|_| g.choose.chance(KNOWN_BOUND_PERCENT)) {
                        Some(bound) => bound,
                        None if is_disjoint => self.bound_above(g, index.size),
                        None => self.bound(g, true),
                    };
                    (index, bound)
                }
                None => {
                    let bound = self.bound(g, !is_disjoint);
                    let is_free = g.choose.chance(if is_leading {
                        60
                    } else if is_disjoint {
                        0
                    } else {
                        35
                    });
                    (self.fresh(g, (!is_free).then_some(bound.size), total(&basis)), bound)
                }
            };
            indices.insert(0, index);
            basis.insert(0, bound);
        }
        let scaled = |sum: Size, (index, bound): (&Index, &Bound)| {
            sum.zip(bound.size, i64::wrapping_mul).zip(index.size, i64::wrapping_add)
        };
        let size = indices.iter().zip(&basis).fold(Size::fixed(0), scaled);
        let fits = (0..NEGATIVE).all(|world| indices[0].size.at[world] < basis[0].size.at[world]);
        let has_outer_bound = g.choose.chance(if fits { 60 } else { 2 });
        let (operands, constants) = operands_and_attr(&basis[usize::from(!has_outer_bound)..]);
        let values: Vec<Value> = indices.into_iter().map(|index| index.value).collect();
        let op = Op::segmented("affine.linearize_index", &[&values, &operands], [Type::Index])
            .with("static_basis", constants);
        let value = g.push(if is_disjoint { op.with("disjoint", Attr::Unit) } else { op });
        self.indices.push(Index { value, size, bound: None, basis: basis.split_off(1) });
    }

    /// A basis near `like`: each element kept, replaced, split in two or merged with its neighbour.
    fn related_basis(&mut self, g: &mut Gen<'_, '_>, like: &[Bound]) -> Vec<Bound> {
        let mut basis: Vec<Bound> = Vec::new();
        for bound in like
            .iter()
            .skip(g.choose.count(0..=2, DROPPED_BOUND_PERCENT))
            .filter(|bound| bound.size.smallest() > 0)
        {
            let factor =
                bound.size.constant().and_then(|size| (2..size.min(9)).find(|factor| size % factor == 0));
            match (g.choose.below(8), factor, basis.last()) {
                (7, ..) => basis.push(self.bound(g, false)),
                (3..=6, Some(factor), _) => {
                    let halves = [bound.size.map(|size| size / factor), Size::fixed(factor)];
                    basis.extend(halves.map(|size| self.bound_of(g, size)));
                }
                (6, _, Some(last)) => {
                    let merged = self.bound_of(g, total(&[last.clone(), bound.clone()]));
                    basis.splice(basis.len() - 1.., [merged]);
                }
                _ => basis.push(bound.clone()),
            }
        }
        basis
    }

    fn delinearize(&mut self, g: &mut Gen<'_, '_>) {
        let source = self
            .recent(g)
            .filter(|_| g.choose.chance(REUSED_SOURCE_PERCENT))
            .map(|at| self.indices[at].clone());
        let mut basis = match source.as_ref().filter(|_| g.choose.chance(RELATED_BASIS_PERCENT)) {
            Some(source) => self.related_basis(g, &source.basis),
            None => Vec::new(),
        };
        for _ in 0..g.choose.count(usize::from(basis.is_empty())..=3, if basis.is_empty() { 45 } else { 12 })
        {
            basis.insert(0, self.bound(g, false));
        }
        // In releases that lack `affine.linearize_index`, the basis is all operands and has an outer bound.
        let is_modern = g.features.has("affine.linearize_index");
        let (inner, has_outer_bound) = (total(&basis), !is_modern || g.choose.chance(OUTER_BOUND_PERCENT));
        let (source, outer) = match source {
            Some(source) => {
                let leading = source.size.zip(inner, |index, stride| index.div_euclid(stride.max(1)));
                (source, has_outer_bound.then(|| self.bound_above(g, leading)))
            }
            None => {
                let outer = has_outer_bound.then(|| self.bound(g, false));
                let limit = outer.as_ref().map(|outer| Size::product([outer.size, inner]));
                (self.fresh(g, limit, Size::ONE), outer)
            }
        };
        let bounds: Vec<Option<Bound>> = [outer].into_iter().chain(basis.iter().cloned().map(Some)).collect();
        let mut written: Vec<Bound> = bounds.iter().flatten().cloned().collect();
        if !is_modern {
            written
                .iter_mut()
                .filter(|bound| bound.operand.is_none())
                .for_each(|bound| bound.operand = Some(g.index_of(bound.size)));
        }
        let (operands, constants) = operands_and_attr(&written);
        let op = Op::new(
            "affine.delinearize_index",
            [source.value].into_iter().chain(operands),
            vec![Type::Index; bounds.len()],
        );
        let results = g.emit(if is_modern { op.with("static_basis", constants) } else { op });
        for (position, (value, bound)) in results.into_iter().zip(bounds).enumerate() {
            let mut size =
                source.size.zip(total(&basis[position..]), |index, stride| index.div_euclid(stride.max(1)));
            if position > 0 {
                size = size.zip(basis[position - 1].size, |index, bound| index.rem_euclid(bound.max(1)));
            }
            self.indices.push(Index { value, size, bound, basis: basis.clone() });
        }
    }

    /// `index * a + b`, which folds into the ops around it.
    fn offset(&mut self, g: &mut Gen<'_, '_>) {
        let index = self
            .recent(g)
            .map(|at| self.indices[at].clone())
            .unwrap_or_else(|| self.fresh(g, None, Size::fixed(4)));
        let (scale, shift) = (g.choose.range(1..=4), g.choose.range(-3..=5));
        let expr = AffineExpr::Symbol(0)
            .binary(AffineOp::Mul, AffineExpr::Const(scale))
            .binary(AffineOp::Add, AffineExpr::Const(shift));
        let map = Attr::Map(AffineMap { dims: 0, symbols: 1, results: vec![expr] });
        let value = g.push(Op::new("affine.apply", [index.value], [Type::Index]).with("map", map));
        let size = index.size.map(|value| value.wrapping_mul(scale).wrapping_add(shift));
        self.indices.push(Index { value, size, bound: None, basis: Vec::new() });
    }

    /// A loop that sums what a chain on its induction variable gives.
    fn in_loop(&mut self, g: &mut Gen<'_, '_>) {
        let trips =
            if g.choose.chance(self.dynamic) { g.varying(1..=4) } else { Size::fixed(g.choose.range(1..=4)) };
        let bound = self.bound_of(g, trips);
        let (zero, is_affine) =
            (g.index_constant(0), trips.is_static && g.choose.chance(AFFINE_LOOP_PERCENT));
        let op = if is_affine {
            let constant =
                |value| Attr::Map(AffineMap { dims: 0, symbols: 0, results: vec![AffineExpr::Const(value)] });
            let op = Op::segmented("affine.for", &[&[], &[], &[zero]], [Type::Index])
                .with("step", Attr::Int(1, Type::Index));
            op.with("lowerBoundMap", constant(0)).with("upperBoundMap", constant(trips.at[0]))
        } else {
            Op::new("scf.for", [zero.clone(), g.index_of(trips), g.index_constant(1), zero], [Type::Index])
        };
        let mut inner = self.clone();
        let body = g.block([Type::Index, Type::Index], |g, args| {
            let induction = Index {
                value: args[0].clone(),
                size: trips.map(|trips| trips - 1),
                bound: Some(bound),
                basis: Vec::new(),
            };
            inner.indices.insert(
                inner.indices.len().saturating_sub(g.choose.count(0..=2, OLDER_INDEX_PERCENT)),
                induction,
            );
            inner.chain(g);
            let terms = g.unused_results();
            let add = |sum, (position, term): (usize, Value)| {
                g.push(Op::new(["arith.addi", "arith.xori"][position % 2], [sum, term], [Type::Index]))
            };
            let sum = terms.into_iter().enumerate().fold(args[1].clone(), add);
            Op::new(if is_affine { "affine.yield" } else { "scf.yield" }, [sum], [])
        });
        g.push(op.with_body(body));
    }
}
