//! Nests of `affine.for`, `affine.parallel` and `affine.if` whose loads and stores depend on each other.

use super::builder::Gen;
use super::place::{Dialect, Place, value};
use super::ranges::Range;
use super::terms::{Term, affine_if, map_of};
use crate::ir::{AffineOp, Attr, Op, Type, Value};

const DEEPEST: usize = 3;

pub(crate) fn affine_loops(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let buffers = g.choose.count(1..=3, 60);
    let mut place = Place::entry(g, Dialect::Affine, buffers);
    // Only nests that are alike get joined, and only then does it matter what stands between them.
    let (regularity, least, interludes) =
        g.choose.pick(&[(90, 1, 10), (0, 1, 20), (0, 1, 20), (60, 1, 20), (95, 2, 80)]);
    place.regularity = regularity;
    for _ in 0..g.choose.count(least..=3, 55) {
        if g.choose.chance(25) {
            place.declare_buffer(g);
        }
        if g.choose.chance(interludes) {
            if g.choose.chance(50) { place.copy(g) } else { statement(g, &mut place) }
        }
        match g.choose.below(25) {
            0 | 1 => parallel(g, &place),
            2 | 3 => hollow(g, &place),
            _ => sequential(g, &place),
        }
    }
    if g.choose.chance(15) {
        place.store(g);
    }
    place.results(g)
}

fn statement(g: &mut Gen<'_, '_>, place: &mut Place) {
    let may_nest = g.depth() < DEEPEST;
    match g.choose.below(32) {
        0..=3 if may_nest => sequential(g, place),
        4..=6 if may_nest => conditional(g, place),
        7 if may_nest => parallel(g, place),
        8 => place.declare_buffer(g),
        9 => place.division(g),
        10 | 11 => drop(place.computed(g, &place.element)),
        _ => place.store(g),
    }
}

fn statements(g: &mut Gen<'_, '_>, place: &mut Place, least: usize) {
    (0..g.choose.count(least..=3, 35)).for_each(|_| statement(g, place));
}

fn sequential(g: &mut Gen<'_, '_>, place: &Place) {
    let (range, count) = (place.range(g), g.choose.weighted(&[(15, 0), (4, 1), (1, 2)]));
    let inits = place.inits(g, count);
    place.for_loop(g, &range, &inits, |g, inner, carried| {
        // Most loop transformations want a perfect nest.
        if g.depth() < DEEPEST && g.choose.chance(if g.depth() == 1 { 45 } else { 10 }) {
            sequential(g, inner);
        } else {
            statements(g, inner, usize::from(carried.is_empty()));
        }
        inner.updates(g, carried, &inits)
    });
}

/// A loop that computes nothing, as other passes leave them. It yields any values that it can see.
fn hollow(g: &mut Gen<'_, '_>, place: &Place) {
    let (range, ty) = (place.range(g), g.choose.pick(&[Type::Index, place.element.clone()]));
    let inits: Vec<Value> = (0..g.choose.count(1..=3, 45)).map(|_| value(g, &ty)).collect();
    place.for_loop(g, &range, &inits, |g, _, carried| carried.iter().map(|_| value(g, &ty)).collect());
}

fn conditional(g: &mut Gen<'_, '_>, place: &Place) {
    let term = |g: &mut Gen<'_, '_>| match (g.choose.below(8), g.choose.any(&place.indices)) {
        (0..=3, Some(index)) => index.clone(),
        (4, Some(index)) => index.minus(&g.choose.pick(&place.indices)),
        (5, Some(index)) => index.with(AffineOp::Mod, g.choose.range(2..=3)),
        _ => {
            let values = g.varying(-1..=3);
            Term::of_size(g, values)
        }
    };
    let terms: Vec<Term> = (0..g.choose.count(1..=2, 25)).map(|_| term(g)).collect();
    let types = vec![place.element.clone(); usize::from(g.choose.chance(30))];
    let mut op = affine_if(g, &terms, &types);
    for is_present in [true, !types.is_empty() || g.choose.chance(35)] {
        let arm = |g: &mut Gen<'_, '_>, _: &[Value]| {
            let mut inner = place.clone();
            statements(g, &mut inner, 1 - types.len());
            inner.yielding(types.iter().map(|ty| inner.computed(g, ty)).collect())
        };
        op.regions.push(is_present.then(|| g.block([], arm)).into_iter().collect());
    }
    g.emit(op);
}

fn parallel(g: &mut Gen<'_, '_>, place: &Place) {
    let ranges: Vec<Range> = (0..g.choose.count(1..=2, 30)).map(|_| place.range(g)).collect();
    let is_sum = place.element != Type::Index && g.choose.chance(30);
    let types = vec![place.element.clone(); usize::from(is_sum)];
    let body = g.block(vec![Type::Index; ranges.len()], |g, inductions| {
        let mut inner = place.inside_parallel(g, &ranges, inductions);
        statements(g, &mut inner, 1 - types.len());
        inner.yielding(types.iter().map(|ty| inner.computed(g, ty)).collect())
    });
    // Only `addf` and `addi` have the same numbers in every release.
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
