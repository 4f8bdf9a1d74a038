//! Regions that run at most once: conditionals, switches, graphs of blocks, and calls.

use super::{EQ, NE, compare, statements};
use crate::generate::builder::Gen;
use crate::generate::place::Place;
use crate::generate::ranges::types_of;
use crate::generate::safe_scalars::value;
use crate::generate::size::Size;
use crate::ir::{Attr, Block, Container, Op, Type, Value, ValueSet};

pub(super) struct Condition {
    pub value: Value,
    /// 1 in the worlds where it holds and 0 in the others, if that is known.
    truth: Option<Size>,
}

impl From<Value> for Condition {
    fn from(value: Value) -> Condition {
        Condition { value, truth: None }
    }
}

pub(super) fn condition(g: &mut Gen<'_, '_>, place: &Place) -> Condition {
    let predicate = g.choose.range(0..=9);
    match (g.choose.below(10), g.choose.any(&place.indices)) {
        (0..=2, Some(index)) => {
            let limit = g.choose.range(index.low.smallest() - 1..=index.high.largest() + 1);
            let operands = [index.compute(g), g.index_constant(limit)];
            compare(g, predicate, operands).into()
        }
        (3, _) if !place.element.is_float() => {
            let operands = [place.operand(g, &place.element), value(g, &place.element)];
            compare(g, predicate, operands).into()
        }
        (4 | 5, _) => {
            let (values, predicate) = (g.varying(0..=1), g.choose.pick(&[NE, EQ]));
            let operands = [g.pinned_argument(Type::Index, values), g.index_constant(0)];
            let truth = values.map(|value| ((value != 0) == (predicate == NE)).into());
            Condition { value: compare(g, predicate, operands), truth: Some(truth) }
        }
        (6, _) => negated(g, None).into(),
        _ => value(g, &Type::I1).into(),
    }
}

fn negated(g: &mut Gen<'_, '_>, condition: Option<Value>) -> Value {
    let operands = [condition.unwrap_or_else(|| value(g, &Type::I1)), g.constant_bits(&Type::I1, 1)];
    g.push(Op::new("arith.xori", operands, [Type::I1]))
}

fn result_types(g: &mut Gen<'_, '_>, place: &Place) -> Vec<Type> {
    (0..g.choose.weighted(&[(4, 1), (3, 0), (2, 2)])).map(|_| place.carried_type(g)).collect()
}

/// Some statements, and then values of these types.
fn outcome(g: &mut Gen<'_, '_>, place: &Place, types: &[Type]) -> Vec<Value> {
    let mut inner = place.clone();
    statements(g, &mut inner, usize::from(types.is_empty()));
    types.iter().map(|ty| if g.choose.chance(45) { value(g, ty) } else { inner.computed(g, ty) }).collect()
}

fn arm(g: &mut Gen<'_, '_>, place: &Place, types: &[Type]) -> Block {
    g.block([], |g, _| place.yielding(outcome(g, place, types)))
}

/// One `scf.if`, or two in a row on related conditions.
pub(super) fn conditional(g: &mut Gen<'_, '_>, place: &Place) {
    // An arm prefers a value that nothing uses yet, which could then move into it.
    if g.choose.chance(40) {
        place.computed(g, &place.element);
    }
    let condition = condition(g, place);
    let opposite = g.choose.chance(10).then(|| negated(g, Some(condition.value.clone())));
    branch_on(g, place, &condition);
    if opposite.is_some() || g.choose.chance(15) {
        branch_on(g, place, &opposite.map_or(condition, Condition::from));
    }
}

pub(super) fn branch_on(g: &mut Gen<'_, '_>, place: &Place, condition: &Condition) {
    let types = result_types(g, place);
    let mut op = Op::new("scf.if", [condition.value.clone()], types.clone());
    for (taken, is_present) in [(1, true), (0, !types.is_empty() || g.choose.chance(40))] {
        let mut inner = place.clone();
        if let Some(truth) = condition.truth {
            inner.visits = place.visits.zip(truth, |visits, truth| if truth == taken { visits } else { 0 });
        }
        op.regions.push(is_present.then(|| arm(g, &inner, &types)).into_iter().collect());
    }
    g.emit(op);
}

/// A small number that a switch looks at, and distinct cases near it.
fn selector(g: &mut Gen<'_, '_>, place: &Place) -> (Value, Vec<i64>) {
    let values = if g.choose.chance(30) { Size::fixed(g.choose.range(-1..=3)) } else { g.varying(-1..=3) };
    let flag = match g.choose.any(&place.indices) {
        Some(index) if g.choose.chance(60) => index.compute(g),
        _ => g.index_of(values),
    };
    let cases = g.choose.permutation(4).into_iter().take(g.choose.count(1..=3, 40));
    (flag, cases.map(|case| case as i64 - 1).collect())
}

pub(super) fn index_switch(g: &mut Gen<'_, '_>, place: &Place) {
    let ((flag, cases), types) = (selector(g, place), result_types(g, place));
    let mut op = Op::new("scf.index_switch", [flag], types.clone());
    op.regions = (0..=cases.len()).map(|_| vec![arm(g, place, &types)]).collect();
    g.emit(op.with("cases", Attr::i64_array(cases)));
}

/// Blocks that branch forwards. The last one yields.
pub(super) fn execute_region(g: &mut Gen<'_, '_>, place: &Place) {
    let mut signatures = vec![Vec::new()];
    signatures.extend((0..g.choose.count(0..=3, 65)).map(|_| result_types(g, place)));
    let types = result_types(g, place);
    let block = |(position, signature): (usize, &Vec<Type>)| {
        g.block(signature.clone(), |g, _| match position + 1 {
            next if next < signatures.len() => jump(g, place, &signatures, next),
            _ => place.yielding(outcome(g, place, &types)),
        })
    };
    let blocks = signatures.iter().enumerate().map(block).collect();
    let mut op = Op::new("scf.execute_region", [], types);
    op.regions.push(blocks);
    g.emit(op);
}

/// Some statements, and a branch to the block `next` and perhaps to later ones.
fn jump(g: &mut Gen<'_, '_>, place: &Place, signatures: &[Vec<Type>], next: usize) -> Op {
    statements(g, &mut place.clone(), 0);
    let mut successors = Vec::new();
    let mut edge = |g: &mut Gen<'_, '_>| -> Vec<Value> {
        let target = next + if successors.is_empty() { 0 } else { g.choose.below(signatures.len() - next) };
        successors.push(target);
        signatures[target].iter().map(|ty| value(g, ty)).collect()
    };
    let first = edge(g);
    let mut op = match g.choose.below(5) {
        0 => Op::new("cf.br", first, []),
        1..=3 => Op::segmented("cf.cond_br", &[&[condition(g, place).value], &first, &edge(g)], []),
        _ => {
            let (index, cases) = selector(g, place);
            let flag = g.push(Op::new("arith.index_cast", [index], [Type::I32]));
            let edges: Vec<Vec<Value>> = cases.iter().map(|_| edge(g)).collect();
            let ty = Type::shaped(Container::Vector, [cases.len() as i64], Type::I32);
            Op::segmented("cf.switch", &[&[flag], &first, &edges.concat()], [])
                .with(
                    "case_values",
                    Attr::Dense(ty, cases.iter().map(|&case| (case as u32).into()).collect()),
                )
                .with(
                    "case_operand_segments",
                    Attr::DenseArray(32, edges.iter().map(|edge| edge.len() as i64).collect()),
                )
        }
    };
    op.successors = successors;
    op
}

/// Builds a region, and makes it a private function whose parameters are the values that it captures.
pub(super) fn call(g: &mut Gen<'_, '_>, place: &Place) {
    let types = result_types(g, place);
    let mut body = g.block([], |g, _| Op::new("func.return", outcome(g, place, &types), []));
    let mut seen = ValueSet::default();
    body.walk(&mut |op| seen.extend(op.blocks().flat_map(|block| &block.args).chain(&op.results).cloned()));
    let mut captured = Vec::new();
    body.walk(&mut |op| {
        captured.extend(op.operands.iter().filter(|&operand| seen.insert(operand.clone())).cloned())
    });
    body.args = types_of(&captured).into_iter().map(Value::new).collect();
    for (outer, parameter) in captured.iter().zip(body.args.clone()) {
        body.replace_uses(outer, &parameter);
    }
    if g.choose.chance(25) {
        captured.push(value(g, &place.element));
        body.args.push(Value::new(place.element.clone()));
    }
    let name = format!("callee{}", g.definitions.len());
    g.definitions.push(Op::function(&name, body).with("sym_visibility", Attr::Str("private".into())));
    for _ in 0..g.choose.count(1..=2, 25) {
        g.emit(
            Op::new("func.call", captured.clone(), types.clone()).with("callee", Attr::Symbol(name.clone())),
        );
    }
}
