//! Nests of `affine.for`, `affine.parallel` and `affine.if` whose loads and stores depend on each other.

use super::builder::Gen;
use super::place::{Dialect, Place};
use super::ranges::Range;
use super::terms::{Term, affine_if, map_of};
use crate::ir::{AffineOp, Attr, Op, Type, Value};

const DEEPEST: usize = 3;

/// How the loop nests of one program relate to each other.
#[derive(Clone, Copy)]
struct Sequence {
    least_nests: usize,
    /// See [`Place::regular_percent`].
    regular_percent: u32,
    /// How often a statement stands before a nest.
    interlude_percent: u32,
}

/// Passes join only nests that are alike, and only then does it matter what stands between them.
const SEQUENCES: &[(usize, Sequence)] = &[
    (1, Sequence { least_nests: 1, regular_percent: 90, interlude_percent: 10 }),
    (2, Sequence { least_nests: 1, regular_percent: 0, interlude_percent: 20 }),
    (1, Sequence { least_nests: 1, regular_percent: 60, interlude_percent: 20 }),
    (1, Sequence { least_nests: 2, regular_percent: 95, interlude_percent: 80 }),
];

type Statement = fn(&mut Gen<'_, '_>, &mut Place);

const NESTS: &[(usize, Statement)] = &[(23, sequential), (2, parallel)];
const INTERLUDES: &[(usize, Statement)] = &[(1, statement), (1, |g, place| place.copy(g))];
const WITH_REGIONS: &[(usize, Statement)] = &[(4, sequential), (3, conditional), (1, parallel)];
const WITHOUT_REGIONS: &[(usize, Statement)] = &[
    (20, |g, place| place.store(g)),
    (2, |g, place| drop(place.computed(g, &place.element))),
    (1, |g, place| place.declare_buffer(g)),
    (1, |g, place| place.division(g)),
];

const ANOTHER_ARGUMENT_PERCENT: u32 = 60;
const ANOTHER_NEST_PERCENT: u32 = 55;
const NEW_BUFFER_PERCENT: u32 = 25;
const FINAL_STORE_PERCENT: u32 = 15;
const WITH_REGIONS_PERCENT: u32 = 25;
const ANOTHER_STATEMENT_PERCENT: u32 = 35;
const CARRIED_COUNTS: &[(usize, usize)] = &[(15, 0), (4, 1), (1, 2)];
/// How often a loop holds just another, at depth 1 and at depth 2. Most loop transformations want that.
const PERFECT_NEST_PERCENTS: [u32; DEEPEST - 1] = [45, 10];
const SECOND_CONSTRAINT_PERCENT: u32 = 25;
const ELSE_PERCENT: u32 = 35;
const SECOND_PARALLEL_DIM_PERCENT: u32 = 30;
/// How often an `affine.if` or an `affine.parallel` has a result.
const RESULT_PERCENT: u32 = 30;

pub(crate) fn affine_loops(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let buffers = g.choose.count(1..=3, ANOTHER_ARGUMENT_PERCENT);
    let mut place = Place::entry(g, Dialect::Affine, buffers);
    let sequence = g.choose.weighted(SEQUENCES);
    place.regular_percent = sequence.regular_percent;
    for _ in 0..g.choose.count(sequence.least_nests..=3, ANOTHER_NEST_PERCENT) {
        if g.choose.chance(NEW_BUFFER_PERCENT) {
            place.declare_buffer(g);
        }
        if g.choose.chance(sequence.interlude_percent) {
            g.choose.weighted(INTERLUDES)(g, &mut place);
        }
        g.choose.weighted(NESTS)(g, &mut place);
    }
    if g.choose.chance(FINAL_STORE_PERCENT) {
        place.store(g);
    }
    place.results(g)
}

fn statement(g: &mut Gen<'_, '_>, place: &mut Place) {
    let has_regions = g.depth() < DEEPEST && g.choose.chance(WITH_REGIONS_PERCENT);
    g.choose.weighted(if has_regions { WITH_REGIONS } else { WITHOUT_REGIONS })(g, place);
}

fn statements(g: &mut Gen<'_, '_>, place: &mut Place, least: usize) {
    (0..place.statement_count(g, least, ANOTHER_STATEMENT_PERCENT)).for_each(|_| statement(g, place));
}

fn sequential(g: &mut Gen<'_, '_>, place: &mut Place) {
    let (range, count) = (place.range(g), g.choose.weighted(CARRIED_COUNTS));
    let inits = place.inits(g, count);
    place.for_loop(g, &range, &inits, |g, inner, carried| {
        match PERFECT_NEST_PERCENTS.get(g.depth() - 1) {
            Some(&percent) if g.choose.chance(percent) => sequential(g, inner),
            _ => statements(g, inner, usize::from(carried.is_empty())),
        }
        inner.updates(g, carried, &inits)
    });
}

fn conditional(g: &mut Gen<'_, '_>, place: &mut Place) {
    let term = |g: &mut Gen<'_, '_>| match (g.choose.below(8), g.choose.any(&place.indices)) {
        (0..=3, Some(index)) => index.clone(),
        (4, Some(index)) => index.minus(&g.choose.pick(&place.indices)),
        (5, Some(index)) => index.with(AffineOp::Mod, g.choose.range(2..=3)),
        _ => {
            let values = g.varying(-1..=3);
            Term::of_size(g, values)
        }
    };
    let terms: Vec<Term> = (0..g.choose.count(1..=2, SECOND_CONSTRAINT_PERCENT)).map(|_| term(g)).collect();
    let types = vec![place.element.clone(); usize::from(g.choose.chance(RESULT_PERCENT))];
    let mut op = affine_if(g, &terms, &types);
    for is_present in [true, !types.is_empty() || g.choose.chance(ELSE_PERCENT)] {
        let arm = |g: &mut Gen<'_, '_>, _: &[Value]| {
            let mut inner = place.clone();
            statements(g, &mut inner, 1 - types.len());
            inner.yielding(types.iter().map(|ty| inner.computed(g, ty)).collect())
        };
        op.regions.push(is_present.then(|| g.block([], arm)).into_iter().collect());
    }
    g.emit(op);
}

fn parallel(g: &mut Gen<'_, '_>, place: &mut Place) {
    let ranges: Vec<Range> =
        (0..g.choose.count(1..=2, SECOND_PARALLEL_DIM_PERCENT)).map(|_| place.range(g)).collect();
    let is_sum = place.element != Type::Index && g.choose.chance(RESULT_PERCENT);
    let types = vec![place.element.clone(); usize::from(is_sum)];
    let body = g.block(vec![Type::Index; ranges.len()], |g, inductions| {
        let mut inner = place.inside_parallel(g, &ranges, inductions);
        statements(g, &mut inner, 1 - types.len());
        inner.yielding(types.iter().map(|ty| inner.computed(g, ty)).collect())
    });
    // Of the kinds of reduction, only `addf` (0) and `addi` (1) have the same number in every release.
    let kinds = types.iter().map(|ty| Attr::Int((!ty.is_float()).into(), Type::I64)).collect();
    let steps = ranges.iter().map(|range| Attr::Int(range.step, Type::I64)).collect();
    let mut op = Op::new("affine.parallel", [], types)
        .with("reductions", Attr::Array(kinds))
        .with("steps", Attr::Array(steps))
        .with_body(body);
    let (lower, upper): (Vec<_>, Vec<_>) = ranges.into_iter().map(|range| (range.lower, range.upper)).unzip();
    for (side, groups) in [("lower", lower), ("upper", upper)] {
        let ((map, operands), sizes) =
            (map_of(&groups.concat()), groups.iter().map(|group| group.len() as u64));
        let sizes = Attr::Dense(Type::tensor([groups.len() as i64], Type::I32), sizes.collect());
        op.set_attr(&format!("{side}BoundsMap"), Attr::Map(map));
        op.set_attr(&format!("{side}BoundsGroups"), sizes);
        op.operands.extend(operands);
    }
    g.emit(op);
}
