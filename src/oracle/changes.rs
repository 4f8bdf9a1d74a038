//! Finds the code that a pass changed, so that a verdict can tell whether any input ran it.

use crate::interp::{Kind, Program, hash, own_attributes};
use crate::ir::{Op, ValueMap};
use rustc_hash::FxHashMap;

/// For each block of a program, a description of each op: what it is, and what gives it its operands.
fn describe<'ir>(program: &Program<'ir>) -> Vec<Vec<(&'ir Op, u64)>> {
    let alone = |op: &Op| {
        hash((op.name(), own_attributes(op), Vec::from_iter(op.results.iter().map(|result| result.ty()))))
    };
    let mut sources = ValueMap::default();
    for block in &program.blocks {
        sources.extend(block.args.iter().cloned().zip(0..));
        sources.extend(
            block.ops.iter().flat_map(|op| op.results.iter().map(|result| (result.clone(), alone(op)))),
        );
    }
    let in_context =
        |op: &Op| hash((alone(op), Vec::from_iter(op.operands.iter().map(|operand| sources.get(operand)))));
    // Passes move constants about without changing anything.
    let blocks = program.blocks.iter().map(|block| block.ops.iter().filter(|op| !op.is(Kind::CONSTANT)));
    blocks.map(|ops| ops.map(|op| (op, in_context(op))).collect()).collect()
}

/// The addresses of the ops of `before` that `after` has too, each as often.
pub(super) fn kept_ops(before: &Program<'_>, after: &Program<'_>) -> Vec<usize> {
    let (old, new) = (describe(before).concat(), describe(after).concat());
    let surplus = surplus(&old, &new);
    old.iter().filter(|(_, op)| surplus[op] >= 0).map(|(op, _)| op.address()).collect()
}

/// For each description, how many more ops have it after the pass.
fn surplus(old: &[(&Op, u64)], new: &[(&Op, u64)]) -> FxHashMap<u64, i64> {
    let mut surplus = FxHashMap::default();
    for (ops, sign) in [(old, -1), (new, 1)] {
        ops.iter().for_each(|&(_, op)| *surplus.entry(op).or_default() += sign);
    }
    surplus
}

/// The numbers of the blocks that hold a changed op: in the program before the pass, and in that after it.
pub(super) fn changed_blocks(before: &Program<'_>, after: &Program<'_>) -> [Vec<usize>; 2] {
    let (old, new) = (describe(before), describe(after));
    let surplus = surplus(&old.concat(), &new.concat());
    [(old, -1), (new, 1)].map(|(blocks, sign)| {
        (0..blocks.len())
            .filter(|&number| blocks[number].iter().any(|(_, op)| surplus[op] * sign > 0))
            .collect()
    })
}
