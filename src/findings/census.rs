//! Counts the ops of a program, so that the versions before and after a rewrite can be compared.

use crate::interp::{Cast, Form, Kind, Sign, indexing_maps};
use crate::ir::{AffineExpr, Block, Module, Op, Type, Value};
use crate::schedule::Step;
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};

/// The families of linalg's structured ops. Matchers and tilers treat the ops of a family alike.
pub(super) const FAMILIES: [&str; 11] = [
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

/// The class of the commonest scalar ops. Nearly every rewrite changes their number, so it is not reported.
const ARITHMETIC: &str = "arithmetic";

/// Under which name an op is counted. One that is not in the table of ops always has its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// A scalar op has its own name, or in a payload a narrow class such as "unsigned cast".
    Fine,
    /// A scalar op has a broad class such as "cast".
    Coarse,
}

struct Counted<'a> {
    fine: &'a str,
    coarse: &'a str,
    /// Its depth of loops and the width that it computes in. An op that changes either counts as removed.
    place: (usize, Option<u32>),
    /// Whether it is harmless and unused. A pattern leaves the ops that it looked through like that.
    is_dead: bool,
}

#[derive(Default)]
pub(super) struct Census<'a> {
    ops: Vec<Counted<'a>>,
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
        let mut census = Census::default();
        module.body.walk(&mut |op| census.used.extend(&op.operands));
        census.add_block(&module.body, 0, false);
        census.reductions.sort_by_cached_key(|maps| format!("{maps:?}"));
        census
    }

    /// By how much the count of each name changed. A name that fell in one place and rose in another fell.
    /// At the fine grain, dead ops do not count.
    pub fn changes(&self, after: &Census<'a>, grain: Grain) -> BTreeMap<&'a str, i64> {
        let mut by_place: BTreeMap<_, i64> = BTreeMap::new();
        for (census, sign) in [(self, -1), (after, 1)] {
            for op in census.ops.iter().filter(|op| grain == Grain::Coarse || !op.is_dead) {
                let name = if grain == Grain::Fine { op.fine } else { op.coarse };
                *by_place.entry((name, op.place)).or_default() += sign;
            }
        }
        let mut changes = BTreeMap::new();
        for ((name, _), change) in by_place {
            if change != 0 && name != ARITHMETIC {
                changes
                    .entry(name)
                    .and_modify(|least: &mut i64| *least = change.min(*least))
                    .or_insert(change);
            }
        }
        changes
    }

    /// Whether a reduction was replaced by one that indexes its operands in another way.
    pub fn is_remapped(&self, after: &Census<'_>) -> bool {
        self.reductions.len() == after.reductions.len() && self.reductions != after.reductions
    }

    /// How many ops have this fine name.
    pub fn count(&self, name: &str) -> usize {
        self.ops.iter().filter(|op| op.fine == name).count()
    }

    /// The families of its structured ops, besides `generic`.
    pub fn named_families(&self) -> BTreeSet<&'static str> {
        FAMILIES.into_iter().filter(|family| *family != "generic" && self.count(family) > 0).collect()
    }

    fn add_block(&mut self, block: &'a Block, depth: usize, in_payload: bool) {
        for op in block.ops.iter().filter(|op| Step::of(op).is_none()) {
            let is_structured = op.is(Kind::STRUCTURED);
            let is_container = op.symbol().is_some() || op.name == "builtin.module";
            if is_structured {
                let family = family(op);
                self.ops.push(Counted { fine: family, coarse: family, place: (depth, None), is_dead: false });
                self.add_reduction(op);
            } else if !is_container && !is_glue(op) {
                self.add_op(op, depth, in_payload);
            }
            let depth = depth + usize::from(!is_structured && !is_container);
            op.blocks().for_each(|inner| self.add_block(inner, depth, in_payload || is_structured));
        }
    }

    fn add_op(&mut self, op: &'a Op, depth: usize, in_payload: bool) {
        let form = op.form();
        let ((fine, coarse), width) = match form.map(|form| scalar_classes(op, form)) {
            Some(classes) if in_payload => (classes, None),
            Some((_, coarse)) => {
                ((op.name(), coarse), op.operands.first().and_then(|first| first.ty().element().width()))
            }
            None => ((op.name(), op.name()), None),
        };
        let is_harmless = form.map_or(op.name == "affine.apply", |form| form != Form::Divide);
        let is_dead =
            is_harmless && !in_payload && !op.results.iter().any(|result| self.used.contains(result));
        self.ops.push(Counted { fine, coarse, place: (depth, width), is_dead });
        // The class of a conversion to or from a float does not tell its sign, so that is counted apart.
        if in_payload
            && matches!(form, Some(Form::Cast(Cast::IntegerToFloat | Cast::FloatToInteger, Sign::Unsigned)))
        {
            self.ops.push(Counted {
                fine: "unsigned cast",
                coarse: ARITHMETIC,
                place: (depth, None),
                is_dead,
            });
        }
    }

    fn add_reduction(&mut self, op: &Op) {
        let maps = indexing_maps(op).unwrap_or_default();
        if maps.last().is_none_or(|output| output.results.len() >= output.dims) {
            return;
        }
        self.reduces_booleans |= op.operands.last().is_some_and(|init| *init.ty().element() == Type::I1);

        let arguments = op.body().map_or(&[][..], |payload| &payload.args);
        let inputs = &arguments[..arguments.len().saturating_sub(1)];
        op.walk(&mut |inner| {
            let converts = matches!(inner.form(), Some(Form::Cast(cast, _)) if cast != Cast::Bits);
            self.casts_inside |= converts && !inner.operands.iter().all(|operand| inputs.contains(operand));
        });

        let mut order: Vec<usize> = Vec::new();
        for dim in maps.iter().rev().flat_map(|map| &map.results).filter_map(AffineExpr::as_dim) {
            order.extend((!order.contains(&dim)).then_some(dim));
        }
        let renumber = |leaf: &AffineExpr| {
            order.iter().position(|&dim| leaf.as_dim() == Some(dim)).map_or(leaf.clone(), AffineExpr::Dim)
        };
        let renumbered =
            maps.iter().map(|map| map.results.iter().map(|expr| expr.map_leaves(&renumber)).collect());
        self.reductions.push(renumbered.collect());
    }
}

/// Whether it comes and goes with the ops around it. The names also cover dialects that we do not know.
fn is_glue(op: &Op) -> bool {
    op.is(Kind::CONSTANT | Kind::SHAPE_ONLY)
        || [".constant", ".yield", ".return"].iter().any(|ending| op.name.ends_with(ending))
}

fn family(op: &Op) -> &'static str {
    if op.is(Kind::CONVOLUTION) {
        "convolution"
    } else if op.is(Kind::POOLING) {
        "pooling"
    } else if op.is(Kind::CONTRACTION) {
        "contraction"
    } else {
        let name = op.name().trim_start_matches("linalg.");
        FAMILIES.into_iter().find(|family| *family == name).unwrap_or("elementwise")
    }
}

/// The narrow class and the broad class of an elementwise op.
fn scalar_classes(op: &Op, form: Form) -> (&'static str, &'static str) {
    let is_on_floats = op.operands.first().is_some_and(|first| first.ty().element().is_float());
    match form {
        Form::Cast(Cast::Bits, _) => ("bitcast", "bitcast"),
        Form::Cast(Cast::ExtendFloat | Cast::TruncateFloat, _) => ("float cast", "cast"),
        Form::Cast(Cast::FloatToInteger, _) => ("float to integer", "cast"),
        Form::Cast(Cast::IntegerToFloat, _) => ("integer to float", "cast"),
        Form::Cast(_, Sign::Unsigned) => ("unsigned cast", "cast"),
        Form::Cast(..) => ("integer cast", "cast"),
        Form::Shift => ("shift", "shift"),
        Form::Divide => ("division", "division"),
        _ if form.operand_count() > 1 => (ARITHMETIC, ARITHMETIC),
        _ if op.name == "arith.negf" => ("negation", "unary op"),
        _ if is_on_floats => ("float function", "unary op"),
        _ => ("unary op", "unary op"),
    }
}
