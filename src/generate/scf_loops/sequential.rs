//! `scf.for` and `scf.while`.

use super::{SGT, SLT, branches, compare, statements};
use crate::generate::builder::Gen;
use crate::generate::place::Place;
use crate::generate::ranges::{Range, scf_for, types_of};
use crate::generate::safe_scalars::{from_index, value};
use crate::generate::size::Size;
use crate::generate::terms::{Term, evaluate};
use crate::ir::{AffineOp, Attr, Op, Type, Value};

fn inits(g: &mut Gen<'_, '_>, place: &Place) -> Vec<Value> {
    let count = g.choose.weighted(&[(5, 1), (3, 0), (3, 2), (1, 3)]);
    place.inits(g, count)
}

pub(super) fn for_loop(g: &mut Gen<'_, '_>, place: &Place) {
    let (range, inits) = (place.range(g), inits(g, place));
    place.for_loop(g, &range, &inits, |g, inner, carried| {
        derive_index(g, inner);
        statements(g, inner, usize::from(carried.is_empty()));
        inner.updates(g, carried, &inits)
    });
}

/// Two loops with nothing between them, and so with bounds that are known before both.
pub(super) fn perfect_nest(g: &mut Gen<'_, '_>, place: &Place) {
    let ranges = [place.range(g), place.range(g)];
    let ([outer, inner], inits) = (ranges.each_ref().map(|range| range.operands(g)), inits(g, place));
    let types = [vec![Type::Index], types_of(&inits)].concat();
    let outer_body = g.block(types.clone(), |g, outer_args| {
        let body = g.block(types.clone(), |g, args| {
            let mut place = place.inside(&ranges[0], &outer_args[0]).inside(&ranges[1], &args[0]);
            statements(g, &mut place, usize::from(inits.is_empty()));
            place.yielding(place.updates(g, &args[1..], &inits))
        });
        place.yielding(g.emit(scf_for(&inner, &outer_args[1..], body)))
    });
    g.emit(scf_for(&outer, &inits, outer_body));
}

/// May put an index that is computed from the innermost induction variable in its place.
pub(super) fn derive_index(g: &mut Gen<'_, '_>, place: &mut Place) {
    let (Some(own), Some(index)) = (place.loops.last(), place.indices.last_mut()) else { return };
    match g.choose.below(8) {
        0..=3 => {}
        4 | 5 => {
            let op = g.choose.pick(&[AffineOp::Add, AffineOp::Mul]);
            let amount = if g.choose.chance(30) {
                g.varying(-1..=3)
            } else {
                Size::fixed(g.choose.pick(&[2, 1, 3, 2, -1, 0]))
            };
            let derived = index.with(op, Term::of_size(g, amount));
            *index = derived.named(derived.compute(g));
        }
        // The size of a tile, or a bound like it.
        _ => {
            let size = own.range.step + g.choose.pick(&[0, 0, 0, 1, -1]);
            let rest = own.range.upper[0].minus(index).plus(g.choose.pick(&[0, 0, 0, 1, -1]));
            let name = g.choose.pick(&["affine.min", "affine.min", "affine.max"]);
            let bound = evaluate(g, name, &[size.into(), rest]);
            from_index(g, bound, &place.element);
        }
    }
}

/// A loop over a narrow integer, signed or not, whose range may lie at an edge of its type.
pub(super) fn integer_loop(g: &mut Gen<'_, '_>, place: &Place) {
    let width = g.choose.pick(&[32, 8, 8, 16]);
    let (ty, half) = (Type::Int(width), 1i64 << (width - 1));
    let is_unsigned = g.choose.chance(40) && g.features.has("unsigned loops");
    let [least, most] = if is_unsigned { [0, 2 * half - 1] } else { [-half, half - 1] };
    // A loop with long strides spans more than half of its type.
    let scale = if g.choose.chance(20) { half / 4 } else { 1 };
    let step = g.choose.pick(&[1, 1, 2, 3]) * scale;
    let base = g.choose.pick(&[0, 0, 0, least, half - 4, most - 8]);
    let mut bound = |values: std::ops::RangeInclusive<i64>| {
        let offset =
            if g.choose.chance(30) { g.varying(values) } else { Size::fixed(g.choose.range(values)) };
        offset.map(|offset| (base + offset * scale).clamp(least, most - step))
    };
    let [lower, upper] = [bound(-1..=2), bound(0..=7)];
    let bounds = [lower, upper, Size::fixed(step)].map(|size| match size.is_static {
        true => g.constant_bits(&ty, size.at[0] as u64),
        false => g.pinned_argument(ty.clone(), size),
    });
    let range =
        Range::new(Term::symbol(bounds[0].clone(), lower), Term::symbol(bounds[1].clone(), upper), step);
    let inits = inits(g, place);
    let body = g.block([ty].into_iter().chain(types_of(&inits)), |g, args| {
        let cast = if is_unsigned { "arith.index_castui" } else { "arith.index_cast" };
        let index = g.push(Op::new(cast, [args[0].clone()], [Type::Index]));
        let mut inner = place.inside(&range, &index);
        // Its bounds are not indices, so no inner range can be made of them.
        inner.loops.pop();
        statements(g, &mut inner, usize::from(inits.is_empty()));
        place.yielding(inner.updates(g, &args[1..], &inits))
    });
    let op = scf_for(&bounds, &inits, body);
    g.emit(if is_unsigned { op.with("unsignedCmp", Attr::Unit) } else { op });
}

/// A loop that a counter ends. Its first region forwards any values, in any order.
pub(super) fn while_loop(g: &mut Gen<'_, '_>, place: &Place) {
    let range = place.range(g);
    let ([lower, upper, step], inits) = (range.operands(g), inits(g, place));
    let types = [vec![Type::Index], types_of(&inits)].concat();
    let is_plain = g.choose.chance(40);
    let (mut forwarded, mut order) = (Vec::new(), Vec::new());
    let before = g.block(types.clone(), |g, args| {
        let mut inner = place.clone();
        inner.visits = Size::product([place.visits, range.trips().map(|trips| trips + 1)]);
        let mut condition = match g.choose.chance(25) {
            true => compare(g, SGT, [upper.clone(), args[0].clone()]),
            false => compare(g, SLT, [args[0].clone(), upper.clone()]),
        };
        (forwarded, order) = (args.to_vec(), (0..args.len()).collect());
        if !is_plain {
            statements(g, &mut inner, 0);
            if g.choose.chance(15) {
                let operands = [condition, branches::condition(g, &inner).value];
                condition = g.push(Op::new("arith.andi", operands, [Type::I1]));
            }
            if g.choose.chance(25) {
                branches::branch_on(g, &inner, &condition.clone().into());
            }
            if g.choose.chance(40) {
                forwarded.splice(1.., inner.updates(g, &args[1..], &inits));
            }
            for _ in 0..g.choose.count(0..=2, 45) {
                let other = value(g, &place.element);
                forwarded.push(g.choose.pick(&[other.clone(), other, condition.clone(), args[0].clone()]));
            }
            order = g.choose.permutation(forwarded.len());
        }
        let values = order.iter().map(|&position| forwarded[position].clone());
        Op::new("scf.condition", [condition].into_iter().chain(values), [])
    });
    let results: Vec<Type> = order.iter().map(|&position| forwarded[position].ty().clone()).collect();
    let after = g.block(results.clone(), |g, args| {
        let mut received = args.to_vec();
        order.iter().zip(args).for_each(|(&position, arg)| received[position] = arg.clone());
        let mut inner = place.inside(&range, &received[0]);
        if g.choose.chance(15) {
            let predicate = g.choose.range(0..=9);
            compare(g, predicate, [received[0].clone(), upper.clone()]);
        }
        statements(g, &mut inner, usize::from(inits.is_empty()));
        let updates = inner.updates(g, &received[1..types.len()], &inits);
        let next = g.push(Op::new("arith.addi", [received[0].clone(), step], [Type::Index]));
        place.yielding([vec![next], updates].concat())
    });
    g.emit(Op::new("scf.while", [vec![lower], inits].concat(), results).with_body(before).with_body(after));
}

/// A loop that does its work before the test, and whose second region only forwards.
pub(super) fn do_while(g: &mut Gen<'_, '_>, place: &Place) {
    // The first trip always runs, so its index must be known.
    let has_known_start = |range: &Range| range.lower.iter().all(|term| term.low.at == term.high.at);
    let range = Some(place.range(g)).filter(has_known_start).unwrap_or(Range::new(0, 2, 1));
    let ([lower, upper, step], inits) = (range.operands(g), inits(g, place));
    let types = [vec![Type::Index], types_of(&inits)].concat();
    let before = g.block(types.clone(), |g, args| {
        let mut inner = place.inside(&range, &args[0]);
        inner.visits = inner.visits.zip(place.visits, i64::max);
        statements(g, &mut inner, usize::from(inits.is_empty()));
        let updates = inner.updates(g, &args[1..], &inits);
        let next = g.push(Op::new("arith.addi", [args[0].clone(), step], [Type::Index]));
        let condition = compare(g, SLT, [next.clone(), upper]);
        Op::new("scf.condition", [vec![condition, next], updates].concat(), [])
    });
    let after = g.block(types.clone(), |_, args| place.yielding(args.to_vec()));
    g.emit(Op::new("scf.while", [vec![lower], inits].concat(), types).with_body(before).with_body(after));
}
