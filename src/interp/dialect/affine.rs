//! Affine expressions, and the ops of `affine` that are built on maps and sets.

use super::control::{enter, leave};
use super::loops::{Sequential, in_parallel};
use super::reductions::Reduction;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, int_attr, ints_attr, map_attr};
use crate::interp::machine::{Flow, Machine, Slot, Stop, require};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::terms::Terms;
use crate::interp::value::{Dims, Scalar};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Op};

pub(super) const OPS: Table = &[
    entry("affine.apply").with("map").means(|c, op| choose(c, op, false)),
    entry("affine.min").with("map").means(|c, op| choose(c, op, false)),
    entry("affine.max").with("map").means(|c, op| choose(c, op, true)),
    entry("affine.load").with("map").is(Kind::READS_MEMORY).is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([memref], operands), map, (result, ty)) =
            (c.operands(op)?, map_attr(op, "map")?, c.result(op)?);
        run(move |m| {
            let (view, point) = (m.memory(memref)?, address(m, map, &operands)?);
            m.load(&view, &point, ty).and_then(|element| m.set(result, element))
        })
    }),
    entry("affine.store").with("map").is(Kind::WRITES_MEMORY).is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([value, memref], operands), map) = (c.operands(op)?, map_attr(op, "map")?);
        run(move |m| {
            let (view, point) = (m.memory(memref)?, address(m, map, &operands)?);
            m.store(&view, &point, &m.registers[value].clone())
        })
    }),
    entry("affine.prefetch").with("isDataCache isWrite localityHint map").means(|_, _| run(|_| Ok(()))),
    entry("affine.for").with("lowerBoundMap step upperBoundMap").is(Kind::LOOP).means(for_loop),
    entry("affine.parallel")
        .with("lowerBoundsGroups lowerBoundsMap reductions steps upperBoundsGroups upperBoundsMap")
        .is(Kind::LOOP)
        .means(parallel),
    entry("affine.if").with("condition").is(Kind::CONDITIONAL).means(conditional),
    entry("affine.yield").is(Kind::TERMINATOR).means(leave),
];

fn evaluate(m: &mut Machine<'_>, expr: &AffineExpr, dims: usize, operands: &[i64]) -> Flow<i128> {
    let operand = |position: usize| operands.get(position).map(|&value| value.into()).ok_or(Stop::Malformed);
    let (op, a, b) = match expr {
        AffineExpr::Const(value) => return Ok((*value).into()),
        AffineExpr::Dim(position) => return operand(*position),
        AffineExpr::Symbol(position) => return operand(dims + position),
        AffineExpr::Binary(op, sides) => {
            (op, evaluate(m, &sides.0, dims, operands)?, evaluate(m, &sides.1, dims, operands)?)
        }
    };
    require(b > 0 || matches!(op, AffineOp::Add | AffineOp::Mul), "an affine divisor is not positive")?;
    let exact = match op {
        AffineOp::Add => a.wrapping_add(b),
        AffineOp::Mul => a.wrapping_mul(b),
        AffineOp::Mod => a.rem_euclid(b),
        AffineOp::FloorDiv => a.div_euclid(b),
        AffineOp::CeilDiv => a.div_euclid(b) + i128::from(a.rem_euclid(b) != 0),
    };
    if i64::try_from(exact).is_ok() || m.rules.unbounded_affine {
        return Ok(exact);
    }
    m.seen.affine_overflow = true;
    require(!m.is_before(), "an affine expression overflows").map(|()| (exact as i64).into())
}

/// The results of `map` for its dimensions followed by its symbols. An unbounded one that does not fit keeps its order
/// among the others, which is what counts for a bound.
pub(super) fn apply(m: &mut Machine<'_>, map: &AffineMap, operands: &[i64]) -> Flow<Dims> {
    map.results
        .iter()
        .map(|expr| Ok(evaluate(m, expr, map.dims, operands)?.clamp(i64::MIN.into(), i64::MAX.into()) as i64))
        .collect()
}

/// The results of a map that steers control or an access to memory.
pub(super) fn address(m: &mut Machine<'_>, map: &AffineMap, operands: &[Slot]) -> Flow<Dims> {
    let operands = used_operands(m, map, operands).map_err(Stop::on_memory)?;
    apply(m, map, &operands).map_err(Stop::on_memory)
}

/// After a pass, poison in an operand that the map ignores has no effect.
fn used_operands(m: &mut Machine<'_>, map: &AffineMap, operands: &[Slot]) -> Flow<Dims> {
    let is_used = |i: usize| {
        let leaf = if i < map.dims { AffineExpr::Dim(i) } else { AffineExpr::Symbol(i - map.dims) };
        map.results.iter().any(|result| result.any(&|expr| *expr == leaf))
    };
    let read = |(i, &slot)| m.index(slot).or_else(|stop| if is_used(i) { Err(stop) } else { Ok(0) });
    operands.iter().enumerate().map(read).collect()
}

fn choose<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, is_greatest: bool) -> Compiled<Action<'ir>> {
    let better = if is_greatest { i64::max } else { i64::min };
    let (operands, map, (result, _)) = (c.slots(&op.operands), map_attr(op, "map")?, c.result(op)?);
    run(move |m| {
        if m.has_symbols(&operands) {
            return m.apply_map_to_symbols(map, &operands, is_greatest, result);
        }
        let operands = used_operands(m, map, &operands)?;
        let best = apply(m, map, &operands)?.into_iter().reduce(better).ok_or(Stop::Malformed)?;
        m.set(result, Scalar::index(best))
    })
}

fn for_loop<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([lower_operands, upper_operands, inits], step) = (c.segments(op)?, int_attr(op, "step")?);
    let (lower, upper) = (map_attr(op, "lowerBoundMap")?, map_attr(op, "upperBoundMap")?);
    let body = Sequential::new(c, op, inits)?;
    run(move |m| {
        let lower = address(m, lower, &lower_operands)?.into_iter().max().ok_or(Stop::Malformed)?;
        let upper = address(m, upper, &upper_operands)?.into_iter().min().ok_or(Stop::Malformed)?;
        body.run(m, [lower, upper, step].map(i128::from), i64::MAX.into(), 64)
    })
}

/// The best result in each group of consecutive results.
fn best_of_groups(mut results: &[i64], groups: &[i64], better: fn(i64, i64) -> i64) -> Flow<Dims> {
    let best = |&count: &i64| results.split_off(..count as usize)?.iter().copied().reduce(better);
    groups.iter().map(best).collect::<Option<_>>().ok_or(Stop::Malformed)
}

fn parallel<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (lower, upper) = (map_attr(op, "lowerBoundsMap")?, map_attr(op, "upperBoundsMap")?);
    let (lower_groups, upper_groups) =
        (ints_attr(op, "lowerBoundsGroups")?, ints_attr(op, "upperBoundsGroups")?);
    let (operands, steps, body) = (c.slots(&op.operands), ints_attr(op, "steps")?, c.region(op, 0)?);
    let kinds = ints_attr(op, "reductions")?.into_iter().zip(&op.results);
    let reductions: Vec<_> = kinds
        .map(|(kind, result)| Reduction::of_atomic_kind(op, kind, result.ty()))
        .collect::<Compiled<_>>()?;
    let results = c.slots(&op.results);
    run(move |m| {
        let (first, second) = operands.split_at_checked(lower.dims + lower.symbols).ok_or(Stop::Malformed)?;
        let lower = best_of_groups(&address(m, lower, first)?, &lower_groups, i64::max)?;
        let upper = best_of_groups(&address(m, upper, second)?, &upper_groups, i64::min)?;
        let mut totals: Vec<_> =
            reductions.iter().map(|reduction| (reduction.identity, Terms::default())).collect();
        in_parallel(m, [&lower, &upper, &steps], &body, |m| {
            for ((&slot, Reduction { kernel, .. }), (total, terms)) in
                body.run(m)?.iter().zip(&reductions).zip(&mut totals)
            {
                if m.rules.free_choices {
                    terms.note(kernel, *total, m.scalar(slot)?);
                }
                *total = kernel.combine(m, *total, m.scalar(slot)?)?;
            }
            Ok(())
        })?;
        let totals = totals.into_iter().zip(&reductions);
        m.set_all(&results, totals.map(|((total, terms), kind)| terms.widen(&kind.kernel, total).into()))
    })
}

fn conditional<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let Some(Attr::Set(set)) = op.attr("condition") else { return Err(form(op)) };
    let (operands, results) = (c.slots(&op.operands), c.slots(&op.results));
    let (then, otherwise) = (c.region(op, 0)?, c.region(op, 1)?);
    run(move |m| {
        let holds = if m.has_symbols(&operands) {
            m.test_set_on_symbols(set, &operands)?
        } else {
            let values = address(m, &set.map, &operands)?;
            values.iter().zip(&set.equalities).all(|(&value, &equal)| value == 0 || (value > 0 && !equal))
        };
        enter(m, if holds { &then } else { &otherwise }, &results)
    })
}
