//! Reductions of a schedule of the transform dialect.

use super::edit::Site;
use super::promises::SIZE_LISTS;
use crate::interp::domain;
use crate::ir::{Attr, Module, Type};

/// Leaves a step out, so that the next one gets the op that it was given.
pub(super) fn skip_step(site: &mut Site<'_>) {
    let op = site.op;
    let (Some(given), Some(result)) = (op.operands.first(), op.results.first()) else { return };
    if op.name.starts_with("transform.") && given.ty() == result.ty() && site.is_used(result) {
        site.propose(|draft| {
            draft.erase();
            draft.replace(result, given);
        });
    }
}

/// The program with only the first op of its schedule, with the first two, and so on short of all.
pub(super) fn starts(module: &Module) -> impl Iterator<Item = Module> {
    (1..).map_while(|kept| {
        let (mut start, mut is_shorter) = (module.clone(), false);
        start.body.walk_mut(&mut |op| {
            if op.symbol() == Some("__transform_main")
                && let Some(body) = op.body_mut().filter(|body| kept + 1 < body.ops.len())
            {
                body.ops.drain(kept..body.ops.len() - 1);
                is_shorter = true;
            }
        });
        is_shorter.then_some(start)
    })
}

/// Leaves one more loop untiled, and drops the handle that there was for it.
pub(super) fn untile(site: &mut Site<'_>) {
    let op = site.op;
    if !op.name.starts_with("transform.") || op.results.len() < 3 {
        return;
    }
    for name in ["static_sizes", "static_tile_sizes", "tile_sizes"] {
        let Some((attr, sizes)) = op.attr(name).and_then(|attr| Some((attr, attr.as_ints()?))) else {
            continue;
        };
        let tiled = (0..sizes.len()).filter(|&dim| sizes[dim] != 0);
        for (handle, dim) in (1..op.results.len()).zip(tiled) {
            let fewer = (0..sizes.len()).map(|other| if other == dim { 0 } else { sizes[other] });
            let fewer = match attr {
                Attr::Array(_) => Attr::Array(fewer.map(|size| Attr::Int(size, Type::I64)).collect()),
                _ => Attr::i64_array(fewer),
            };
            site.propose(|draft| {
                draft.op().set_attr(name, fewer);
                draft.op().results.remove(handle);
            });
        }
    }
}

fn loop_count(module: &Module) -> usize {
    let mut count = 0;
    module.body.walk(&mut |op| count += domain(op).map_or(0, |loops| loops.len()));
    count
}

/// For each program proposed so far in which this op has lost a loop, takes a loop out of the schedule too.
pub(super) fn follow_loops(site: &mut Site<'_>) {
    let mut is_scheduled = false;
    site.module.body.walk(&mut |op| is_scheduled |= op.name.starts_with("transform."));
    let Some(loops) = domain(site.op).filter(|_| is_scheduled) else { return };
    let fewer = loop_count(site.module).checked_sub(1);
    let shorter: Vec<Module> =
        site.proposals.iter().filter(|new| Some(loop_count(new)) == fewer).cloned().collect();
    for (module, dim) in shorter.iter().flat_map(|module| (0..loops.len()).map(move |dim| (module, dim))) {
        let mut module = module.clone();
        module.body.walk_mut(&mut |op| {
            for attr in op.attrs.iter_mut().filter(|attr| SIZE_LISTS.contains(&attr.name.as_str())) {
                if let Attr::DenseArray(_, sizes) = &mut attr.value
                    && dim < sizes.len()
                {
                    sizes.remove(dim);
                }
            }
        });
        site.proposals.push(module);
    }
}
