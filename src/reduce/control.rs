//! Reductions of branches, calls, and the loops whose operands and results do not simply pair up.

use super::edit::{Draft, Site, unwrap_block};
use crate::ir::{AffineExpr, AffineMap, Attr, Block, Op, Region, Value};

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

fn drop_unreachable(region: &mut Region) {
    let (mut reached, mut next) = (vec![0], 0);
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
                drop_unreachable(changed);
            });
        }
    }
}

/// Moves the body of a function of one block into its only caller.
pub(super) fn inline_call(site: &mut Site<'_>) {
    let (op, mut module, mut calls) = (site.op, site.module.clone(), 0);
    let Some(name) = op.attr("callee").and_then(Attr::as_str) else { return };
    module.body.walk(&mut |other| calls += usize::from(other.attr("callee") == op.attr("callee")));
    let Some(callee) = module.body.ops.extract_if(.., |other| other.symbol() == Some(name)).next() else {
        return;
    };
    let ([body], 1) = (&callee.regions.concat()[..], calls) else { return };
    let (ops, returned) = unwrap_block(body.clone());
    module.body.walk_blocks_mut(&mut |block| {
        if let Some(at) = block.ops.iter().position(|other| other.attr("callee") == op.attr("callee")) {
            block.ops.splice(at..=at, ops.clone());
        }
    });
    for (old, new) in op.results.iter().zip(&returned).chain(body.args.iter().zip(&op.operands)) {
        module.body.replace_uses(old, new);
    }
    site.propose_module(module);
}

/// Stops `scf.while` from carrying or forwarding a value, or `scf.parallel` from reducing one.
pub(super) fn drop_value(site: &mut Site<'_>) {
    fn exit(op: &mut Op, region: usize) -> &mut Op {
        op.regions[region][0].ops.last_mut().expect("a verified block has a terminator")
    }
    let op = site.op;
    if op.name == "scf.parallel" {
        for (position, result) in op.results.iter().enumerate() {
            site.propose(|draft| {
                let init = draft.op().remove_operand(op.operands.len() - op.results.len() + position);
                draft.replace(result, &init);
                draft.op().results.remove(position);
                exit(draft.op(), 0).operands.remove(position);
                exit(draft.op(), 0).regions.remove(position);
            });
        }
    } else if op.name == "scf.while" {
        let forwarded =
            |arg: &Value| op.body()?.ops.last()?.operands.get(1..)?.iter().position(|value| value == arg);
        let stop_forwarding = |draft: &mut Draft<'_>, position: usize| {
            exit(draft.op(), 0).operands.remove(position + 1);
            let changed = draft.op();
            draft.arguments =
                vec![changed.results.remove(position), changed.regions[1][0].args.remove(position)];
        };
        for (position, init) in op.operands.iter().enumerate() {
            site.propose(|draft| {
                let arg = draft.op().regions[0][0].args.remove(position);
                draft.replace(&arg, init);
                draft.op().operands.remove(position);
                exit(draft.op(), 1).operands.remove(position);
                forwarded(&arg).into_iter().for_each(|position| stop_forwarding(draft, position));
            });
        }
        (0..op.results.len()).for_each(|position| site.propose(|draft| stop_forwarding(draft, position)));
    }
}

/// Makes a bound of `affine.for` a constant, without operands.
pub(super) fn fix_bound(site: &mut Site<'_>) {
    let ("affine.for", Some(groups)) = (site.op.name(), site.op.segments()) else { return };
    for (side, name) in ["lowerBoundMap", "upperBoundMap"].into_iter().enumerate() {
        for bound in (0..4).filter(|_| !groups[side].is_empty()) {
            let mut groups = groups.clone();
            groups[side] = &[];
            let map = AffineMap { dims: 0, symbols: 0, results: vec![AffineExpr::Const(bound)] };
            site.propose(|draft| {
                draft.op().set_segments(&groups);
                draft.op().set_attr(name, Attr::Map(map));
            });
        }
    }
}
