//! `scf.parallel` and `scf.forall`, without races.

use super::sequential::derive_index;
use super::statements;
use crate::generate::builder::Gen;
use crate::generate::place::Place;
use crate::generate::ranges::{Range, types_of};
use crate::generate::safe_scalars::value;
use crate::generate::size::Size;
use crate::ir::{Attr, Block, DYNAMIC, Op, Type, Value};

/// The ranges, and their lower bounds, upper bounds and steps.
fn space(g: &mut Gen<'_, '_>, place: &Place) -> (Vec<Range>, [Vec<Value>; 3]) {
    let ranges: Vec<Range> = (0..g.choose.count(1..=2, 35)).map(|_| place.range(g)).collect();
    let operands: Vec<[Value; 3]> = ranges.iter().map(|range| range.operands(g)).collect();
    (ranges, [0, 1, 2].map(|part| operands.iter().map(|three| three[part].clone()).collect()))
}

/// One loop or perfect nest, or two in a row over the same space.
pub(super) fn parallel(g: &mut Gen<'_, '_>, place: &Place) {
    let (ranges, [lower, upper, step]) = space(g, place);
    for _ in 0..g.choose.count(1..=2, 50) {
        let inits: Vec<Value> = (0..g.choose.count(0..=2, 25)).map(|_| value(g, &place.element)).collect();
        let mut body = g.block(vec![Type::Index; ranges.len()], |g, inductions| {
            let mut inner = place.inside_parallel(g, &ranges, inductions);
            if g.choose.chance(30) {
                derive_index(g, &mut inner);
            }
            statements(g, &mut inner, usize::from(inits.is_empty()));
            let terms: Vec<Value> = inits.iter().map(|init| inner.computed(g, init.ty())).collect();
            inits.iter().fold(Op::new("scf.reduce", terms, []), |reduce, init| {
                reduce.with_body(reducer(g, init.ty()))
            })
        });
        let over = |dims: std::ops::Range<usize>, body: Block| {
            let [lower, upper, step] = [&lower, &upper, &step].map(|values| &values[dims.clone()]);
            Op::segmented("scf.parallel", &[lower, upper, step, &inits], types_of(&inits)).with_body(body)
        };
        if ranges.len() == 2 && inits.is_empty() && g.choose.chance(30) {
            let args = body.args.drain(..1).collect();
            let inner = over(1..2, body);
            g.emit(over(0..1, Block { args, ops: vec![inner, Op::new("scf.reduce", [], [])] }));
        } else {
            g.emit(over(0..ranges.len(), body));
        }
    }
}

/// An op that is associative and commutative.
fn reducer(g: &mut Gen<'_, '_>, ty: &Type) -> Block {
    let kinds = if ty.is_float() { &["addf", "maximumf"][..] } else { &["addi", "muli", "xori", "maxsi"] };
    let name = format!("arith.{}", g.choose.pick(kinds));
    g.block([ty.clone(), ty.clone()], |g, args| {
        Op::new("scf.reduce.return", [g.push(Op::new(&name, args.to_vec(), [ty.clone()]))], [])
    })
}

/// A loop over memory, or one whose iterations each write an element of shared tensors.
pub(super) fn forall(g: &mut Gen<'_, '_>, place: &Place) {
    let (ranges, mut bounds) = space(g, place);
    let ends = ranges.iter().map(|range| range.over(&bounds[0][0]).induction.high.largest() + 1);
    let ty = Type::tensor(ends.collect::<Vec<_>>(), place.element.clone());
    let fits =
        ranges.iter().all(|range| range.first().smallest() >= 0) && ty.shape().iter().all(|&size| size <= 12);
    let count = if fits && g.depth() == 0 { g.choose.count(0..=2, 45) } else { 0 };
    let outputs: Vec<Value> = (0..count).map(|_| g.argument(ty.clone())).collect();
    let body = g.block([vec![Type::Index; ranges.len()], types_of(&outputs)].concat(), |g, args| {
        let (inductions, shared) = args.split_at(ranges.len());
        let mut inner = place.inside_parallel(g, &ranges, inductions);
        statements(g, &mut inner, usize::from(shared.is_empty()));
        let written: Vec<&Value> = shared.iter().filter(|_| g.choose.chance(85)).collect();
        let ops = written.into_iter().map(|output| insertion(g, &inner, output, inductions)).collect();
        Op::new("scf.forall.in_parallel", [], []).with_body(Block { args: Vec::new(), ops })
    });
    let mut op = Op::new("scf.forall", [], types_of(&outputs)).with_body(body);
    // Rewrites must keep every dimension of a loop that is mapped to processors.
    if g.choose.chance(25) && g.features.has("mapped loops") {
        let threads = ["#gpu.thread<x>", "#gpu.thread<y>"].map(Attr::other);
        op.set_attr("mapping", Attr::Array(threads[..ranges.len()].to_vec()));
    }
    let is_folded = g.choose.chance(70);
    for (name, operands) in
        ["staticLowerBound", "staticUpperBound", "staticStep"].into_iter().zip(&mut bounds)
    {
        let mut statics = Vec::new();
        operands.retain(|operand| {
            let known = g.known(operand).and_then(|known| known.index).filter(|_| is_folded);
            statics.push(known.map_or(DYNAMIC, Size::declared));
            statics.ends_with(&[DYNAMIC])
        });
        op.set_attr(name, Attr::i64_array(statics));
    }
    op.set_segments(&[&bounds[0], &bounds[1], &bounds[2], &outputs]);
    g.emit(op);
}

/// Computes an element, and gives the op that puts it at `position`.
fn insertion(g: &mut Gen<'_, '_>, place: &Place, output: &Value, position: &[Value]) -> Op {
    let (element, ones) = (place.computed(g, &place.element), vec![1; position.len()]);
    let tile = g.push(Op::new("tensor.from_elements", [element], [output.ty().with_shape(ones.clone())]));
    Op::segmented(
        "tensor.parallel_insert_slice",
        &[&[tile], std::slice::from_ref(output), position, &[], &[]],
        [],
    )
    .with("static_offsets", Attr::i64_array(vec![DYNAMIC; position.len()]))
    .with("static_sizes", Attr::i64_array(ones.clone()))
    .with("static_strides", Attr::i64_array(ones))
}
