//! Applies a pattern once to every op of a module.

use crate::ir::{Block, Module, Op, Value, ValueMap};

/// What a pattern puts in the place of an op.
pub(super) struct Replacement {
    pub ops: Vec<Op>,
    /// One value for each result of the replaced op.
    pub results: Vec<Value>,
}

impl Replacement {
    /// The ops of `prelude`, then `last`, which gives the results.
    pub fn ending_in(mut prelude: Block, last: Op) -> Replacement {
        let results = last.results.clone();
        prelude.ops.push(last);
        Replacement { ops: prelude.ops, results }
    }
}

/// Offers each op to `pattern`, inner ops first. The ops that it makes are not offered again.
pub(super) fn replace_ops(module: &mut Module, pattern: impl Fn(&Op) -> Option<Replacement>) {
    let mut replaced = ValueMap::default();
    replace_in(&mut module.body, &pattern, &mut replaced);
    // Uses are redirected last, because a block may use a value that a later block defines.
    module.body.walk_mut(&mut |op| {
        for operand in &mut op.operands {
            // A result may be replaced by an operand, itself replaced. The bound ends a cycle in dead code.
            let newest = std::iter::successors(replaced.get(operand), |value| replaced.get(value));
            if let Some(newest) = newest.take(replaced.len()).last() {
                *operand = newest.clone();
            }
        }
    });
}

fn replace_in(
    block: &mut Block,
    pattern: &impl Fn(&Op) -> Option<Replacement>,
    replaced: &mut ValueMap<Value>,
) {
    for mut op in std::mem::take(&mut block.ops) {
        op.blocks_mut().for_each(|inner| replace_in(inner, pattern, replaced));
        match pattern(&op) {
            Some(Replacement { ops, results }) => {
                block.ops.extend(ops);
                replaced.extend(op.results.into_iter().zip(results));
            }
            None => block.ops.push(op),
        }
    }
}
