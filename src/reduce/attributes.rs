//! Reductions of flags, constants and affine expressions.

use super::edit::Site;
use crate::interp::Kind;
use crate::ir::{AffineExpr, AffineMap, Attr, DYNAMIC, IntegerSet};
use crate::retype::infer_layouts;

fn smaller_numbers(value: i64) -> impl Iterator<Item = i64> {
    let options = [0, 1, 2, value / 2, value.saturating_abs(), value - value.signum()];
    options.into_iter().filter(move |&other| other != value && other.unsigned_abs() <= value.unsigned_abs())
}

/// The expression with one operator replaced by one of its sides, or with one constant made smaller.
pub(super) fn simpler_exprs(expr: &AffineExpr) -> Vec<AffineExpr> {
    match expr {
        AffineExpr::Const(value) => smaller_numbers(*value).map(AffineExpr::Const).collect(),
        AffineExpr::Binary(op, sides) => {
            let (left, right) = &**sides;
            let lefts = simpler_exprs(left).into_iter().map(|left| left.binary(*op, right.clone()));
            let rights = simpler_exprs(right).into_iter().filter(|right| *right != AffineExpr::Const(0));
            let rights = rights.map(|right| left.clone().binary(*op, right));
            [left.clone(), right.clone()].into_iter().chain(lefts).chain(rights).collect()
        }
        _ => Vec::new(),
    }
}

/// Each list that has one element replaced by one of its `simpler` versions.
fn with_one_changed<T: Clone, I: IntoIterator<Item = T>>(
    list: &[T],
    simpler: impl Fn(&T) -> I,
) -> Vec<Vec<T>> {
    let versions = |at: usize| {
        simpler(&list[at]).into_iter().map(move |new| [&list[..at], &[new], &list[at + 1..]].concat())
    };
    (0..list.len().min(16)).flat_map(versions).collect()
}

fn simpler_maps(map: &AffineMap) -> impl Iterator<Item = AffineMap> {
    let versions =
        with_one_changed(&map.results, |expr| simpler_exprs(expr).into_iter().chain([AffineExpr::Const(0)]));
    versions.into_iter().map(|results| AffineMap { results, ..*map })
}

fn simpler(attr: &Attr) -> Vec<Attr> {
    match attr {
        Attr::Int(value, ty) => smaller_numbers(*value).map(|value| Attr::Int(value, ty.clone())).collect(),
        Attr::Float(_, format) => [0.0, 1.0].map(|value| Attr::Float(format.encode(value), *format)).into(),
        Attr::Dense(ty, bits) => {
            bits.iter().take(2).chain(&[0, 1]).map(|&bits| Attr::Dense(ty.clone(), vec![bits])).collect()
        }
        Attr::DenseArray(width, values) => {
            let versions =
                with_one_changed(values, |&value| smaller_numbers(value).filter(move |_| value != DYNAMIC));
            let shorter = values.split_last().map(|(_, rest)| rest.to_vec());
            shorter.into_iter().chain(versions).map(|values| Attr::DenseArray(*width, values)).collect()
        }
        Attr::Array(elements) => with_one_changed(elements, simpler).into_iter().map(Attr::Array).collect(),
        Attr::Map(map) => {
            let single = map.results.iter().map(|only| AffineMap { results: vec![only.clone()], ..*map });
            single.chain(simpler_maps(map)).map(Attr::Map).collect()
        }
        Attr::Set(set) => {
            let single = set.map.results.iter().zip(&set.equalities).map(|(only, &equal)| IntegerSet {
                map: AffineMap { results: vec![only.clone()], ..set.map },
                equalities: vec![equal],
            });
            single
                .chain(simpler_maps(&set.map).map(|map| IntegerSet { map, ..set.clone() }))
                .map(Attr::Set)
                .collect()
        }
        Attr::Other(text) if attr.keywords().count() > 1 || attr.keywords().eq(["fast"]) => {
            let flags = ["nsw", "nuw", "nnan", "ninf", "nsz", "reassoc", "contract", "arcp", "afn"];
            let name = text.split('<').next().unwrap_or_default();
            let present =
                flags.into_iter().filter(|flag| attr.keywords().any(|word| word == *flag || word == "fast"));
            present.map(|flag| Attr::other(format!("{name}<{flag}>"))).collect()
        }
        _ => Vec::new(),
    }
}

/// Attributes for which another value may be valid, and still ask for something else or for nonsense.
const FIXED: &[&str] =
    &["padding_values", "scalable_sizes", "max_iterations", "max_num_rewrites", "operandSegmentSizes"];

/// Removes a flag, or makes one attribute plainer.
pub(super) fn simplify(site: &mut Site<'_>) {
    let op = site.op;
    // The attributes of a named op decide its payload and maps, which would go stale.
    if op.is(Kind::STRUCTURED) {
        return;
    }
    for attr in op.attrs.iter().filter(|attr| !FIXED.contains(&attr.name.as_str())) {
        if matches!(attr.value, Attr::Unit | Attr::Other(_))
            || !attr.is_property
            || ["roundingmode", "outer_dims_perm"].contains(&attr.name.as_str())
        {
            site.propose(|draft| draft.op().remove_attr(&attr.name));
        }
        let is_stride_of_zero = |value: &Attr| {
            attr.name == "static_strides" && value.as_ints().is_some_and(|all| all.contains(&0))
        };
        // A zero crashes passes in ways of its own, and without a witness nothing else would tell.
        let shuns_zero = site.held.is_empty() && op.is(Kind::CONSTANT);
        let is_degenerate =
            |value: &Attr| is_stride_of_zero(value) || (shuns_zero && value.as_int() == Some(0));
        // A number on a function is no size, but says something of its signature, such as which argument a result reuses.
        let simpler = if op.is_function() { Vec::new() } else { simpler(&attr.value) };
        for value in simpler.into_iter().filter(|value| !is_degenerate(value)) {
            site.propose(|draft| {
                draft.op().set_attr(&attr.name, value);
                infer_layouts(&mut draft.block.ops);
            });
        }
    }
}

/// Puts a constant or another operand in place of one operand of an op's only affine map.
pub(super) fn drop_map_operand(site: &mut Site<'_>) {
    let op = site.op;
    let Some(map) = op.attr("map").and_then(Attr::as_map) else { return };
    let Some(first) = op.operands.len().checked_sub(map.dims + map.symbols) else { return };
    for position in 0..map.dims + map.symbols {
        let held = site.held.get(&op.operands[first + position]).and_then(|held| held.elements().first());
        let dims = map.dims - usize::from(position < map.dims);
        let variable =
            |at: usize| if at < dims { AffineExpr::Dim(at) } else { AffineExpr::Symbol(at - dims) };
        let twin = op.operands[first..first + position]
            .iter()
            .position(|other| *other == op.operands[first + position]);
        let stand_in = twin.map_or(AffineExpr::Const(held.map_or(1, |held| held.bits as i64)), variable);
        let renumber = |leaf: &AffineExpr| {
            let at = match leaf {
                AffineExpr::Dim(dim) => *dim,
                AffineExpr::Symbol(symbol) => map.dims + symbol,
                _ => return leaf.clone(),
            };
            if at == position { stand_in.clone() } else { variable(at - usize::from(at > position)) }
        };
        let results = map.results.iter().map(|expr| expr.map_leaves(&renumber)).collect();
        site.propose(|draft| {
            draft.op().remove_operand(first + position);
            draft.op().set_attr(
                "map",
                Attr::Map(AffineMap { dims, symbols: map.dims + map.symbols - 1 - dims, results }),
            );
        });
    }
}
