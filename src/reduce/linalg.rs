//! Reductions of structured ops: fewer operands, fewer and shorter loops, plainer maps.

use super::edit::{Draft, Site};
use super::ops::is_scalar;
use crate::interp::Kind;
use crate::interp::indexing_maps;
use crate::ir::{AffineExpr, AffineMap, Attr, DYNAMIC, Op, Type, Value};

/// A structured op's maps, and how many of its operands are inputs.
pub(super) fn structure(op: &Op) -> Option<(Vec<AffineMap>, usize)> {
    let outputs = op.body().filter(|_| op.is(Kind::STRUCTURED))?.ops.last()?.operands.len();
    let maps: Vec<AffineMap> = indexing_maps(op).ok()?.into_iter().map(|map| map.into_owned()).collect();
    (maps.len() == op.operands.len() && !maps.is_empty())
        .then_some((maps, op.operands.len().checked_sub(outputs)?))
}

/// Writes a named op as the generic that it stands for.
pub(super) fn generalize(site: &mut Site<'_>) {
    let (op, Some((maps, inputs))) =
        (site.op, structure(site.op).filter(|_| site.op.name != "linalg.generic"))
    else {
        return;
    };
    let iterator = |dim| match maps[inputs..].iter().any(|map| map.results.contains(&AffineExpr::Dim(dim))) {
        true => Attr::other("#linalg.iterator_type<parallel>"),
        false => Attr::other("#linalg.iterator_type<reduction>"),
    };
    let iterators = Attr::Array((0..maps[0].dims).map(iterator).collect());
    let mut generic = Op::segmented("linalg.generic", &[&op.operands[..inputs], &op.operands[inputs..]], []);
    (generic.results, generic.regions) = (op.results.clone(), op.regions.clone());
    let args = &mut generic.regions[0][0].args;
    args.extend(
        op.operands[args.len().min(op.operands.len())..]
            .iter()
            .map(|init| Value::new(init.ty().element().clone())),
    );
    // A schedule finds its op by such a mark.
    generic
        .attrs
        .extend(op.attrs.iter().filter(|attr| !attr.is_property && attr.value == Attr::Unit).cloned());
    site.propose(|draft| {
        *draft.op() =
            generic.with("indexing_maps", Attr::maps(maps.clone())).with("iterator_types", iterators)
    });
}

/// Removes an operand with its block argument, and for an output what is yielded to it.
pub(super) fn drop_operand(site: &mut Site<'_>) {
    let op = site.op;
    let Some((maps, inputs)) = structure(op).filter(|_| matches!(op.name(), "linalg.generic" | "linalg.map"))
    else {
        return;
    };
    let args = &op.regions[0][0].args;
    for position in
        (0..args.len().min(maps.len())).filter(|&position| position < inputs || maps.len() > inputs + 1)
    {
        let arg = &args[position];
        let twin =
            args.iter().find(|other| *other != arg && other.ty() == arg.ty()).filter(|_| site.is_used(arg));
        for stand_in in twin.into_iter().map(Some).chain([None]) {
            site.propose(|draft| {
                let changed = draft.op();
                changed.remove_operand(position);
                changed.regions[0][0].args.remove(position);
                if op.attr("indexing_maps").is_some() {
                    changed.set_attr(
                        "indexing_maps",
                        Attr::maps([&maps[..position], &maps[position + 1..]].concat()),
                    );
                }
                if let (Some(output), Some(exit)) =
                    (position.checked_sub(inputs), changed.regions[0][0].ops.last_mut())
                {
                    exit.operands.remove(output);
                    let result = (output < changed.results.len()).then(|| changed.results.remove(output));
                    draft.arguments.extend(result);
                }
                match stand_in {
                    Some(twin) => draft.replace(arg, twin),
                    None => draft.arguments.push(arg.clone()),
                }
            });
        }
    }
}

/// The static size of each loop, or the one that it had on the failing input.
fn loop_sizes(site: &Site<'_>, maps: &[AffineMap]) -> Vec<i64> {
    let mut sizes = vec![2; maps[0].dims];
    for (map, operand) in maps.iter().zip(&site.op.operands) {
        for (dim, (expr, &size)) in map.results.iter().zip(operand.ty().shape()).enumerate() {
            let held = site.held.get(operand).and_then(|held| held.shape().get(dim));
            if let Some(own) = expr.as_dim().and_then(|position| sizes.get_mut(position)) {
                *own = if size == DYNAMIC { held.map_or(*own, |&held| held as i64) } else { size };
            }
        }
    }
    sizes
}

/// How many elements an expression reaches over loops of these sizes.
fn extent(expr: &AffineExpr, sizes: &[i64]) -> i64 {
    use crate::ir::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
    let AffineExpr::Binary(op, sides) = expr else {
        return match expr {
            AffineExpr::Const(value) => value.saturating_add(1),
            _ => expr.as_dim().and_then(|dim| sizes.get(dim).copied()).unwrap_or(1),
        };
    };
    let (a, b) = (extent(&sides.0, sizes).saturating_sub(1), extent(&sides.1, sizes).saturating_sub(1));
    let last = match op {
        Add => a.saturating_add(b),
        Mul => a.saturating_mul(b).max(0),
        Mod => a.min(b.saturating_sub(1)),
        FloorDiv => a / b.max(1),
        CeilDiv => a.saturating_add(b.saturating_sub(1)) / b.max(1),
    };
    last.saturating_add(1)
}

/// Gives the op other maps and loop sizes. An operand whose shape changes becomes a new argument.
fn reshape(draft: &mut Draft<'_>, maps: Vec<AffineMap>, sizes: &[i64]) {
    let op = draft.op().clone();
    let first_output = op.operands.len() - op.results.len();
    for (position, (operand, map)) in op.operands.iter().zip(&maps).enumerate() {
        let shape: Vec<i64> = map.results.iter().map(|expr| extent(expr, sizes).max(0)).collect();
        let ty = match is_scalar(operand.ty()) && !shape.is_empty() {
            true => Type::tensor(shape, operand.ty().clone()),
            false => operand.ty().with_shape(shape),
        };
        if ty == *operand.ty() {
            continue;
        }
        draft.op().operands[position] = draft.new_argument(ty.clone());
        if let Some(output) = position.checked_sub(first_output) {
            let result = Value::new(ty);
            draft.replace(&op.results[output], &result);
            draft.op().results[output] = result;
        }
    }
    if op.attr("indexing_maps").is_some() {
        draft.op().set_attr("indexing_maps", Attr::maps(maps));
    }
}

/// Removes a loop, or makes it shorter and static.
pub(super) fn shrink_loops(site: &mut Site<'_>) {
    let (op, Some((maps, _))) = (site.op, structure(site.op)) else { return };
    let sizes = loop_sizes(site, &maps);
    for dim in (0..sizes.len()).filter(|_| matches!(op.name(), "linalg.generic" | "linalg.map")) {
        let renumber = |leaf: &AffineExpr| match leaf.as_dim() {
            Some(other) if other == dim => AffineExpr::Const(0),
            Some(other) => AffineExpr::Dim(other - usize::from(other > dim)),
            None => leaf.clone(),
        };
        let without = |map: &AffineMap| {
            let kept = map.results.iter().filter(|expr| expr.as_dim() != Some(dim));
            AffineMap {
                dims: map.dims - 1,
                symbols: 0,
                results: kept.map(|expr| expr.map_leaves(&renumber)).collect(),
            }
        };
        site.propose(|draft| {
            reshape(draft, maps.iter().map(without).collect(), &[&sizes[..dim], &sizes[dim + 1..]].concat());
            if let Some(Attr::Array(kinds)) = op.attr("iterator_types") {
                draft
                    .op()
                    .set_attr("iterator_types", Attr::Array([&kinds[..dim], &kinds[dim + 1..]].concat()));
            }
            draft.op().walk_mut(&mut |inner| match inner.attr("dim").and_then(Attr::as_int) {
                Some(other) if inner.name == "linalg.index" && other as usize > dim => {
                    inner.set_attr("dim", Attr::Int(other - 1, Type::I64));
                }
                _ => {}
            });
        });
    }
    site.propose(|draft| reshape(draft, maps.clone(), &sizes));
    for (dim, &size) in sizes.iter().enumerate() {
        for smaller in
            [1, 2, size - 1].into_iter().filter(|&smaller| smaller > 0 && (smaller < size || size == 0))
        {
            let mut sizes = sizes.clone();
            sizes[dim] = smaller;
            site.propose(|draft| reshape(draft, maps.clone(), &sizes));
        }
    }
}

/// Orders a map's dimensions, makes it the identity, or takes a part of one of its expressions.
pub(super) fn simplify_maps(site: &mut Site<'_>) {
    let Some((maps, _)) = structure(site.op).filter(|_| site.op.name == "linalg.generic") else { return };
    let sizes = loop_sizes(site, &maps);
    for (position, map) in maps.iter().enumerate() {
        let mut sorted = map.results.clone();
        sorted.sort_by_key(AffineExpr::as_dim);
        let mut options = vec![sorted, AffineMap::identity(map.dims).results];
        for at in 1..map.results.len() {
            options.push(map.results.clone());
            options.last_mut().into_iter().for_each(|swapped| swapped.swap(at - 1, at));
        }
        for (at, expr) in map.results.iter().enumerate() {
            let parts = super::attributes::simpler_exprs(expr).into_iter().map(|part| vec![part]);
            options.extend(
                parts
                    .chain([Vec::new()])
                    .map(|new| [&map.results[..at], &new, &map.results[at + 1..]].concat()),
            );
        }
        for results in options.into_iter().filter(|results| *results != map.results) {
            let mut maps = maps.clone();
            maps[position].results = results;
            site.propose(|draft| reshape(draft, maps, &sizes));
        }
    }
}
