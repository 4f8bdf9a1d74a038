//! Describes a wrong rewrite by what it did, in two grains.
//!
//! The *footprint* is fine. A failure whose footprint contains a finding's is taken for a repeat of it.
//! The *signature* is coarse, and taken from a reduced program. It tells one cause from another.

use super::Footprint;
use crate::ir::{AffineExpr, AffineOp, Attr, Block, Container, Module, Op};
use std::collections::{BTreeMap, BTreeSet};

impl Footprint {
    pub fn contains(&self, other: &Footprint) -> bool {
        self.0.is_superset(&other.0)
    }

    pub fn shared_with(&self, other: &Footprint) -> Footprint {
        Footprint(&self.0 & &other.0)
    }
}

/// What a linalg op is, for matchers and tilers, which treat many names alike.
fn structured_kind(name: &str) -> &str {
    match name.trim_start_matches("linalg.") {
        name if name.contains("conv") => "convolution",
        name if name.contains("pool") => "pooling",
        name if ["mat", "mmt", "dot", "contract"].iter().any(|part| name.contains(part)) => "contraction",
        name @ ("generic" | "map" | "reduce" | "copy" | "fill" | "transpose" | "broadcast") => name,
        _ => "elementwise",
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
        _ if op.operands.len() == 1 => ["unary op"; 2],
        _ if name.starts_with("sh") => ["shift"; 2],
        _ if (name.contains("div") || name.starts_with("rem")) && !name.ends_with('f') => ["division"; 2],
        _ => ["arithmetic"; 2],
    })
}

/// The ops and traits of a program.
#[derive(Default)]
struct Census {
    /// How many ops there are of each fine name and coarse name, at each depth of loops and branches.
    ops: BTreeMap<(String, String, usize), i64>,
    /// What the reducer would have removed if it could.
    traits: BTreeSet<&'static str>,
}

impl Census {
    fn of(module: &Module) -> Census {
        let mut census = Census::default();
        census.add(&module.body, 0, false);
        census
    }

    fn add(&mut self, block: &Block, depth: usize, in_payload: bool) {
        for op in &block.ops {
            let is_structured = op.name.starts_with("linalg.") && op.body().is_some();
            let is_noise = op.operands.is_empty() && op.name.ends_with("constant")
                || matches!(
                    op.name().rsplit('.').next(),
                    Some("yield" | "return" | "func" | "module" | "dim" | "empty")
                )
                || op.name.starts_with("transform.");
            let names = match scalar_classes(op) {
                _ if is_noise => None,
                _ if is_structured => Some([structured_kind(op.name()); 2]),
                Some(classes) if in_payload => Some(classes),
                Some([_, coarse]) => Some([op.name(), coarse]),
                None => Some([op.name(); 2]),
            };
            if let Some([fine, coarse]) = names {
                *self.ops.entry((fine.into(), coarse.into(), depth)).or_default() += 1;
            }
            self.add_traits(op, is_structured);
            let nests = !is_structured && op.symbol().is_none() && op.name != "builtin.module";
            op.blocks()
                .for_each(|inner| self.add(inner, depth + usize::from(nests), in_payload || is_structured));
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
            (
                "a window map",
                op.name == "linalg.generic"
                    && has(&|op, by| op == AffineOp::Add && !matches!(by, AffineExpr::Const(_))),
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

    /// How the count of each name changed, with a move to another depth as a loss.
    fn changes<'a>(&'a self, after: &'a Census, coarse: bool) -> BTreeMap<&'a str, i64> {
        let mut by_depth: BTreeMap<(&str, usize), i64> = BTreeMap::new();
        for (census, sign) in [(self, -1), (after, 1)] {
            for ((fine, rough, depth), count) in &census.ops {
                *by_depth.entry((if coarse { rough } else { fine }, *depth)).or_default() += sign * count;
            }
        }
        let mut changes = BTreeMap::new();
        for ((name, _), change) in by_depth.into_iter().filter(|entry| entry.1 != 0) {
            changes.entry(name).and_modify(|known: &mut i64| *known = change.min(*known)).or_insert(change);
        }
        changes
    }
}

/// `-name` for what went, `+name` for what came, and `=name` for what was there to begin with.
pub(crate) fn footprint(before: &Module, after: &Module) -> Footprint {
    let (old, new) = (Census::of(before), Census::of(after));
    let changes = old.changes(&new, false).into_iter().filter(|(name, _)| *name != "arithmetic");
    let changed = changes.map(|(name, change)| format!("{}{name}", if change < 0 { '-' } else { '+' }));
    let casts = old
        .ops
        .keys()
        .filter(|(fine, coarse, _)| coarse == "cast" && old.changes(&new, false).contains_key(fine.as_str()));
    let present =
        casts.map(|key| key.0.as_str()).chain(old.traits.iter().copied()).map(|name| format!("={name}"));
    Footprint(changed.chain(present).chain(schedule(before).into_iter().map(String::from)).collect())
}

/// The transform ops of a schedule that change the program.
pub(crate) fn schedule(module: &Module) -> Vec<&str> {
    let mut names = Vec::new();
    module.body.walk(&mut |op| {
        let is_plumbing = ["named_sequence", "yield", "match", "apply_patterns", "get_", "_handle", "cast"]
            .iter()
            .any(|part| {
                op.name()
                    .rsplit('.')
                    .next()
                    .is_some_and(|name| name == *part || (part.contains('_') && name.contains(part)))
            });
        names.extend(op.name().strip_prefix("transform.").filter(|_| !is_plumbing));
    });
    names
}

/// What a reduced step did, in words that are the same for every program with its cause.
pub(crate) fn signature(before: &Module, after: &Module) -> Vec<String> {
    let (old, new) = (Census::of(before), Census::of(after));
    let changes = old.changes(&new, true);
    let is_kind = |name: &str| {
        !name.contains('.') && structured_kind(name) == name || ["convolution", "contraction"].contains(&name)
    };
    let is_matcher = changes.get("generic").is_some_and(|&change| change < 0)
        && changes.iter().any(|(name, &change)| change > 0 && is_kind(name));
    let mut words = Vec::new();
    for (name, change) in changes {
        match change {
            _ if matches!(name, "arithmetic" | "generic") => {}
            ..0 => words.push(format!("drops {name}")),
            _ if is_matcher && !name.contains('.') => words.push(format!("adds {name}")),
            _ => {}
        }
    }
    words.extend(old.traits.iter().map(|name| format!("with {name}")));
    words
}
