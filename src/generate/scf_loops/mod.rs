//! The loops and conditionals of `scf`, with calls and `cf` branches, over values and memory.

mod branches;
mod parallel;
mod sequential;

use super::builder::Gen;
use super::place::{Dialect, Place};
use crate::ir::{Attr, Op, Type, Value};

const DEEPEST: usize = 3;

/// Emits an op that has regions, or a call.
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

#[derive(Clone, Copy)]
enum Statement {
    Construct,
    NewBuffer,
    Copy,
    Division,
    Condition,
    Arithmetic,
    Store,
}

const STATEMENTS: &[(usize, Statement)] = &[
    (10, Statement::Construct),
    (1, Statement::NewBuffer),
    (1, Statement::Copy),
    (3, Statement::Division),
    (3, Statement::Condition),
    (4, Statement::Arithmetic),
    (10, Statement::Store),
];

const ANOTHER_ARGUMENT_PERCENT: u32 = 65;
const ANOTHER_CONSTRUCT_PERCENT: u32 = 40;
const NEW_BUFFER_PERCENT: u32 = 40;
/// How often a statement stands before a construct at the top of the function.
const INTERLUDE_PERCENT: u32 = 30;
/// How often a region gets one more statement, if it may have none and if it needs one.
const ANOTHER_STATEMENT_PERCENTS: [u32; 2] = [45, 25];

pub(crate) fn scf_loops(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let buffers = g.choose.count(0..=2, ANOTHER_ARGUMENT_PERCENT);
    let mut place = Place::entry(g, Dialect::Scf, buffers);
    for _ in 0..g.choose.count(1..=3, ANOTHER_CONSTRUCT_PERCENT) {
        if g.choose.chance(NEW_BUFFER_PERCENT) {
            place.declare_buffer(g);
        }
        if g.choose.chance(INTERLUDE_PERCENT) {
            statement(g, &mut place);
        }
        g.choose.weighted(CONSTRUCTS)(g, &place);
    }
    place.results(g)
}

fn statement(g: &mut Gen<'_, '_>, place: &mut Place) {
    match g.choose.weighted(STATEMENTS) {
        Statement::Construct if g.depth() < DEEPEST => g.choose.weighted(CONSTRUCTS)(g, place),
        Statement::Construct | Statement::Store => place.store(g),
        Statement::NewBuffer => place.declare_buffer(g),
        Statement::Copy => place.copy(g),
        Statement::Division => place.division(g),
        Statement::Condition => drop(branches::condition(g, place)),
        Statement::Arithmetic => drop(place.computed(g, &place.element)),
    }
}

fn statements(g: &mut Gen<'_, '_>, place: &mut Place, least: usize) {
    let another_percent = ANOTHER_STATEMENT_PERCENTS[least.min(1)];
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
