//! Drops long stretches of a long function at once. One op at a time, that would take quadratic time.

use crate::ir::{Module, Op, ValueSet};
use std::ops::Range;

/// The other reductions are quick enough for stretches shorter than this.
pub(super) const SHORTEST: usize = 32;

/// How many ops the function at `position` has before its terminator.
pub(super) fn length(module: &Module, position: usize) -> usize {
    module.body.ops[position].body().map_or(0, |body| body.ops.len().saturating_sub(1))
}

/// The program without these ops of the function at `position`. Their results become arguments where they
/// are still used.
pub(super) fn without(module: &Module, position: usize, stretch: Range<usize>) -> Option<Module> {
    let mut module = module.clone();
    let function = module.body.ops.get_mut(position).filter(|op| op.signature().is_some())?;
    let dropped: Vec<Op> = function.body_mut()?.ops.drain(stretch).collect();
    let mut used = ValueSet::default();
    function.walk(&mut |op| used.extend(op.operands.iter().cloned()));
    let results = dropped.into_iter().flat_map(|op| op.results);
    function.body_mut()?.args.extend(results.filter(|result| used.contains(result)));
    function.update_function_type();
    Some(module)
}
