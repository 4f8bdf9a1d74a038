//! The loops and conditionals of `scf`, with calls and `cf` branches, over values and memory.

mod branches;
mod parallel;
mod sequential;

use super::builder::Gen;
use super::place::{Dialect, Place};
use crate::ir::{Attr, Op, Type, Value};

const DEEPEST: usize = 3;

type Construct = fn(&mut Gen<'_, '_>, &Place);

const CONSTRUCTS: &[(usize, Construct)] = &[
    (11, sequential::for_loop),
    (3, sequential::perfect_nest),
    (2, sequential::integer_loop),
    (4, sequential::while_loop),
    (1, sequential::do_while),
    (6, parallel::parallel),
    (3, parallel::forall),
    (7, branches::conditional),
    (2, branches::index_switch),
    (3, branches::execute_region),
    (3, branches::call),
];

pub(crate) fn scf_loops(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let buffers = g.choose.count(0..=2, 65);
    let mut place = Place::entry(g, Dialect::Scf, buffers);
    for _ in 0..g.choose.count(1..=3, 40) {
        if g.choose.chance(40) {
            place.declare_buffer(g);
        }
        if g.choose.chance(30) {
            statement(g, &mut place);
        }
        g.choose.weighted(CONSTRUCTS)(g, &place);
    }
    place.results(g)
}

fn statement(g: &mut Gen<'_, '_>, place: &mut Place) {
    match g.choose.below(32) {
        0..=9 if g.depth() < DEEPEST => g.choose.weighted(CONSTRUCTS)(g, place),
        10 => place.declare_buffer(g),
        11 => place.copy(g),
        12..=14 => place.division(g),
        15..=17 => drop(branches::condition(g, place)),
        18..=21 => drop(place.computed(g, &place.element)),
        _ => place.store(g),
    }
}

fn statements(g: &mut Gen<'_, '_>, place: &mut Place, least: usize) {
    let another_percent = if least == 0 { 45 } else { 25 };
    (0..place.statement_count(g, least, another_percent)).for_each(|_| statement(g, place));
}

/// The predicates of `arith.cmpi`, by number.
const EQ: i64 = 0;
const NE: i64 = 1;
const SLT: i64 = 2;
const SGT: i64 = 4;

fn compare(g: &mut Gen<'_, '_>, predicate: i64, operands: [Value; 2]) -> Value {
    g.push(Op::new("arith.cmpi", operands, [Type::I1]).with("predicate", Attr::Int(predicate, Type::I64)))
}
