//! Finds the code that a pass changed, so that a verdict can tell whether any input ran it.

use crate::interp::{Kind, Program, hash, own_attributes};
use crate::ir::{Op, ValueMap};
use rustc_hash::FxHashMap;

/// For each block of a program, a description of each op: what it is, and what gives it its operands.
fn describe(program: &Program<'_>) -> Vec<Vec<u64>> {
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
    blocks.map(|ops| ops.map(in_context).collect()).collect()
}

/// The numbers of the blocks that hold a changed op: in the program before the pass, and in that after it.
pub(super) fn changed_blocks(before: &Program<'_>, after: &Program<'_>) -> [Vec<usize>; 2] {
    let (old, new) = (describe(before), describe(after));
    let mut surplus: FxHashMap<u64, i64> = FxHashMap::default();
    for (blocks, sign) in [(&old, -1), (&new, 1)] {
        blocks.iter().flatten().for_each(|&op| *surplus.entry(op).or_default() += sign);
    }
    [(old, -1), (new, 1)].map(|(blocks, sign)| {
        (0..blocks.len()).filter(|&number| blocks[number].iter().any(|op| surplus[op] * sign > 0)).collect()
    })
}
