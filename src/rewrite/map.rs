//! The rule that a `linalg.map` never reads its destination, and a rewrite that relies on it.

use super::build::{dynamic_dims, empty_tensor, sizes, types};
use super::driver::Replacement;
use super::{Fault, Faults};
use crate::ir::{Block, Container, Module, Op, Value};

/// Rejects a module in which the body of a map reads its destination.
pub(super) fn verify(module: &Module, faults: &Faults) -> Result<(), String> {
    let mut is_valid = true;
    module.body.walk(&mut |op| {
        is_valid &= op.name() != "linalg.map"
            || faults.check(Fault::MapReadsDestination, !reads_destination(op, faults));
    });
    if is_valid { Ok(()) } else { Err("'linalg.map' op body must not read its destination".into()) }
}

fn reads_destination(map: &Op, faults: &Faults) -> bool {
    let Some(body) = map.body() else { return false };
    // Before release 22 the body has no argument for the destination.
    let Some(destination) = body.args.last().filter(|_| body.args.len() == map.operands.len()) else {
        return false;
    };
    let as_first_operand = body.ops.iter().any(|op| op.operands.first() == Some(destination));
    faults.pick(Fault::MapFirstOperandOnly, body.uses(destination), as_first_operand)
}

/// Gives a map on tensors an empty destination, since it overwrites every element unread.
pub(super) fn drop_destination(op: &Op, faults: &Faults) -> Option<Replacement> {
    let (destination, inputs) = op.operands.split_last().filter(|_| op.name() == "linalg.map")?;
    if !destination.ty().is(Container::Tensor) {
        return None;
    }
    let mut prelude = Block::default();
    let dims = dynamic_dims(destination.ty());
    let dims = faults.pick(Fault::MapSizePosition, dims.clone(), (0..dims.len()).collect());
    let dynamic_sizes = sizes(&mut prelude, destination, &dims);
    let empty = empty_tensor(&mut prelude, destination.ty().clone(), &dynamic_sizes);

    let mut map = op.clone();
    map.operands = [inputs, &[empty]].concat();
    map.results = types(&op.results).map(Value::new).collect();
    Some(Replacement::ending_in(prelude, map))
}
