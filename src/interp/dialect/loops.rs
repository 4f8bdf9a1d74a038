//! Counted loops: the sequential and the parallel ones of `scf`, and what `affine` shares with them.

use super::control::leave;
use super::slices::Insertion;
use crate::interp::code::{Action, Code, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, form, operand_type};
use crate::interp::freedom::Combiner;
use crate::interp::last_use::{LastUses, forget_if_large};
use crate::interp::machine::{Flow, Machine, Order, Slot, Slots, Stop, Vals, point_count};
use crate::interp::scalar::Flag;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::terms::Terms;
use crate::interp::value::{Dims, Scalar, Val, mask, sign_extend};
use crate::ir::{Container, Op};

pub(super) const OPS: Table = &[
    entry("scf.for").with("unsignedCmp").is(Kind::LOOP).means(for_loop),
    entry("scf.parallel").is(Kind::LOOP).means(parallel),
    entry("scf.reduce").is(Kind::TERMINATOR).means(leave),
    entry("scf.reduce.return").is(Kind::TERMINATOR).means(leave),
    entry("scf.forall")
        .with("mapping staticLowerBound staticStep staticUpperBound")
        .is(Kind::LOOP)
        .means(forall),
    entry("scf.forall.in_parallel").is(Kind::TERMINATOR).means(leave),
    // `scf.forall` compiles these itself.
    entry("tensor.parallel_insert_slice").with("static_offsets static_sizes static_strides"),
];

/// How often a loop runs whose induction variable cannot exceed `largest`.
fn trip_count(m: &Machine<'_>, [lower, upper, step]: [i128; 3], largest: i128) -> Flow<i64> {
    if step <= 0 {
        return Err(Stop::Ub("a loop's step is not positive"));
    }
    let trips = ((upper - lower).max(0) + step - 1) / step;
    match lower + trips * step > largest {
        true if m.is_before() => Err(Stop::Ub("an induction variable overflows")),
        // It wraps and carries on, for longer than any budget.
        true => Err(Stop::Exhausted),
        false => i64::try_from(trips).map_err(|_| Stop::Exhausted),
    }
}

/// The body of `scf.for` or `affine.for`.
pub(super) struct Sequential<'ir> {
    body: Code<'ir>,
    inits: Slots,
    results: Slots,
    /// The carried values that are float sums or products. Their order is free only with `reassoc`.
    reductions: Vec<(usize, Combiner)>,
    /// Those of the loop, and those of its terminator.
    last_uses: [LastUses<'ir>; 2],
}

impl<'ir> Sequential<'ir> {
    pub fn new(c: &mut Compiler<'ir>, op: &'ir Op, inits: Slots) -> Compiled<Self> {
        let block = op.body().filter(|block| block.args.len() == inits.len() + 1).ok_or_else(|| form(op))?;
        let exit = block.ops.last().ok_or_else(|| form(op))?;
        let (yields, last_uses) = (&exit.operands, [op, exit].map(|op| LastUses::of(c, op)));
        let floats = block.args[1..].iter().zip(yields).enumerate().filter(|(_, (carried, _))| {
            carried.ty().element().is_float() && !carried.ty().is(Container::Tensor)
        });
        let reductions = floats
            .filter_map(|(i, (carried, yielded))| Some((i, Combiner::find(c, block, carried, yielded)?)))
            .collect();
        Ok(Sequential { body: c.region(op, 0)?, inits, results: c.slots(&op.results), reductions, last_uses })
    }

    /// Runs the loop from `bounds[0]` up to `bounds[1]` in steps of `bounds[2]`.
    pub fn run(&self, m: &mut Machine<'_>, bounds: [i128; 3], largest: i128, width: u32) -> Flow {
        let trips = trip_count(m, bounds, largest)?;
        m.spend(trips as usize)?;
        let is_free = m.rules.reorders_loop_sums || m.rules.fast_math.contains(Flag::REASSOC);
        let reductions = self.reductions.iter().filter(|_| m.rules.free_choices);
        let tracked = Vec::from_iter(reductions.filter(|(_, it)| is_free || it.kernel.has(Flag::REASSOC)));
        let mut terms = vec![Vec::<Terms>::new(); tracked.len()];
        let ([on_entry, on_yield], args) = (&self.last_uses, self.body.args());
        let mut carried = on_entry.take_all(m, &self.inits);
        for trip in 0..trips as u64 {
            let trip = if m.rules.reversed_loops { trips as u64 - 1 - trip } else { trip };
            let induction = (bounds[0] as u64).wrapping_add(trip.wrapping_mul(bounds[2] as u64));
            m.set_scalar(args[0], Scalar::new(induction & mask(width)));
            if args.len() == 1 {
                self.body.run(m)?;
                continue;
            }
            m.set_all(&args[1..], carried)?;
            let yields = self.body.run(m)?;
            carried = on_yield.take_all(m, yields);
            for ((i, combiner), terms) in tracked.iter().zip(&mut terms) {
                let [old, new] = [args[i + 1], combiner.term].map(|slot| m.registers[slot].elements());
                Terms::note_row(terms, &combiner.kernel, old, new);
            }
        }
        for ((i, combiner), terms) in tracked.iter().zip(&terms) {
            Terms::widen_row(
                terms,
                &combiner.kernel,
                carried.get_mut(*i).ok_or(Stop::Malformed)?.elements_mut(),
            );
        }
        m.set_all(&self.results, carried)
    }
}

fn for_loop<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (bounds, inits) = c.operands::<3>(op)?;
    let width = operand_type(op, 0)?.width().ok_or_else(|| form(op))?;
    let (body, unsigned) = (Sequential::new(c, op, inits)?, op.has_flag("unsignedCmp"));
    run(move |m| {
        let bits = m.controls(&bounds)?;
        let read = |i: usize| {
            if unsigned { (bits[i] as u64).into() } else { sign_extend(bits[i] as u64, width).into() }
        };
        // Whether a step with its top bit set is positive in an unsigned loop is not settled.
        if m.is_before() && sign_extend(bits[2] as u64, width) < 0 {
            return Err(Stop::Ub("a loop's step is not positive"));
        }
        body.run(m, [0, 1, 2].map(read), (mask(width) >> u32::from(!unsigned)).into(), width)
    })
}

/// Sets the body's induction variables to each point of a parallel loop, and calls `iteration`.
pub(super) fn in_parallel(
    m: &mut Machine<'_>,
    [lower, upper, step]: [&[i64]; 3],
    body: &Code<'_>,
    mut iteration: impl FnMut(&mut Machine<'_>) -> Flow,
) -> Flow {
    if [upper.len(), step.len()] != [lower.len(); 2] || body.args().len() < lower.len() {
        return Err(Stop::Malformed);
    }
    let trips =
        |dim: usize| trip_count(m, [lower[dim], upper[dim], step[dim]].map(i128::from), i64::MAX.into());
    let sizes: Dims = (0..lower.len()).map(trips).collect::<Flow<_>>()?;
    m.seen.parallel |= point_count(&sizes) > 1;
    m.for_each_iteration(
        &sizes,
        |_| false,
        |m, point| {
            let inductions =
                (0..point.len()).map(|dim| lower[dim].wrapping_add(point[dim].wrapping_mul(step[dim])));
            m.set_all(&body.args()[..point.len()], inductions.map(|index| Scalar::index(index).into()))?;
            iteration(m)
        },
    )
}

fn parallel<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([lower, upper, step, inits], body, results) =
        (c.segments(op)?, c.region(op, 0)?, c.slots(&op.results));
    let reduce = op.body().and_then(|block| block.ops.last()).ok_or_else(|| form(op))?;
    let mut reducers = Vec::new();
    for i in 0..inits.len() {
        let code = c.region(reduce, i)?;
        let combiner = reduce.regions[i].first().and_then(|block| {
            Combiner::find(c, block, block.args.first()?, block.ops.last()?.operands.first()?)
        });
        reducers.push((code, combiner));
    }
    run(move |m| {
        let [lower, upper, step] = [m.controls(&lower)?, m.controls(&upper)?, m.controls(&step)?];
        let (mut carried, mut terms) = (m.get_all(&inits), vec![Terms::default(); inits.len()]);
        in_parallel(m, [&lower, &upper, &step], &body, |m| {
            for (i, (term, (reducer, combiner))) in body.yielded(m)?.into_iter().zip(&reducers).enumerate() {
                // Which value is the first operand is part of the order, even in a loop of one trip.
                m.seen.parallel = true;
                let mut operands = [carried[i].clone(), term];
                if m.is_before() && matches!(m.rules.parallel, Order::Reverse) {
                    operands.reverse();
                }
                let combined = reducer.call(m, operands)?.pop().ok_or(Stop::Malformed)?;
                if let (Some(combiner), true, Val::Scalar(old)) =
                    (combiner, m.rules.free_choices, &carried[i])
                {
                    terms[i].note(&combiner.kernel, *old, m.scalar(combiner.term)?);
                }
                carried[i] = combined;
            }
            Ok(())
        })?;
        for ((value, terms), (_, combiner)) in carried.iter_mut().zip(&terms).zip(&reducers) {
            if let (Val::Scalar(result), Some(combiner)) = (value, combiner) {
                *result = terms.widen(&combiner.kernel, *result);
            }
        }
        m.set_all(&results, carried)
    })
}

fn forall<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([lower, upper, step, inits], body, results) =
        (c.segments(op)?, c.region(op, 0)?, c.slots(&op.results));
    let lower = Mixed::from_attr(op, "staticLowerBound", lower)?;
    let (upper, step) =
        (Mixed::from_attr(op, "staticUpperBound", upper)?, Mixed::from_attr(op, "staticStep", step)?);
    let shared: Slots = body.args().get(lower.constants.len()..).ok_or_else(|| form(op))?.into();
    let commits = op.body().and_then(|block| block.ops.last()?.body()).ok_or_else(|| form(op))?;
    let mut inserts: Vec<(Slot, Slot, Insertion)> = Vec::new();
    for insert in &commits.ops {
        let ([source, destination], _) = c.operands(insert)?;
        if insert.name != "tensor.parallel_insert_slice" || !shared.contains(&destination) {
            return Err(form(insert));
        }
        inserts.push((source, destination, Insertion::new(c, insert)?));
    }
    let last_uses = LastUses::of(c, op);
    let take = |m: &mut Machine<'_>, slot: Slot| std::mem::replace(&mut m.registers[slot], Val::Poison);
    run(move |m| {
        let [lower, upper, step] = [&lower, &upper, &step].map(|bound| bound.get(m).map_err(Stop::on_memory));
        // Iterations see each other's writes, so that another order shows a race.
        let outputs = last_uses.take_all(m, &inits);
        m.set_all(&shared, outputs)?;
        in_parallel(m, [&lower?, &upper?, &step?], &body, |m| {
            body.run(m)?;
            let sources: Vals = inserts.iter().map(|insert| m.registers[insert.0].clone()).collect();
            inserts.iter().zip(sources).try_for_each(|((_, destination, insertion), source)| {
                let Val::Tensor(source) = source else {
                    return Err(Stop::Violation("a tensor's shape is poison"));
                };
                let whole = take(m, *destination).into_tensor()?;
                let updated = insertion.apply(m, &source, whole)?;
                m.set(*destination, updated)
            })
        })?;
        let outputs = m.get_all(&shared);
        shared.iter().for_each(|&slot| forget_if_large(m, slot));
        m.set_all(&results, outputs)
    })
}
