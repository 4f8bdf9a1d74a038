//! Reductions of a schedule of the transform dialect.

use super::edit::Site;
use crate::interp::domain;
use crate::ir::{Attr, Module, Op, Type};
use crate::schedule::{ENTRY_POINT, Schedule, Step};

/// Leaves a step out, and gives its target to the steps that took its result.
pub(super) fn skip_step(site: &mut Site<'_>) {
    let op = site.op;
    let (Some(target), Some(result)) = (op.operands.first(), op.results.first()) else { return };
    if Step::of(op).is_some() && target.ty() == result.ty() && site.is_used(result) {
        site.propose(|draft| {
            draft.erase();
            draft.replace(result, target);
        });
    }
}

/// The program with only the first step of its schedule, with the first two, and so on short of all.
pub(super) fn starts(module: &Module) -> impl Iterator<Item = Module> {
    (1..).map_while(|kept| {
        let (mut start, mut is_shorter) = (module.clone(), false);
        start.body.walk_mut(&mut |op| {
            if op.symbol() == Some(ENTRY_POINT)
                && let Some(body) = op.body_mut().filter(|body| kept + 1 < body.ops.len())
            {
                body.ops.drain(kept..body.ops.len() - 1);
                is_shorter = true;
            }
        });
        is_shorter.then_some(start)
    })
}

/// Leaves one more loop untiled, where a step gives the tiled op and then a handle for each of several loops.
pub(super) fn untile(site: &mut Site<'_>) {
    let op = site.op;
    let Some((name, sizes)) = Step::of(op).and_then(Step::tile_sizes) else { return };
    let loop_handles = 1..op.results.len();
    if loop_handles.len() < 2 {
        return;
    }
    let tiled_dims = (0..sizes.len()).filter(|&dim| sizes[dim] != 0);
    for (handle, dim) in loop_handles.zip(tiled_dims) {
        site.propose(|draft| {
            edit_list(draft.op(), name, |sizes| sizes[dim] = 0);
            draft.op().results.remove(handle);
        });
    }
}

/// Follows up each proposal so far in which this op has lost a loop, by taking a loop out of the schedule's
/// lists too. Which loop went is not known, so each is tried.
pub(super) fn follow_loops(site: &mut Site<'_>) {
    let Some(loops) = domain(site.op) else { return };
    if Schedule::of(site.module).is_empty() {
        return;
    }
    let one_fewer = loop_count(site.module).checked_sub(1);
    let lost_a_loop = site.proposals.iter().filter(|proposal| Some(loop_count(proposal)) == one_fewer);
    let followed: Vec<Module> =
        lost_a_loop.flat_map(|proposal| (0..loops.len()).map(|dim| without_size(proposal, dim))).collect();
    site.proposals.extend(followed);
}

fn loop_count(module: &Module) -> usize {
    let mut count = 0;
    module.body.walk(&mut |op| count += domain(op).map_or(0, |loops| loops.len()));
    count
}

/// A copy in which no step has an entry for loop `dim`.
fn without_size(module: &Module, dim: usize) -> Module {
    let mut module = module.clone();
    module.body.walk_mut(&mut |op| {
        let Some(lists) = Step::of(op).map(Step::size_lists) else { return };
        for name in lists {
            edit_list(op, name, |sizes| {
                if dim < sizes.len() {
                    sizes.remove(dim);
                }
            });
        }
    });
    module
}

/// Edits an attribute that lists integers, and keeps its form: `array<i64: 1, 2>` or `[1, 2]`.
fn edit_list(op: &mut Op, name: &str, edit: impl FnOnce(&mut Vec<i64>)) {
    let Some(old) = op.attr(name) else { return };
    let Some(mut list) = old.as_ints() else { return };
    edit(&mut list);
    let new = match old {
        Attr::DenseArray(width, _) => Attr::DenseArray(*width, list),
        _ => Attr::Array(list.into_iter().map(|entry| Attr::Int(entry, Type::I64)).collect()),
    };
    op.set_attr(name, new);
}
