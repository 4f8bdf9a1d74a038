//! Reductions of calls, switches, and the loops whose operands and results do not simply pair up.

use super::edit::{Draft, Site, unwrap_block};
use crate::ir::{AffineExpr, AffineMap, Attr, Op, Value};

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

/// Puts a private function in the place of a public one. The function that is judged cannot be erased, though
/// a crash may be in another.
pub(super) fn promote_function(site: &mut Site<'_>) {
    if !(site.op.is_function() && site.parents.is_empty() && !site.op.is_public()) {
        return;
    }
    for (position, public) in site.module.body.ops.iter().enumerate() {
        let Some(name) = public.attr("sym_name").filter(|_| public.is_function() && public.is_public())
        else {
            continue;
        };
        site.propose(|draft| {
            draft.op().set_attr("sym_name", name.clone());
            draft.op().remove_attr("sym_visibility");
            draft.block.ops.remove(position);
        });
    }
}

/// Stops `scf.while` from carrying or forwarding a value, `scf.parallel` from reducing one, or `scf.forall` from sharing one.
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
    } else if let ("scf.forall", Some(body)) = (op.name(), op.body()) {
        for (from_end, (result, shared)) in op.results.iter().rev().zip(body.args.iter().rev()).enumerate() {
            site.propose(|draft| {
                let init = draft.op().remove_operand(op.operands.len() - 1 - from_end);
                draft.op().results.retain(|other| other != result);
                draft.op().regions[0][0].args.retain(|other| other != shared);
                let inserts = exit(draft.op(), 0).blocks_mut();
                inserts.for_each(|block| block.ops.retain(|insert| insert.operands.get(1) != Some(shared)));
                draft.replace(result, &init);
                draft.replace(shared, &init);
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

/// Leaves one case out of an `scf.index_switch`.
pub(super) fn drop_case(site: &mut Site<'_>) {
    let ("scf.index_switch", Some(cases)) = (site.op.name(), site.op.attr("cases").and_then(Attr::as_ints))
    else {
        return;
    };
    for position in 0..cases.len() {
        site.propose(|draft| {
            draft
                .op()
                .set_attr("cases", Attr::i64_array([&cases[..position], &cases[position + 1..]].concat()));
            // The default comes first.
            draft.op().regions.remove(1 + position);
        });
    }
}
