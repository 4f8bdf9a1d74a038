//! Describes a wrong rewrite by what it did, in two grains.
//!
//! The *footprint* is fine. A failure whose footprint contains a finding's is taken for a repeat of it.
//! The *signature* is coarse, and taken from a reduced program. It tells one cause from another.

use super::Footprint;
use crate::interp::indexing_maps;
use crate::ir::{AffineExpr, AffineOp, Attr, Block, Container, Module, Op, Type};
use std::collections::{BTreeMap, BTreeSet};

impl Footprint {
    pub fn contains(&self, other: &Footprint) -> bool {
        self.0.is_superset(&other.0)
    }

    pub fn shared_with(&self, other: &Footprint) -> Footprint {
        Footprint(&self.0 & &other.0)
    }

    /// Whether a smaller program has picked up something that could be a cause of its own. The reducer
    /// itself brings in generics, plain ops and static sizes.
    pub(super) fn strays_from(&self, outset: &Footprint) -> bool {
        let is_innocent = |entry: &str| {
            entry.contains('.')
                || entry.starts_with('+')
                || ["-generic", "-negation", "=an empty dimension"].contains(&entry)
        };
        self.0.difference(&outset.0).any(|entry| !is_innocent(entry))
    }

    /// The entries for what happened to the payload and the maps of a generic that went, which a matcher with several faults tells apart.
    pub(super) fn particulars(&self) -> impl Iterator<Item = &String> {
        let is_matcher = self.0.contains("-generic");
        let is_about_payload = |entry: &str| {
            !entry.starts_with('=')
                && !entry.contains('.')
                && !KINDS.contains(&entry.trim_start_matches(['+', '-']))
        };
        self.0.iter().filter(move |entry| is_matcher && is_about_payload(entry))
    }
}

/// How the signature of a step starts that turns a generic into a named op.
pub(super) const MATCHED: &str = "makes ";

const KINDS: [&str; 11] = [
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
}

/// The ops and traits of a program.
#[derive(Default)]
struct Census<'a> {
    ops: Vec<Entry<'a>>,
    /// What the reducer would have removed if it could.
    traits: BTreeSet<&'static str>,
    /// For each structured op that reduces, its maps with the loops numbered by first use.
    reductions: Vec<Vec<Vec<AffineExpr>>>,
    /// Whether one of those is on `i1`, where a named op means `and` and `or`.
    reduces_booleans: bool,
    /// Whether one of those casts anything but an input, which a named op never does.
    casts_inside: bool,
}

impl<'a> Census<'a> {
    fn of(module: &'a Module) -> Census<'a> {
        let mut census = Census::default();
        census.add(&module.body, 0, false);
        census.reductions.sort_by_cached_key(|maps| format!("{maps:?}"));
        census
    }

    fn add(&mut self, block: &'a Block, depth: usize, in_payload: bool) {
        for op in block.ops.iter().filter(|op| !op.name.starts_with("transform.")) {
            let is_structured = op.name.starts_with("linalg.") && op.body().is_some();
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
            self.ops.extend(names.map(|names| Entry { names, place: (depth, width) }));
            if in_payload && matches!(last_word, "uitofp" | "fptoui") {
                self.ops.push(Entry { names: ["unsigned cast", "arithmetic"], place: (depth, None) });
            }
            self.add_traits(op, is_structured);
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

    fn add_traits(&mut self, op: &Op, is_structured: bool) {
        let maps = op
            .attrs
            .iter()
            .flat_map(|attr| attr.value.as_array().unwrap_or(std::slice::from_ref(&attr.value)));
        let exprs: Vec<&AffineExpr> = maps.filter_map(Attr::as_map).flat_map(|map| &map.results).collect();
        let has = |test: &dyn Fn(AffineOp, &AffineExpr) -> bool| {
            exprs.iter().any(|expr| {
                expr.any(&|part| matches!(part, AffineExpr::Binary(op, sides) if test(*op, &sides.1)))
            })
        };
        let divides = |op| !matches!(op, AffineOp::Add | AffineOp::Mul);
        let traits = [
            ("a dividing map", has(&|op, by| divides(op) && matches!(by, AffineExpr::Const(_)))),
            ("a symbolic divisor", has(&|op, by| divides(op) && !matches!(by, AffineExpr::Const(_)))),
            (
                "a decreasing map",
                is_structured && has(&|op, by| op == AffineOp::Mul && matches!(by, AffineExpr::Const(..0))),
            ),
            ("linalg.index", op.name == "linalg.index"),
            (
                "buffer operands",
                is_structured && op.operands.iter().any(|operand| operand.ty().is(Container::MemRef)),
            ),
            ("an empty dimension", op.operands.iter().any(|operand| operand.ty().shape().contains(&0))),
            ("poison", op.name == "ub.poison"),
        ];
        self.traits.extend(traits.into_iter().filter(|entry| entry.1).map(|entry| entry.0));
    }

    /// How the count of each name changed. `grain` is 0 for the fine names and 1 for the coarse ones.
    fn changes(&self, after: &Census<'a>, grain: usize) -> BTreeMap<&'a str, i64> {
        let mut by_place: BTreeMap<_, i64> = BTreeMap::new();
        for (census, sign) in [(self, -1), (after, 1)] {
            census
                .ops
                .iter()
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
    fn is_remapped(&self, after: &Census<'_>) -> bool {
        self.reductions.len() == after.reductions.len() && self.reductions != after.reductions
    }

    fn kinds(&self) -> BTreeSet<&'a str> {
        self.ops
            .iter()
            .map(|entry| entry.names[0])
            .filter(|name| KINDS.contains(name) && *name != "generic")
            .collect()
    }
}

/// `-name` for what went, `+name` for what came to a payload or took its op's place, and `=name` for
/// what was there to begin with.
pub(crate) fn footprint(before: &Module, after: &Module) -> Footprint {
    let (old, new) = (Census::of(before), Census::of(after));
    let mut entries: BTreeSet<String> = schedule(before).into_iter().map(String::from).collect();
    for (name, change) in old.changes(&new, 0) {
        if change < 0 || !name.contains('.') {
            entries.insert(format!("{}{name}", if change < 0 { '-' } else { '+' }));
        }
    }
    entries.extend(old.traits.iter().chain(&old.kinds()).map(|name| format!("={name}")));
    if !new.reductions.is_empty() {
        let casts = old.changes(&new, 1).get("cast").copied();
        entries.extend(casts.map(|change| if change < 0 { "-casts" } else { "+casts" }.to_owned()));
    }
    entries.extend((old.reduces_booleans && entries.contains("-generic")).then(|| "=booleans".into()));
    entries.extend((old.casts_inside && entries.contains("-generic")).then(|| "inner cast".into()));
    // The reducer writes any function of a float as a negation where it can.
    if entries.contains("-negation") {
        entries.insert("-float function".into());
    }
    entries.extend(old.is_remapped(&new).then(|| "other maps".into()));
    Footprint(entries)
}

/// The transform ops of a schedule that change the program.
pub(crate) fn schedule(module: &Module) -> Vec<&str> {
    let is_plumbing = |name: &str| {
        let last_word = name.rsplit('.').next().unwrap_or_default();
        matches!(last_word, "named_sequence" | "yield" | "match" | "apply_patterns" | "cast")
            || last_word.starts_with("get_")
            || last_word.contains("_handle")
    };
    let mut names = Vec::new();
    module
        .body
        .walk(&mut |op| names.extend(op.name().strip_prefix("transform.").filter(|name| !is_plumbing(name))));
    names
}

/// What a reduced step did, in words that are the same for every program with its cause. A step without
/// a named pattern needs more words to tell it from others.
pub(crate) fn signature(before: &Module, after: &Module, is_named: bool) -> Vec<String> {
    let (old, new) = (Census::of(before), Census::of(after));
    let changes = old.changes(&new, 1);
    let lost = |name: &str| changes.get(name).is_some_and(|&change| change < 0);
    let matched = changes
        .iter()
        .find(|(name, change)| **change > 0 && KINDS.contains(name))
        .filter(|_| lost("generic"));
    let mut words: Vec<String> = old.traits.iter().map(|name| format!("with {name}")).collect();
    if let Some((kind, _)) = matched {
        // A matcher can overlook several things at once. The first of them is cause enough.
        let fine = old.changes(&new, 0);
        let overlooked = [
            (old.is_remapped(&new), "changes the maps"),
            (lost("unary op"), "drops a unary op"),
            (lost("bitcast"), "drops a bitcast"),
            (lost("cast"), "drops a cast"),
            (changes.contains_key("cast") || old.casts_inside, "moves a cast"),
            (fine.keys().any(|name| name.ends_with(" cast") || name.contains(" to ")), "changes a cast"),
            (old.reduces_booleans, "on booleans"),
        ];
        let first = overlooked.into_iter().find(|entry| entry.0);
        first.into_iter().for_each(|(_, what)| words = vec![what.into()]);
        words.insert(0, format!("{MATCHED}{kind}"));
        return words;
    }
    if !is_named {
        words.extend(old.kinds().into_iter().map(|kind| format!("with {kind}")));
    }
    let is_telling = |name: &&str| lost(name) && !KINDS.contains(name) && !(is_named && name.contains('.'));
    words.extend(changes.keys().copied().filter(is_telling).map(|name| format!("rewrites {name}")));
    words
}
