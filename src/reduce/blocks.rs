//! Reductions of a region with several blocks, and of the branches between them.

use super::edit::Site;
use crate::ir::{Attr, Block, Op, Region, Value};

/// The values that a terminator of `cf` hands to each of its successors.
fn edges(op: &Op) -> Option<Vec<&[Value]>> {
    match (op.name(), op.segments().as_deref()) {
        ("cf.br", _) => Some(vec![&op.operands]),
        ("cf.cond_br", Some(&[_, then, otherwise])) => Some(vec![then, otherwise]),
        ("cf.switch", Some(&[_, default, mut rest])) => {
            let counts = op.attr("case_operand_segments")?.as_ints()?;
            let cases = counts.into_iter().map(|count| rest.split_off(..count as usize));
            [Some(default)].into_iter().chain(cases).collect()
        }
        _ => None,
    }
}

fn set_edges(op: &mut Op, edges: &[Vec<Value>]) {
    let Some(choice) = op.operands.first().cloned().filter(|_| op.name != "cf.br") else {
        return op.operands.clone_from(&edges[0]);
    };
    op.set_segments(&[&[choice], &edges[0], &edges[1..].concat()]);
    if op.name == "cf.switch" {
        let counts = edges[1..].iter().map(|values| values.len() as i64).collect();
        op.set_attr("case_operand_segments", Attr::DenseArray(32, counts));
    }
}

/// The entry and the other blocks that nothing branches to. Some bugs need one of those.
fn roots(region: &Region) -> Vec<usize> {
    let exits = || region.iter().filter_map(|block| block.ops.last());
    (0..region.len()).filter(|block| !exits().any(|exit| exit.successors.contains(block))).collect()
}

/// Keeps the blocks that can be reached from `roots`.
fn drop_unreachable(region: &mut Region, roots: Vec<usize>) {
    let (mut reached, mut next) = (roots, 0);
    while let Some(&position) = reached.get(next) {
        for successor in region[position].ops.iter().flat_map(|op| &op.successors) {
            if !reached.contains(successor) {
                reached.push(*successor);
            }
        }
        next += 1;
    }
    reached.sort_unstable();
    *region = reached.iter().map(|&position| region[position].clone()).collect();
    for successor in region.iter_mut().flat_map(|block| &mut block.ops).flat_map(|op| &mut op.successors) {
        *successor = reached.partition_point(|position| position < successor);
    }
}

/// Makes a branch always take one of its edges, and joins the two blocks if nothing else leads there.
pub(super) fn straighten(site: &mut Site<'_>) {
    let [region] = &site.op.regions[..] else { return };
    for (from, exit) in region.iter().enumerate().filter_map(|(from, block)| Some((from, block.ops.last()?)))
    {
        for (&to, values) in exit.successors.iter().zip(edges(exit).unwrap_or_default()) {
            let leads_there = |(other, block): (usize, &Block)| {
                other != from && block.ops.iter().any(|op| op.successors.contains(&to))
            };
            let is_joined = to != from && !region.iter().enumerate().any(leads_there);
            site.propose(|draft| {
                let mut rest = vec![Op { successors: vec![to], ..Op::new("cf.br", values.to_vec(), []) }];
                if is_joined {
                    rest.clone_from(&region[to].ops);
                    region[to].args.iter().zip(values).for_each(|(arg, value)| draft.replace(arg, value));
                }
                let changed = &mut draft.op().regions[0];
                changed[from].ops.pop();
                changed[from].ops.extend(rest);
                drop_unreachable(changed, roots(region));
            });
        }
    }
}

/// Drops a block that nothing branches to, with all that only it leads to.
pub(super) fn drop_dead_block(site: &mut Site<'_>) {
    let [region] = &site.op.regions[..] else { return };
    let roots = roots(region);
    for &dead in roots.iter().skip(1) {
        let others = roots.iter().copied().filter(|&root| root != dead).collect();
        site.propose(|draft| drop_unreachable(&mut draft.op().regions[0], others));
    }
}

/// Stops the branches to a block from handing it one value, which becomes an argument of the function if it is used.
pub(super) fn drop_block_argument(site: &mut Site<'_>) {
    let (op, [region]) = (site.op, &site.op.regions[..]) else { return };
    for (to, block) in region.iter().enumerate().skip(1) {
        for (position, arg) in block.args.iter().enumerate() {
            let is_used = site.is_used(arg);
            site.propose(|draft| {
                let changed = &mut draft.op().regions[0];
                changed[to].args.remove(position);
                for exit in changed.iter_mut().filter_map(|block| block.ops.last_mut()) {
                    let Some(edges) = edges(exit) else { continue };
                    let mut edges = Vec::from_iter(edges.into_iter().map(<[Value]>::to_vec));
                    let incoming =
                        edges.iter_mut().zip(&exit.successors).filter(|(_, successor)| **successor == to);
                    incoming.for_each(|(values, _)| drop(values.remove(position)));
                    set_edges(exit, &edges);
                }
                let arguments = if op.is_function() { &mut changed[0].args } else { &mut draft.arguments };
                arguments.extend(is_used.then(|| arg.clone()));
            });
        }
    }
}
