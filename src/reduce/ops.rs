//! Reductions that remove or replace an op of any dialect.

use super::edit::{Site, is_buffer, unwrap_block};
use super::measure::{is_terminator, plain_ops};
use crate::interp::{Domain, Kind, Val};
use crate::ir::{Attr, Block, DYNAMIC, Op, Type, Value};

/// Returns fewer values, or one that is computed earlier.
pub(super) fn shorten_return(site: &mut Site<'_>) {
    let op = site.op;
    if !op.is_return() || !site.parents.last().is_some_and(|parent| parent.is_function()) {
        return;
    }
    let arguments =
        site.parents.last().and_then(|function| function.body()).map_or(&[][..], |body| &body.args);
    let computed: Vec<Value> =
        site.visible.iter().copied().filter(|value| !arguments.contains(value)).cloned().collect();
    for value in computed.into_iter().rev().take(24).rev().filter(|value| op.operands != [value.clone()]) {
        site.propose(|draft| draft.op().operands = vec![value]);
    }
    for position in 0..op.operands.len() {
        site.propose(|draft| drop(draft.op().operands.remove(position)));
    }
}

/// Erases an op whose results nothing uses, or turns its results into arguments of the function.
pub(super) fn erase(site: &mut Site<'_>) {
    let op = site.op;
    if is_terminator(op) {
        return;
    }
    let used: Vec<Value> = op.results.iter().filter(|result| site.is_used(result)).cloned().collect();
    if op.symbol().is_some() && site.parents.is_empty() && site.module.body.ops.len() > 2 {
        // A user's file has many functions, and the failure is in one.
        site.propose(|draft| {
            draft.block.ops.retain(|other| !other.is_function() || other.symbol() == op.symbol())
        });
    }
    site.propose(|draft| {
        draft.erase();
        draft.arguments = used;
    });
}

/// Erases the last op of a function, and returns what it would have used and what nothing uses yet.
pub(super) fn return_instead(site: &mut Site<'_>) {
    let (op, Some(body)) = (site.op, site.parents.last().filter(|parent| parent.is_function())) else {
        return;
    };
    let is_last = |block: &Block| matches!(&block.ops[..], [.., last, exit] if std::ptr::eq(last, op) && exit.is_return());
    let Some(block) = body.blocks().find(|block| is_last(block)) else { return };
    let computed = block.ops[..block.ops.len() - 2]
        .iter()
        .filter(|op| !op.is(Kind::CONSTANT))
        .flat_map(|op| &op.results);
    let (used, unused): (Vec<&Value>, Vec<&Value>) = computed.partition(|value| site.is_used(value));
    let choices = op.operands.iter().filter(|operand| used.contains(operand) || !unused.is_empty());
    for operand in choices {
        site.propose(|draft| {
            draft.erase();
            draft.op().operands = [operand].into_iter().chain(unused.iter().copied()).cloned().collect();
        });
    }
}

/// Uses an operand of the op, an earlier value or a constant in place of its result.
pub(super) fn bypass(site: &mut Site<'_>) {
    let op = site.op;
    for result in op.results.iter().filter(|result| site.module.body.uses(result)) {
        let nearest = site.visible.iter().rev().copied();
        let mut candidates: Vec<&Value> = Vec::new();
        for value in op.operands.iter().chain(nearest).filter(|value| value.ty() == result.ty()) {
            if !candidates.contains(&value) && candidates.len() < 5 {
                candidates.push(value);
            }
        }
        candidates.into_iter().for_each(|value| site.propose(|draft| draft.replace(result, value)));
        let ty = result.ty();
        if op.is(Kind::CONSTANT)
            || is_buffer(result)
            || ty.shape().contains(&DYNAMIC)
            || ty.element().width().is_none()
        {
            continue;
        }
        let held =
            site.held.get(result).and_then(|held| held.elements().first()).filter(|held| !held.is_poison());
        site.propose(|draft| {
            let constant = Op::constant(ty, held.map_or(1, |held| held.bits));
            draft.replace(result, &constant.results[0]);
            draft.block.ops.insert(draft.at, constant);
        });
    }
}

/// Gives the op another value of the same type for one operand, so that the old one may die.
pub(super) fn reconnect(site: &mut Site<'_>) {
    let op = site.op;
    for (position, operand) in op.operands.iter().enumerate().filter(|_| !op.is_return()) {
        let others =
            site.visible.iter().rev().filter(|value| value.ty() == operand.ty() && **value != operand);
        for other in others.take(4).map(|&value| value.clone()).collect::<Vec<_>>() {
            site.propose(|draft| draft.op().operands[position] = other);
        }
    }
}

/// Puts the plainest op of the same form in the op's place.
pub(super) fn simplify(site: &mut Site<'_>) {
    let (op, [result]) = (site.op, &site.op.results[..]) else { return };
    if op.name == "linalg.index" {
        site.propose(|draft| {
            let operand = draft.new_argument(Type::Index);
            *draft.op() =
                Op { results: op.results.clone(), ..Op::new("arith.addi", [operand.clone(), operand], []) };
        });
    }
    let mut alike: Vec<Value> =
        op.operands.iter().filter(|operand| operand.ty() == result.ty()).cloned().collect();
    alike.extend(alike.first().cloned());
    let Some(own) = op.entry().and_then(|entry| entry.elementwise()).filter(|_| !alike.is_empty()) else {
        return;
    };
    let domain = if result.ty().element().is_float() { Domain::Float } else { Domain::Integer };
    for (name, plain) in plain_ops().filter_map(|entry| Some((entry.name, entry.elementwise()?))) {
        let count = plain.form.operand_count();
        // A plain op is not traded for one with more operands.
        if plain.domain == domain && name != op.name() && !(own.is_plain && count > op.operands.len()) {
            let operands = alike[..count].to_vec();
            site.propose(|draft| {
                *draft.op() = Op { results: op.results.clone(), ..Op::new(name, operands, []) }
            });
        }
    }
}

/// How many operands come before the initial values of what a loop carries.
fn carried_from(op: &Op) -> Option<usize> {
    matches!(op.name(), "scf.for" | "affine.for").then(|| op.operands.len().checked_sub(op.results.len()))?
}

/// Replaces a loop, a branch or a mask by one run of one of its regions.
pub(super) fn inline(site: &mut Site<'_>) {
    let op = site.op;
    if !op.is(Kind::LOOP | Kind::CONDITIONAL | Kind::SCOPE) && op.name != "vector.mask" {
        return;
    }
    for block in
        op.regions.iter().filter_map(|region| if let [only] = &region[..] { Some(only) } else { None })
    {
        let carried = op.results.len().min(block.args.len()).min(op.operands.len());
        let (inductions, carried) = block.args.split_at(block.args.len() - carried);
        let held = site.held;
        site.propose(|draft| {
            draft.erase();
            let (mut ops, yields) = unwrap_block(block.clone());
            for induction in inductions {
                let bits = if let Some(Val::Scalar(last)) = held.get(induction) { last.bits } else { 0 };
                ops.insert(0, Op { results: vec![induction.clone()], ..Op::constant(induction.ty(), bits) });
            }
            draft.block.ops.splice(draft.at..draft.at, ops);
            op.results.iter().zip(&yields).for_each(|(result, yielded)| draft.replace(result, yielded));
            carried
                .iter()
                .rev()
                .zip(op.operands.iter().rev())
                .for_each(|(arg, init)| draft.replace(arg, init));
        });
    }
}

/// Stops a loop from carrying one of its values, or a branch from yielding it.
pub(super) fn drop_result(site: &mut Site<'_>) {
    let (op, first) = (site.op, carried_from(site.op));
    if first.is_none() && !op.is(Kind::CONDITIONAL | Kind::SCOPE) {
        return;
    }
    for (position, result) in op.results.iter().enumerate() {
        if first.is_none() && site.is_used(result) {
            continue;
        }
        site.propose(|draft| {
            let changed = draft.op();
            changed.results.remove(position);
            let exits = changed.blocks_mut().filter_map(|block| block.ops.last_mut());
            exits
                .filter(|exit| position < exit.operands.len())
                .for_each(|exit| drop(exit.operands.remove(position)));
            if let Some(first) = first {
                let (init, arg) = (
                    changed.remove_operand(first + position),
                    changed.regions[0][0].args.remove(position + 1),
                );
                draft.replace(result, &init);
                draft.replace(&arg, &init);
            }
        });
    }
}

/// Removes one element of a basis with its index, or makes a dynamic one static.
pub(super) fn shorten_basis(site: &mut Site<'_>) {
    let op = site.op;
    let Some(basis) = op.attr("static_basis").and_then(Attr::as_ints) else { return };
    let first_bound = op.operands.len() - basis.iter().filter(|&&bound| bound == DYNAMIC).count();
    let is_linearization = op.name == "affine.linearize_index";
    let digits = if is_linearization { first_bound } else { op.results.len() };
    for (position, &bound) in basis.iter().enumerate() {
        let operand = first_bound + basis[..position].iter().filter(|&&bound| bound == DYNAMIC).count();
        let with_bound = |op: &mut Op, new: Option<i64>| {
            let mut basis = basis.clone();
            basis.splice(position..=position, new);
            op.set_attr("static_basis", Attr::i64_array(basis));
            if bound == DYNAMIC {
                op.remove_operand(operand);
            }
        };
        if bound == DYNAMIC {
            let held = site.held.get(&op.operands[operand]).and_then(|held| held.elements().first());
            let value = held.map_or(2, |held| held.bits as i64).max(1);
            site.propose(|draft| with_bound(draft.op(), Some(value)));
        }
        let digit = position + digits - basis.len();
        if digit == 0 {
            site.propose(|draft| with_bound(draft.op(), None));
        }
        for digit in digit.saturating_sub(1)..=digit {
            site.propose(|draft| {
                with_bound(draft.op(), None);
                if is_linearization {
                    draft.op().remove_operand(digit);
                } else {
                    draft.arguments = vec![draft.op().results.remove(digit)];
                }
            });
        }
    }
}

/// Makes a function of a linalg op's payload alone.
pub(super) fn extract_payload(site: &mut Site<'_>) {
    let (op, Some(payload), Some(function)) = (site.op, site.op.body(), site.parents.first().copied()) else {
        return;
    };
    let Some(name) =
        function.symbol().filter(|_| op.name.starts_with("linalg.") || op.name.starts_with("tensor."))
    else {
        return;
    };
    let (mut ops, yields) = unwrap_block(payload.clone());
    let mut args: Vec<Value> = payload.args.iter().chain(site.visible.iter().copied()).cloned().collect();
    let mut constants = Vec::new();
    function.walk(&mut |other| {
        if other.is(Kind::CONSTANT) && args.contains(&other.results[0]) {
            constants.push(other.clone());
        }
    });
    args.retain(|arg| !constants.iter().any(|constant| constant.results[0] == *arg));
    args.extend(ops.extract_if(.., |op| op.name == "linalg.index").flat_map(|index| index.results));
    ops.splice(0..0, constants);
    ops.push(Op::new("func.return", yields, []));
    site.propose_module(crate::ir::Module::new(vec![Op::function(name, Block { args, ops })]));
}

/// Whether a value of this type is a single number.
pub(super) fn is_scalar(ty: &Type) -> bool {
    ty.width().is_some()
}
