//! Counts the ops and notes the traits of a program, so that two versions of it can be compared.

use super::traits::{Traits, is_structured, traits};
use crate::interp::indexing_maps;
use crate::ir::{AffineExpr, Block, Module, Op, Type, Value};
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};

pub(super) const KINDS: [&str; 11] = [
    "generic",
    "map",
    "reduce",
    "copy",
    "fill",
    "transpose",
    "broadcast",
    "convolution",
    "pooling",
    "contraction",
    "elementwise",
];

/// What a linalg op is, for matchers and tilers, which treat many names alike.
fn structured_kind(name: &str) -> &'static str {
    match name.trim_start_matches("linalg.") {
        name if name.contains("conv") => "convolution",
        name if name.contains("pool") => "pooling",
        name if ["mat", "mmt", "dot", "contract"].iter().any(|part| name.contains(part)) => "contraction",
        name => KINDS.into_iter().find(|kind| *kind == name).unwrap_or("elementwise"),
    }
}

/// A scalar op's fine class and its coarse one. Anything else has neither.
fn scalar_classes(op: &Op) -> Option<[&'static str; 2]> {
    let (dialect, name) = op.name().split_once('.')?;
    Some(match name {
        _ if !matches!(dialect, "arith" | "math" | "index") => return None,
        "extui" | "index_castui" | "castu" => ["unsigned cast", "cast"],
        "extsi" | "trunci" | "index_cast" | "casts" => ["integer cast", "cast"],
        "extf" | "truncf" => ["float cast", "cast"],
        "fptosi" | "fptoui" => ["float to integer", "cast"],
        "sitofp" | "uitofp" => ["integer to float", "cast"],
        "bitcast" => ["bitcast"; 2],
        "negf" => ["negation", "unary op"],
        _ if op.operands.len() == 1 && op.operands[0].ty().element().is_float() => {
            ["float function", "unary op"]
        }
        _ if op.operands.len() == 1 => ["unary op"; 2],
        _ if name.starts_with("sh") => ["shift"; 2],
        _ if (name.contains("div") || name.starts_with("rem")) && !name.ends_with('f') => ["division"; 2],
        _ => ["arithmetic"; 2],
    })
}

/// An op as the census counts it. One that moves to another depth of loops, or gets another width, is
/// lost in its old place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<'a> {
    /// The fine name, then the coarse one.
    names: [&'a str; 2],
    place: (usize, Option<u32>),
    /// Whether it is harmless and unused. A pattern leaves the ops that it looked through like that.
    is_dead: bool,
}

/// The ops and traits of a program.
#[derive(Default)]
pub(super) struct Census<'a> {
    ops: Vec<Entry<'a>>,
    pub traits: Traits,
    /// Every value that is an operand.
    used: FxHashSet<&'a Value>,
    /// For each structured op that reduces, its maps with the loops numbered by first use.
    pub reductions: Vec<Vec<Vec<AffineExpr>>>,
    /// Whether one of those is on `i1`, where a named op means `and` and `or`.
    pub reduces_booleans: bool,
    /// Whether one of those casts anything but an input, which a named op never does.
    pub casts_inside: bool,
}

impl<'a> Census<'a> {
    pub fn of(module: &'a Module) -> Census<'a> {
        let mut census = Census { traits: traits(module), ..Census::default() };
        module.body.walk(&mut |op| census.used.extend(&op.operands));
        census.add(&module.body, 0, false);
        census.reductions.sort_by_cached_key(|maps| format!("{maps:?}"));
        census
    }

    fn add(&mut self, block: &'a Block, depth: usize, in_payload: bool) {
        for op in block.ops.iter().filter(|op| !op.name.starts_with("transform.")) {
            let is_structured = is_structured(op);
            let last_word = op.name().rsplit('.').next().unwrap_or_default();
            let (names, width) = match scalar_classes(op) {
                _ if matches!(
                    last_word,
                    "constant" | "yield" | "return" | "func" | "module" | "dim" | "empty"
                ) =>
                {
                    (None, None)
                }
                _ if is_structured => (Some([structured_kind(op.name()); 2]), None),
                Some(classes) if in_payload => (Some(classes), None),
                Some([_, coarse]) => (
                    Some([op.name(), coarse]),
                    op.operands.first().and_then(|first| first.ty().element().width()),
                ),
                None => (Some([op.name(); 2]), None),
            };
            let is_harmless =
                scalar_classes(op).map_or(op.name == "affine.apply", |[fine, _]| fine != "division");
            let is_dead =
                is_harmless && !in_payload && !op.results.iter().any(|result| self.used.contains(result));
            self.ops.extend(names.map(|names| Entry { names, place: (depth, width), is_dead }));
            if in_payload && matches!(last_word, "uitofp" | "fptoui") {
                self.ops.push(Entry {
                    names: ["unsigned cast", "arithmetic"],
                    place: (depth, None),
                    is_dead,
                });
            }
            if is_structured {
                self.add_reduction(op);
            }
            let nests = !is_structured && op.symbol().is_none() && op.name != "builtin.module";
            op.blocks()
                .for_each(|inner| self.add(inner, depth + usize::from(nests), in_payload || is_structured));
        }
    }

    fn add_reduction(&mut self, op: &Op) {
        let maps = indexing_maps(op).unwrap_or_default();
        let mut order: Vec<usize> = Vec::new();
        for dim in maps.iter().rev().flat_map(|map| &map.results).filter_map(AffineExpr::as_dim) {
            order.extend((!order.contains(&dim)).then_some(dim));
        }
        let renumber = |leaf: &AffineExpr| {
            order.iter().position(|&dim| leaf.as_dim() == Some(dim)).map_or(leaf.clone(), AffineExpr::Dim)
        };
        if maps.last().is_some_and(|output| output.results.len() < output.dims) {
            self.reduces_booleans |= op.operands.last().is_some_and(|init| *init.ty().element() == Type::I1);
            let inputs =
                op.body().and_then(|payload| payload.args.split_last()).map_or(&[][..], |(_, inputs)| inputs);
            op.walk(&mut |inner| {
                let is_cast = scalar_classes(inner).is_some_and(|[_, coarse]| coarse == "cast");
                self.casts_inside |=
                    is_cast && !inner.operands.iter().all(|operand| inputs.contains(operand));
            });
            self.reductions.push(
                maps.iter()
                    .map(|map| map.results.iter().map(|expr| expr.map_leaves(&renumber)).collect())
                    .collect(),
            );
        }
    }

    /// How the count of each name changed. `grain` is 0 for the fine names, which count live ops, and 1
    /// for the coarse ones.
    pub fn changes(&self, after: &Census<'a>, grain: usize) -> BTreeMap<&'a str, i64> {
        let mut by_place: BTreeMap<_, i64> = BTreeMap::new();
        for (census, sign) in [(self, -1), (after, 1)] {
            census
                .ops
                .iter()
                .filter(|entry| grain == 1 || !entry.is_dead)
                .for_each(|entry| *by_place.entry((entry.names[grain], entry.place)).or_default() += sign);
        }
        let mut changes = BTreeMap::new();
        for ((name, _), change) in
            by_place.into_iter().filter(|entry| entry.1 != 0 && entry.0.0 != "arithmetic")
        {
            changes.entry(name).and_modify(|known: &mut i64| *known = change.min(*known)).or_insert(change);
        }
        changes
    }

    /// Whether a reduction was replaced by one that indexes its operands in another way.
    pub fn is_remapped(&self, after: &Census<'_>) -> bool {
        self.reductions.len() == after.reductions.len() && self.reductions != after.reductions
    }

    /// How many ops have this fine name.
    pub fn count(&self, name: &str) -> usize {
        self.ops.iter().filter(|entry| entry.names[0] == name).count()
    }

    pub fn kinds(&self) -> BTreeSet<&'a str> {
        self.ops
            .iter()
            .map(|entry| entry.names[0])
            .filter(|name| KINDS.contains(name) && *name != "generic")
            .collect()
    }
}
