//! The structured ops of `linalg`. Each is its indexing maps and its payload, whatever its name.

mod rows;

use super::affine::apply;
use super::control::leave;
use crate::interp::code::{Action, Code, run};
use crate::interp::compile::{Compiled, Compiler, dims_attr, form, int_attr};
use crate::interp::freedom::Combiner;
use crate::interp::machine::{Flow, Machine, Slots, Stop, point_count, require};
use crate::interp::memory::{Elements, ElementsMut};
use crate::interp::scalar::Class;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::terms::Terms;
use crate::interp::value::{Dims, Scalar, Val, Window};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Container, Op, Value};
use rows::ByRows;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::borrow::Cow;

pub(super) const OPS: Table = &[
    entry("linalg.yield").is(Kind::TERMINATOR).means(leave),
    entry("linalg.index").with("dim").means(|c, op| {
        let index = *c.loop_indices.get(int_attr(op, "dim")? as usize).ok_or_else(|| form(op))?;
        let (result, _) = c.result(op)?;
        run(move |m| m.set(result, m.scalar(index)?))
    }),
];

const DISAGREE: Stop = Stop::Ub("the shapes of a linalg op's operands disagree");

/// The maps that the op carries, or else those that its name implies.
pub(crate) fn indexing_maps(op: &Op) -> Compiled<Vec<Cow<'_, AffineMap>>> {
    if let Some(maps) = op.attr("indexing_maps").or(op.attr("linalg.memoized_indexing_maps")) {
        let maps =
            maps.as_array().and_then(|maps| maps.iter().map(|map| map.as_map().map(Cow::Borrowed)).collect());
        return maps.ok_or_else(|| form(op));
    }
    let ranks: Vec<usize> = op.operands.iter().map(|operand| operand.ty().shape().len()).collect();
    let loops = ranks.iter().copied().max().unwrap_or(0);
    let all_but = |dims: Vec<usize>| (0..loops).filter(|dim| !dims.contains(dim)).collect();
    let lower: Vec<usize> = match op.name() {
        "linalg.reduce" | "linalg.broadcast" => all_but(dims_attr(op, "dimensions", loops)?),
        "linalg.transpose" => {
            let permutation = dims_attr(op, "permutation", loops)?;
            let inverse = (0..loops).filter_map(|dim| permutation.iter().position(|&from| from == dim));
            return Ok([AffineMap::projection(loops, inverse), AffineMap::identity(loops)]
                .map(Cow::Owned)
                .into());
        }
        // Those that reduce carry their maps, once they have been verified.
        _ if op.is(Kind::CONTRACTION | Kind::CONVOLUTION | Kind::POOLING) => {
            return Err(form(op));
        }
        _ => Vec::new(),
    };
    let map = |rank| {
        if rank == loops { AffineMap::identity(loops) } else { AffineMap::projection(loops, lower.clone()) }
    };
    Ok(ranks.into_iter().map(|rank| Cow::Owned(map(rank))).collect())
}

/// Adds `scale * expr` to `form`, which has a coefficient for each loop and then a constant. Fails if
/// the expression is not linear.
fn linearize(expr: &AffineExpr, scale: i64, form: &mut [i64]) -> Option<()> {
    let (position, amount) = match expr {
        AffineExpr::Dim(dim) => (*dim, scale),
        AffineExpr::Const(value) => (form.len() - 1, value.checked_mul(scale)?),
        AffineExpr::Binary(AffineOp::Add, sides) => {
            return linearize(&sides.0, scale, form).and_then(|()| linearize(&sides.1, scale, form));
        }
        AffineExpr::Binary(AffineOp::Mul, sides) => {
            let AffineExpr::Const(factor) = sides.1 else { return None };
            return linearize(&sides.0, scale.checked_mul(factor)?, form);
        }
        _ => return None,
    };
    *form.get_mut(position)? = form.get(position)?.checked_add(amount)?;
    Some(())
}

/// How an operand is indexed.
struct Access<'ir> {
    map: Cow<'ir, AffineMap>,
    /// The linear form of each result, if all have one.
    linear: Option<SmallVec<[Dims; 4]>>,
}

impl<'ir> Access<'ir> {
    fn new(map: Cow<'ir, AffineMap>) -> Self {
        let form = |expr| {
            let mut form = Dims::from_elem(0, map.dims + 1);
            linearize(expr, 1, &mut form).map(|()| form)
        };
        let linear = map.results.iter().map(form).collect();
        Access { map, linear }
    }

    /// A window from the points of a loop nest that is not empty straight to the operand's elements.
    fn through(&self, operand: &Window, loops: &Dims) -> Flow<Option<Window>> {
        let Some(forms) = &self.linear else { return Ok(None) };
        let mut window =
            Window { offset: operand.offset, sizes: Dims::new(), strides: Dims::from_elem(0, loops.len()) };
        for ((form, &size), &stride) in forms.iter().zip(&operand.sizes).zip(&operand.strides) {
            let constant = form[loops.len()];
            let (mut low, mut high) = (constant, constant);
            for (dim, &trips) in loops.iter().enumerate() {
                let reach = form[dim].saturating_mul(trips - 1);
                (low, high) = (low.saturating_add(reach.min(0)), high.saturating_add(reach.max(0)));
                window.strides[dim] = window.strides[dim].wrapping_add(form[dim].wrapping_mul(stride));
            }
            if low < 0 || high >= size {
                return Err(DISAGREE);
            }
            window.offset = window.offset.wrapping_add(constant.wrapping_mul(stride));
        }
        Ok(Some(window))
    }
}

struct Structured<'ir> {
    operands: Slots,
    results: Slots,
    accesses: Vec<Access<'ir>>,
    inputs: usize,
    is_reduction: SmallVec<[bool; 8]>,
    /// Whether two parallel iterations can touch the same element, even if no operands alias.
    may_race: bool,
    /// The outputs whose elements the payload reads, if it may race.
    read_outputs: SmallVec<[usize; 2]>,
    /// The registers that `linalg.index` reads, if the payload has any.
    indices: Slots,
    payload: Code<'ir>,
    combiners: Vec<Option<Combiner>>,
}

/// For each loop, whether it reduces. Without iterator types, those do that no map of an output mentions.
fn reduction_loops(op: &Op, loops: usize, outputs: &[Cow<'_, AffineMap>]) -> Compiled<SmallVec<[bool; 8]>> {
    let mentions =
        |map: &AffineMap, dim| map.results.iter().any(|expr| expr.any(&|part| part.as_dim() == Some(dim)));
    match op.attr("iterator_types").and_then(Attr::as_array) {
        Some(types) if types.len() != loops => Err(form(op)),
        Some(types) => Ok(types.iter().map(|ty| ty.keywords().eq(["reduction"])).collect()),
        None => Ok((0..loops).map(|dim| !outputs.iter().any(|map| mentions(map, dim))).collect()),
    }
}

pub(super) fn structured<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (maps, body) = (indexing_maps(op)?, op.body().ok_or_else(|| form(op))?);
    let yields = &body.ops.last().ok_or_else(|| form(op))?.operands;
    let inputs = op.operands.len().checked_sub(yields.len()).ok_or_else(|| form(op))?;
    let loops = maps.first().map_or(0, |map| map.dims);
    let fits = |(map, operand): (&Cow<'_, AffineMap>, &Value)| {
        (map.dims, map.symbols, map.results.len()) == (loops, 0, operand.ty().shape().len())
    };
    if maps.len() != op.operands.len() || !maps.iter().zip(&op.operands).all(fits) || body.args.len() < inputs
    {
        return Err(form(op));
    }
    let is_reduction = reduction_loops(op, loops, &maps[inputs..])?;
    let (mut reads_indices, mut touches_memory) = (false, false);
    body.walk(&mut |inner| {
        reads_indices |= inner.name == "linalg.index";
        touches_memory |= inner.operands.iter().any(|operand| operand.ty().is(Container::MemRef));
    });
    let separates = |map: &AffineMap, dim| map.results.contains(&AffineExpr::Dim(dim));
    let may_race = touches_memory
        || (0..loops).any(|dim| !is_reduction[dim] && !maps[inputs..].iter().all(|map| separates(map, dim)));
    let is_read = |&operand: &usize| may_race && body.args.get(operand).is_some_and(|arg| body.uses(arg));
    let read_outputs = (inputs..op.operands.len()).filter(is_read).collect();
    let indices: Slots = (0..if reads_indices { loops } else { 0 }).map(|_| c.fresh_slot()).collect();
    let carried = body.args[inputs..].iter().zip(yields).filter(|_| is_reduction.contains(&true));
    let combiners: Vec<_> =
        carried.map(|(carried, yielded)| Combiner::find(c, body, carried, yielded)).collect();
    // Vectorizing a contraction or a convolution turns its multiply and add into `vector.fma`.
    let sums = combiners.iter().flatten().filter(|combiner| combiner.kernel.class == Class::Sum);
    c.fusable.extend(sums.map(|combiner| combiner.term));
    let enclosing = std::mem::replace(&mut c.loop_indices, indices.clone());
    let payload = c.region(op, 0)?;
    c.loop_indices = enclosing;
    let structured = Structured {
        operands: c.slots(&op.operands),
        results: c.slots(&op.results),
        accesses: maps.into_iter().map(Access::new).collect(),
        inputs,
        is_reduction,
        may_race,
        read_outputs,
        indices,
        payload,
        combiners,
    };
    run(move |m| structured.run(m))
}

impl Structured<'_> {
    /// Each loop runs over an operand dimension that it alone indexes. All such must agree.
    fn loop_sizes(&self, windows: &[Window]) -> Flow<Dims> {
        let mut sizes = Dims::from_elem(-1, self.is_reduction.len());
        for (access, window) in self.accesses.iter().zip(windows) {
            for (expr, &size) in access.map.results.iter().zip(&window.sizes) {
                if let Some(known) = expr.as_dim().and_then(|dim| sizes.get_mut(dim))
                    && ![-1, size].contains(&std::mem::replace(known, size))
                {
                    return Err(DISAGREE);
                }
            }
        }
        if sizes.contains(&-1) { Err(Stop::Malformed) } else { Ok(sizes) }
    }

    fn run(&self, m: &mut Machine<'_>) -> Flow {
        let mut operands = m.get_all(&self.operands);
        let window = |(operand, &slot): (&Val, _)| match operand {
            Val::Scalar(_) => Ok(Window::dense([])),
            Val::MemRef(view) => Ok(view.window.clone()),
            _ => m.tensor(slot).map(|tensor| Window::of(&tensor)),
        };
        let windows: SmallVec<[Window; 4]> =
            operands.iter().zip(&self.operands).map(window).collect::<Flow<_>>()?;
        let sizes = self.loop_sizes(&windows)?;
        if point_count(&sizes) > 0 {
            let buffer =
                |operand: &Val| if let Val::MemRef(view) = operand { Some(view.buffer) } else { None };
            let aliases = |i: usize| {
                buffer(&operands[i]).is_some_and(|own| operands[..i].iter().any(|x| buffer(x) == Some(own)))
            };
            m.seen.parallel |= self.may_race || (self.inputs..operands.len()).any(aliases);
            m.seen.reduction |=
                sizes.iter().zip(&self.is_reduction).any(|(&size, &reduces)| reduces && size > 1);
            self.iterate(m, &mut operands, &windows, &sizes)?;
        } else if m.is_before()
            && self.accesses.iter().any(|access| access.map.as_projected_permutation().is_none())
        {
            // What bounds `d0 + d1` puts on an operand is not settled when one of the loops is empty.
            return Err(DISAGREE);
        }
        m.set_all(
            &self.results,
            operands.drain(self.inputs..).filter(|output| !matches!(output, Val::MemRef(_))),
        )
    }

    fn iterate(&self, m: &mut Machine<'_>, operands: &mut [Val], windows: &[Window], sizes: &Dims) -> Flow {
        let direct = self.accesses.iter().zip(windows).map(|(access, window)| access.through(window, sizes));
        let direct: SmallVec<[Option<Window>; 4]> = direct.collect::<Flow<_>>()?;
        let by_rows = ByRows::plan(self, m, operands, &direct, sizes);
        let positions = &mut Dims::from_elem(0, operands.len())[..];
        let mut terms: FxHashMap<(usize, i64), Terms> = FxHashMap::default();
        let (inputs, outputs) = operands.split_at_mut(self.inputs);
        let inputs: SmallVec<[Elements<'_>; 4]> = inputs.iter().map(Elements::of).collect();
        let mut outputs: SmallVec<[ElementsMut<'_>; 2]> = outputs.iter_mut().map(ElementsMut::of).collect();
        let (inputs, outputs, direct) = (&inputs[..], &mut outputs[..], &direct[..]);
        if let Some(by_rows) = by_rows {
            return by_rows.run(m, inputs, outputs);
        }
        let args = self.payload.args();
        let mut owners: FxHashMap<(usize, i64), Dims> = FxHashMap::default();
        m.for_each_iteration(
            sizes,
            |dim| self.is_reduction[dim],
            |m, point| {
                for (i, position) in positions.iter_mut().enumerate() {
                    *position = match &direct[i] {
                        Some(window) => window.position(point),
                        None => apply(m, &self.accesses[i].map, point)
                            .and_then(|at| windows[i].locate(&at))
                            .or(Err(DISAGREE))?,
                    };
                }
                // No order of whole iterations shows a lost update, so this race has to be looked for.
                for &output in self.read_outputs.iter().filter(|_| m.is_before()) {
                    let parallel = point.iter().zip(&self.is_reduction).filter(|(_, reduces)| !**reduces);
                    let iteration: Dims = parallel.map(|(&index, _)| index).collect();
                    let owner =
                        owners.entry((output, positions[output])).or_insert_with(|| iteration.clone());
                    require(*owner == iteration, "two parallel iterations update one element")?;
                }
                for (i, (&position, &arg)) in positions.iter().zip(args).enumerate() {
                    let element = match inputs.get(i) {
                        Some(input) => input.get(m, position)?,
                        None => outputs[i - inputs.len()].get(m, position)?,
                    };
                    m.set_scalar(arg, element);
                }
                for (&slot, &index) in self.indices.iter().zip(point) {
                    m.set_scalar(slot, Scalar::index(index));
                }
                for (i, (output, &yielded)) in outputs.iter_mut().zip(self.payload.run(m)?).enumerate() {
                    let position = positions[self.inputs + i];
                    if m.rules.free_choices
                        && let Some(Some(combiner)) = self.combiners.get(i)
                    {
                        let carried = m.scalar(args[self.inputs + i])?;
                        let term = m.scalar(combiner.term)?;
                        terms.entry((i, position)).or_default().note(&combiner.kernel, carried, term);
                    }
                    output.set(m, position, m.scalar(yielded)?)?;
                }
                Ok(())
            },
        )?;
        for ((i, position), terms) in terms {
            if let Some(combiner) = &self.combiners[i] {
                let result = terms.widen(&combiner.kernel, outputs[i].get(m, position)?);
                outputs[i].set(m, position, result)?;
            }
        }
        Ok(())
    }
}
